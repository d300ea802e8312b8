//! What is known of a pair of files. Each part is worked out once, when it is first asked for.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::earlier::Earlier;
use super::{Diagnostic, Environment, FileEdit, FileId, Kind, Problem, Source};
use crate::base::Threads;
use crate::carcassonne::{BoardAnalysis, check_board};
use crate::host::HostRef;
use crate::text::{Coded, Diagnostics, Link};
use crate::wordsearch::{self, Texts, WordSearchAnalysis};

/// A puzzle and its words, or a board and its tiles. At least one is there.
#[derive(Clone, Debug, Default)]
pub struct Pair {
    pub grid_file: Option<Arc<Source>>,
    pub list_file: Option<Arc<Source>>,
    /// Whether the two belong together by name, or the list is only the folder's.
    pub is_own: bool,
    /// For a tile set with no board of its own name: the boards that use it.
    pub borrowers: Vec<FileId>,
}

impl Pair {
    /// In either order.
    pub fn new(source: Arc<Source>, partner: Option<Arc<Source>>) -> Pair {
        let is_own = partner.is_some();
        let (grid_file, list_file) = if source.kind.is_list() {
            (partner, Some(source))
        } else {
            (Some(source), partner)
        };
        Pair {
            grid_file,
            list_file,
            is_own,
            borrowers: Vec::new(),
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.grid_file.iter().chain(&self.list_file)
    }

    pub fn is_same(&self, other: &Pair) -> bool {
        self.sources()
            .map(Arc::as_ptr)
            .eq(other.sources().map(Arc::as_ptr))
            && self.is_own == other.is_own
            && self.borrowers == other.borrowers
    }

    fn texts(&self) -> Texts<'_> {
        fn text(source: &Option<Arc<Source>>) -> Option<&str> {
            source.as_ref().map(|source| source.text.as_str())
        }
        Texts {
            puzzle: text(&self.grid_file),
            list: text(&self.list_file),
            is_own_list: self.is_own,
        }
    }
}

#[derive(Debug)]
pub enum Game {
    WordSearch(Box<WordSearchAnalysis>),
    Carcassonne(Box<BoardAnalysis>),
}

pub struct PairAnalysis {
    pub pair: Pair,
    environment: Environment,
    earlier: Earlier,
    game: OnceLock<Game>,
    diagnostics: OnceLock<PairDiagnostics>,
}

struct PairDiagnostics {
    of_grid: Vec<Diagnostic>,
    of_list: Vec<Diagnostic>,
}

impl PairAnalysis {
    pub fn new(pair: Pair, environment: &Environment) -> Arc<PairAnalysis> {
        PairAnalysis::knowing(pair, environment, Earlier::default())
    }

    /// For the next revision of the same files.
    pub fn followed_by(&self, pair: Pair) -> Arc<PairAnalysis> {
        let mut earlier = match self.game.get() {
            Some(Game::WordSearch(analysis)) => self.earlier.after_word_search(analysis),
            Some(Game::Carcassonne(analysis)) => Earlier::after_board(analysis),
            None => self.earlier.clone(),
        };
        let revision = |file: &Option<Arc<Source>>| file.as_ref().map(Arc::as_ptr);
        if revision(&pair.grid_file) != revision(&self.pair.grid_file) {
            earlier.forget_grid_file();
        }
        if revision(&pair.list_file) != revision(&self.pair.list_file) {
            earlier.forget_list_file();
        }
        PairAnalysis::knowing(pair, &self.environment, earlier)
    }

    fn knowing(pair: Pair, environment: &Environment, earlier: Earlier) -> Arc<PairAnalysis> {
        Arc::new(PairAnalysis {
            pair,
            environment: environment.clone(),
            earlier,
            game: OnceLock::new(),
            diagnostics: OnceLock::new(),
        })
    }

    /// The pair as seen from one of its files.
    pub fn view(self: Arc<Self>, id: &FileId) -> Option<View> {
        let source = self.pair.sources().find(|source| source.id == *id)?.clone();
        Some(View::new(self, source))
    }

    pub fn bytes(&self) -> usize {
        self.pair.sources().map(|source| source.text.len()).sum()
    }

    fn check(&self) -> PairDiagnostics {
        let (grid_file, list_file) = (
            self.pair.grid_file.as_deref(),
            self.pair.list_file.as_deref(),
        );
        match self.game() {
            Game::Carcassonne(analysis) => PairDiagnostics {
                of_grid: finished(
                    check_board(self.pair.texts().puzzle.unwrap_or_default(), analysis),
                    grid_file,
                ),
                of_list: finished(analysis.set_file.diagnostics.clone(), list_file),
            },
            Game::WordSearch(analysis) => {
                let found = wordsearch::check(analysis, self.pair.texts(), &self.earlier.laid);
                PairDiagnostics {
                    of_grid: finished(found.puzzle, grid_file),
                    of_list: finished(found.list, list_file),
                }
            }
        }
    }

    fn game(&self) -> &Game {
        self.game.get_or_init(|| {
            let texts = self.pair.texts();
            match self.pair.sources().next().map(|source| source.kind) {
                Some(Kind::Puzzle | Kind::Words) => {
                    let Environment {
                        host, overrides, ..
                    } = &self.environment;
                    let kept = &self.earlier.word_search;
                    let analysis =
                        WordSearchAnalysis::reusing(kept, texts, overrides, Threads::Of(*host));
                    Game::WordSearch(Box::new(analysis))
                }
                _ => Game::Carcassonne(Box::new(BoardAnalysis::reusing(
                    self.earlier.carcassonne.clone(),
                    texts.puzzle.unwrap_or_default(),
                    texts.list.unwrap_or_default(),
                ))),
            }
        })
    }
}

/// One file, with its partner and their analysis.
#[derive(Clone)]
pub struct View {
    pub source: Arc<Source>,
    analysis: Arc<PairAnalysis>,
}

impl View {
    pub fn of(
        source: Arc<Source>,
        partner: Option<Arc<Source>>,
        environment: &Environment,
    ) -> View {
        View::new(
            PairAnalysis::new(Pair::new(source.clone(), partner), environment),
            source,
        )
    }

    fn new(analysis: Arc<PairAnalysis>, source: Arc<Source>) -> View {
        let view = View { source, analysis };
        // A puzzle with words of its own takes no partner, which leaves the list alone.
        if view.source.kind == Kind::Words
            && view
                .word_search()
                .is_some_and(|analysis| analysis.is_one_file)
        {
            return View::of(view.source, None, &view.analysis.environment);
        }
        view
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    pub fn pair(&self) -> &Pair {
        &self.analysis.pair
    }

    pub fn environment(&self) -> &Environment {
        &self.analysis.environment
    }

    pub fn host(&self) -> HostRef {
        self.environment().host
    }

    pub fn game(&self) -> &Game {
        self.analysis.game()
    }

    pub fn word_search(&self) -> Option<&WordSearchAnalysis> {
        if let Game::WordSearch(analysis) = self.game() {
            Some(analysis)
        } else {
            None
        }
    }

    pub fn carcassonne(&self) -> Option<&BoardAnalysis> {
        if let Game::Carcassonne(analysis) = self.game() {
            Some(analysis)
        } else {
            None
        }
    }

    /// The file of the grid or the board.
    pub fn grid_file(&self) -> Option<&Arc<Source>> {
        self.pair().grid_file.as_ref()
    }

    /// The file of the words or the tiles. For a one-file puzzle, that is the puzzle.
    pub fn list_file(&self) -> Option<&Arc<Source>> {
        if self
            .word_search()
            .is_some_and(|analysis| analysis.is_one_file)
        {
            self.grid_file()
        } else {
            self.pair().list_file.as_ref()
        }
    }

    pub fn holds_grid(&self) -> bool {
        !self.source.kind.is_list()
    }

    pub fn holds_list(&self) -> bool {
        self.list_file()
            .is_some_and(|list_file| list_file.id == self.source.id)
    }

    pub fn partner(&self) -> Option<&Arc<Source>> {
        [self.grid_file(), self.list_file()]
            .into_iter()
            .flatten()
            .find(|other| other.id != self.source.id)
    }

    /// This file, then its partner.
    pub fn with_partner(&self) -> impl Iterator<Item = View> {
        let sources = [Some(&self.source), self.partner()].into_iter().flatten();
        sources.map(|source| View {
            source: source.clone(),
            analysis: self.analysis.clone(),
        })
    }

    pub fn linked<'a>(&'a self, link: &Link) -> &'a Arc<Source> {
        match self.partner() {
            Some(partner) if link.in_partner => partner,
            _ => &self.source,
        }
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        let both = self
            .analysis
            .diagnostics
            .get_or_init(|| self.analysis.check());
        if self.holds_grid() {
            &both.of_grid
        } else {
            &both.of_list
        }
    }

    /// What is wrong with a word search's file on its own, which is far quicker to know than the rest.
    pub fn faults(&self) -> Vec<Diagnostic> {
        let Some(analysis) = self.word_search() else {
            return self.diagnostics().to_vec();
        };
        let found = analysis.faults();
        let own = if self.holds_grid() {
            found.puzzle
        } else {
            found.list
        };
        finished(own, Some(&self.source))
    }

    /// The same view once a change is made.
    pub fn after(&self, change: &[FileEdit]) -> View {
        let edited = |source: &Arc<Source>| {
            change
                .iter()
                .find(|edit| edit.source.id == source.id)
                .map_or(source.clone(), |edit| Arc::new(edit.result()))
        };
        let Pair {
            grid_file,
            list_file,
            is_own,
            borrowers,
        } = self.pair();
        let pair = Pair {
            grid_file: grid_file.as_ref().map(edited),
            list_file: list_file.as_ref().map(edited),
            is_own: *is_own,
            borrowers: borrowers.clone(),
        };
        let source = pair
            .sources()
            .find(|source| source.id == self.source.id)
            .unwrap_or(&self.source)
            .clone();
        View::new(self.analysis.followed_by(pair), source)
    }
}

/// A file that cannot be read, or whose guessed encoding gives unusable letters, gets that one diagnostic.
fn finished<P: Coded>(found: Diagnostics<P>, source: Option<&Source>) -> Vec<Diagnostic>
where
    Problem: From<P>,
{
    let Some(source) = source else {
        return Vec::new();
    };
    if let Some(fault) = &source.fault {
        return vec![Diagnostic::new(
            Problem::Unread(fault.problem.clone()),
            fault.span,
        )];
    }
    let found = found.finish();
    let mut all = Vec::new();
    if let Some(guess) = &source.guess
        && let Some(report) = guess.report(&source.text, &found)
    {
        all.push(Diagnostic::new(
            Problem::Guessed(report.problem),
            report.span,
        ));
        if all[0].is_error() {
            return all;
        }
    }
    all.extend(found.into_iter().map(|found| found.widen()));
    all
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.source.id.fmt(f)
    }
}
