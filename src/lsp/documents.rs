//! The open documents, and the one owner of the workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lsp_types::{Position, TextDocumentContentChangeEvent, TextDocumentItem, Url};
use ropey::Rope;

use super::uri::file_id;
use crate::text::{Unit, limits, lines};
use crate::workspace::{FileId, Guess, Kind, Pair, PairAnalysis, Source, Workspace};

struct Document {
    uri: Url,
    version: i32,
    kind: Kind,
    rope: Rope,
    guess: Option<Guess>,
    /// Its grid is too large to analyse as it is typed, and so waits for a save.
    is_huge: bool,
}

/// The client's own URI for each open file, and its version.
pub type Versions = BTreeMap<FileId, (Url, i32)>;

#[derive(Default)]
pub struct Documents {
    open: BTreeMap<FileId, Document>,
    /// Those whose ropes are ahead of the workspace. A burst of edits is copied there once.
    unsynced: BTreeSet<FileId>,
    workspace: Workspace,
}

impl Documents {
    /// `None` for a file that is none of ours.
    pub fn open(&mut self, item: TextDocumentItem, guess: Option<Guess>) -> Option<FileId> {
        let id = file_id(&item.uri);
        let name = || item.uri.path().rsplit('/').next().and_then(Kind::of_name);
        let kind = Kind::of_language(&item.language_id).or_else(|| {
            if id.path().is_some() {
                Kind::of_name(&id.name())
            } else {
                name()
            }
        })?;
        self.open.insert(
            id.clone(),
            Document {
                uri: item.uri,
                version: item.version,
                kind,
                rope: Rope::from_str(&item.text),
                guess: guess.clone(),
                is_huge: false,
            },
        );
        self.unsynced.remove(&id);
        self.workspace.open(Arc::new(
            Source::new(id.clone(), kind, item.text).with_guess(guess),
        ));
        Some(id)
    }

    /// Says whether the change is to be analysed now.
    pub fn change(
        &mut self,
        id: &FileId,
        version: i32,
        changes: Vec<TextDocumentContentChangeEvent>,
        unit: Unit,
    ) -> bool {
        let Some(document) = self.open.get_mut(id) else {
            return false;
        };
        document.version = version;
        for change in changes {
            let rope = &mut document.rope;
            let (start, end) = change.range.map_or((0, rope.len_chars()), |range| {
                (
                    char_index(rope, range.start, unit),
                    char_index(rope, range.end, unit),
                )
            });
            rope.remove(start.min(end)..start.max(end));
            rope.insert(start.min(end), &change.text);
        }
        document.is_huge &= document.rope.len_bytes() > limits::LIVE_GRID_CELLS;
        self.unsynced.insert(id.clone());
        !document.is_huge
    }

    pub fn save(&mut self, id: &FileId) {
        self.set_huge(id, false);
    }

    /// The text of an open file whose encoding on disk was a guess.
    pub fn guessed_text(&self, id: &FileId) -> Option<String> {
        let document = self.open.get(id)?;
        document.guess.is_some().then(|| document.rope.to_string())
    }

    pub fn set_guess(&mut self, id: &FileId, guess: Option<Guess>) {
        if let Some(document) = self.open.get_mut(id) {
            document.guess = guess;
            self.unsynced.insert(id.clone());
        }
    }

    pub fn set_huge(&mut self, id: &FileId, is_huge: bool) {
        if let Some(document) = self.open.get_mut(id) {
            document.is_huge = is_huge;
        }
    }

    pub fn close(&mut self, id: &FileId) {
        self.open.remove(id);
        self.unsynced.remove(id);
        self.workspace.close(id);
    }

    pub fn ids(&self) -> impl Iterator<Item = &FileId> {
        self.open.keys()
    }

    pub fn version(&self, id: &FileId) -> Option<i32> {
        self.open.get(id).map(|document| document.version)
    }

    pub fn versions(&self) -> Versions {
        self.open
            .iter()
            .map(|(id, document)| (id.clone(), (document.uri.clone(), document.version)))
            .collect()
    }

    /// The workspace, with every edit that is to be analysed.
    pub fn workspace(&mut self) -> &mut Workspace {
        self.unsynced.retain(|id| {
            let document = self.open.get(id).filter(|document| !document.is_huge);
            document
                .map(|document| {
                    self.workspace.open(Arc::new(
                        Source::new(id.clone(), document.kind, document.rope.to_string())
                            .with_guess(document.guess.clone()),
                    ))
                })
                .is_none()
        });
        &mut self.workspace
    }

    /// Whether a huge grid of this pair has been edited since it was analysed.
    pub fn is_behind(&self, analysis: &PairAnalysis) -> bool {
        analysis
            .pair
            .sources()
            .any(|source| self.unsynced.contains(&source.id))
    }

    /// Nothing is said of somebody's dictionary.
    pub fn analysis(&mut self, id: &FileId) -> Option<Arc<PairAnalysis>> {
        let analysis = self.workspace().analysis(id)?;
        let is_long_and_unused = |list: &Arc<Source>| {
            list.kind == Kind::Words
                && lines(&list.text).nth(limits::LONE_LIST_LINES).is_some()
                && self.workspace.users(list).is_empty()
        };
        let Pair {
            grid_file,
            list_file,
            ..
        } = &analysis.pair;
        let is_dictionary =
            grid_file.is_none() && list_file.as_ref().is_some_and(is_long_and_unused);
        (!is_dictionary).then_some(analysis)
    }

    /// Whether a file still has the text of this revision.
    pub fn is_current(&mut self, source: &Source) -> bool {
        let now = self.workspace().source(&source.id);
        !self.unsynced.contains(&source.id) && now.is_some_and(|now| now.text == source.text)
    }
}

/// A position outside the text is the nearest end of a line or of the text.
fn char_index(rope: &Rope, position: Position, unit: Unit) -> usize {
    match rope.get_line(position.line as usize) {
        Some(line) => {
            rope.line_to_char(position.line as usize)
                + unit.advance(line.chars(), position.character as usize).0
        }
        None => rope.len_chars(),
    }
}

#[cfg(test)]
mod tests {
    use lsp_types::Range;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::text::LineIndex;

    proptest! {
        #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn edits_give_the_text_and_diagnostics_of_a_fresh_open(
            unit in prop::sample::select(vec![Unit::Utf8, Unit::Utf16, Unit::Chars]),
            edits in prop::collection::vec((0..6u32, 0..8u32, 0..2u32, 0..8u32, "[ab3 é😀\u{2028}\r\n]{0,4}"), 1..25),
        ) {
            let item = |text: &str| TextDocumentItem::new(Url::parse("untitled:1").unwrap(), "puzzle-grid".into(), 0, text.into());
            let mut text = String::from("2 3\r\n𐐀bc\r\nabc\n\nab\n");
            let (mut edited, mut fresh) = (Documents::default(), Documents::default());
            let id = edited.open(item(&text), None).unwrap();
            for (line, column, lines, end_column, typed) in edits {
                let (start, end) = (Position::new(line, column), Position::new(line + lines, end_column));
                let [a, b] = [start, end].map(|at| LineIndex::new(&text).offset(&text, at.line as usize, at.character as usize, unit));
                text.replace_range(a.min(b)..a.max(b), &typed);
                edited.change(&id, 1, vec![TextDocumentContentChangeEvent { range: Some(Range::new(start, end)), range_length: None, text: typed }], unit);
                edited.workspace();
            }
            fresh.open(item(&text), None);
            let [edited, fresh] = [&mut edited, &mut fresh].map(|documents| documents.workspace().view(&id).unwrap());
            prop_assert_eq!(edited.text(), &text);
            prop_assert_eq!(edited.diagnostics(), fresh.diagnostics());
        }
    }
}
