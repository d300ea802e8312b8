//! Reads an edited file back, to see that it says what was meant and still has all that the user wrote.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cause;
use crate::carcassonne::{Board, BoardFile, Spot, Tile};
use crate::text::{Code, Edit, Slice, Span, base_chars, is_comment, is_in_word, lines};
use crate::wordsearch::{Folding, Grid, Puzzle, Word, WordSearchAnalysis, is_generators_note};
use crate::workspace::{FileEdit, Game, View};

/// What a change is meant to do.
#[derive(Clone, Debug)]
pub enum Intent {
    /// Leave all that is read as it is: align columns, or correct a size, count or score line.
    Tidy,
    /// Make the grid this one, in the letters by which words are matched.
    Grid(Grid, Folding),
    /// Make the board this one, wherever in the file it lies.
    Board(Board),
    /// Correct, rename or merge entries, cells or tiles.
    Correct,
    /// Give the entry at this place another hint or other points, or none. All the others stay.
    Reword(Span),
    /// Change how the file is read, by its settings or by marking a line.
    Reading,
}

/// What can be told from one file, which is quick however large its partner is.
pub fn check_file(view: &View, change: &FileEdit, intent: &Intent) -> Result<(), Cause> {
    let new = change.result();
    if let Some(fault) = new.fault {
        return Err(Cause::WouldBeUnreadable(fault.problem));
    }
    let text = &change.source.text;
    if !matches!(intent, Intent::Reading)
        && let Some(comment) = dropped_comment(text, &change.edits)
    {
        return Err(Cause::WouldLose(comment.text.into()));
    }
    let is_as_meant = match (intent, view.game()) {
        (Intent::Grid(grid, folding), Game::WordSearch(analysis)) => {
            let puzzle = Puzzle::parse(&new.text, analysis.list_place, *folding);
            let folded = |grid: &Grid| grid.map(|cell| folding.fold(cell));
            let skipped = |puzzle: &Puzzle| puzzle.diagnostics.count(Code::SkippedLine);
            folded(&puzzle.grid) == folded(grid)
                && word_lines(&puzzle, &new.text).eq(word_lines(&analysis.puzzle, text))
                && skipped(&puzzle) >= skipped(&analysis.puzzle)
        }
        (Intent::Board(board), _) => {
            from_corner(&BoardFile::parse(&new.text).board) == from_corner(board)
        }
        _ => true,
    };
    is_as_meant.then_some(()).ok_or(Cause::WouldReadOtherwise)
}

/// What needs both files, since a grid has a say in how its list is read.
pub fn check_pair(view: &View, change: &[FileEdit], intent: &Intent) -> Result<(), Cause> {
    match (intent, view.game()) {
        (Intent::Tidy, old) if !is_same(old, view.after(change).game()) => {
            Err(Cause::WouldReadOtherwise)
        }
        (Intent::Correct, Game::WordSearch(old)) => check_entries(view, change, old, None),
        (&Intent::Reword(entry), Game::WordSearch(old)) => {
            check_entries(view, change, old, Some(entry))
        }
        _ => Ok(()),
    }
}

fn check_entries(
    view: &View,
    change: &[FileEdit],
    old: &WordSearchAnalysis,
    reworded: Option<Span>,
) -> Result<(), Cause> {
    let after = view.after(change);
    let Some(new) = after.word_search() else {
        return Ok(());
    };
    let text = view.list_file().map_or("", |list| &list.text);
    match lost_entries(old, new).find(|word| Some(word.entry) != reworded) {
        Some(word) => Err(Cause::WouldLose(word.entry.of(text).into())),
        None => Ok(()),
    }
}

/// Whole lines, and a `#` after a space and before a word. Among cells, a `#` alone is no comment.
fn comments(text: &str) -> impl Iterator<Item = Slice<'_>> {
    lines(text).filter_map(|line| {
        let at = line.text.find('#')?;
        let mut words = line.text[at..].split(|c| !is_in_word(c));
        let is_trailing = line.text[..at].ends_with(char::is_whitespace)
            && words.any(|word| base_chars(word).nth(1).is_some());
        ((is_comment(line) || is_trailing) && !is_generators_note(line))
            .then(|| line.after(at).trim())
    })
}

/// A comment may move with its line, so the edits must write it as often as they replace it.
fn dropped_comment<'a>(text: &'a str, edits: &[Edit]) -> Option<Slice<'a>> {
    let mut replaced: FxHashMap<&str, usize> = FxHashMap::default();
    for comment in comments(text) {
        let is_edited =
            |edit: &Edit| edit.span.start < comment.end() && comment.start < edit.span.end;
        if !edits.iter().any(is_edited) {
            continue;
        }
        let times = replaced.entry(comment.text).or_default();
        let mut written = edits
            .iter()
            .flat_map(|edit| edit.text.matches(comment.text));
        if written.nth(*times).is_none() {
            return Some(comment);
        }
        *times += 1;
    }
    None
}

fn word_lines<'a>(puzzle: &'a Puzzle, text: &'a str) -> impl Iterator<Item = &'a str> {
    let all = puzzle
        .word_regions
        .iter()
        .flat_map(|region| lines(region.of(text)));
    all.filter(|&line| !is_generators_note(line))
        .map(|line| line.text.trim())
        .filter(|line| !line.is_empty())
}

fn from_corner(board: &Board) -> Vec<(Spot, Tile)> {
    let corner = board.frame().start;
    let moved = |(spot, tile): (Spot, Tile)| (spot.shifted(-corner.row, -corner.column), tile);
    board.tiles().map(moved).collect()
}

fn is_same(old: &Game, new: &Game) -> bool {
    match (old, new) {
        (Game::WordSearch(old), Game::WordSearch(new)) => {
            let said = |word| (word_and_hint(word), Word::rank(word));
            old.puzzle.grid == new.puzzle.grid && entries(old).map(said).eq(entries(new).map(said))
        }
        (Game::Carcassonne(old), Game::Carcassonne(new)) => {
            old.file.board == new.file.board && old.set_file.set == new.set_file.set
        }
        _ => false,
    }
}

fn entries(analysis: &WordSearchAnalysis) -> impl Iterator<Item = &Word> {
    analysis.words().iter().chain(&analysis.list.duplicates)
}

fn word_and_hint(word: &Word) -> (&str, Option<&str>) {
    (&word.text, word.hint.as_deref())
}

/// An entry is kept if one says all that it said: the same word, or a new one that it has become.
fn lost_entries<'a>(
    old: &'a WordSearchAnalysis,
    new: &'a WordSearchAnalysis,
) -> impl Iterator<Item = &'a Word> {
    let key = |word: &'a Word| (&word.letters, &word.hint, word.rank());
    let unchanged: FxHashSet<_> = entries(new).map(key).collect();
    let old_words: FxHashSet<_> = entries(old).map(|word| &word.letters).collect();
    let is_kept = move |word: &Word| {
        entries(new).any(|heir| {
            heir.says_all_of(word)
                && (heir.letters == word.letters || !old_words.contains(&heir.letters))
        })
    };
    entries(old).filter(move |&word| !unchanged.contains(&key(word)) && !is_kept(word))
}
