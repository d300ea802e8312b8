//! Whether a file is ours to change. One that is mostly not understood is someone else's, whatever its name.

use std::path::Path;

use super::{Cause, Denial};
use crate::carcassonne::{BoardAnalysis, SetFile};
use crate::host::{Entry, HostRef};
use crate::render::{self, Sealed};
use crate::text::{Code, Coded, Diagnostics, Unit, has_word, is_comment, lines};
use crate::wordsearch::{Cell, SizeLine, WordSearchAnalysis};
use crate::workspace::{FileId, Game, Kind, Source, View};

/// A larger file is not taken for blank.
const LONGEST_BLANK: u64 = 64 << 10;

/// Passes one of a pair's files, or a blank one.
pub fn check_owner(view: &View, source: &Source) -> Result<(), Denial> {
    if let Some(fault) = &source.fault {
        return Err(Cause::Unreadable(fault.message()).of(&source.id));
    }
    if source.is_blank() {
        return Ok(());
    }
    let parts = match view.game() {
        Game::WordSearch(analysis) => of_word_search(analysis, source),
        Game::Carcassonne(analysis) => of_carcassonne(analysis, source),
    };
    match parts {
        Ok(parts) if parts.understood >= parts.others => Ok(()),
        Ok(_) => Err(Cause::Foreign(source.kind).of(&source.id)),
        Err(cause) => Err(cause.of(&source.id)),
    }
}

/// For a file that a command is told to write. Unless its name gives its kind, its content must.
pub fn check_output(view: &View) -> Result<(), Denial> {
    let source = &view.source;
    check_owner(view, source)?;
    // Lines that are taken for rows would be replaced, and may be words.
    if let Some(doubt) = view
        .word_search()
        .and_then(|analysis| analysis.puzzle.doubt.as_ref())
    {
        return Err(Cause::InDoubt(doubt.matter.clone().into()).of(&source.id));
    }
    let is_named = Kind::of_name(&source.id.name()).is_some();
    let has_content = !is_only_a_frame(&source.text);
    let is_bare_grid = view
        .word_search()
        .is_some_and(|analysis| could_be_other_text(analysis, &source.text));
    if !is_named && has_content && (is_bare_grid || Kind::of_content(&source.text) != source.kind) {
        return Err(Cause::Foreign(source.kind).of(&source.id));
    }
    Ok(())
}

/// A blank file, or only empty cells and comments. Comments alone may be anybody's headings.
fn is_only_a_frame(text: &str) -> bool {
    let written = || lines(text).filter(|line| !line.trim().is_empty());
    let mut cells = written().filter(|&line| !is_comment(line)).peekable();
    (cells.peek().is_some() || written().next().is_none())
        && !cells.any(|line| line.text.contains(char::is_alphanumeric))
}

/// Any lines of one length make a grid: names, or a table of marks.
fn could_be_other_text(analysis: &WordSearchAnalysis, text: &str) -> bool {
    let puzzle = &analysis.puzzle;
    if puzzle.size_line.is_some() || analysis.is_one_file {
        return false;
    }
    let rows = || puzzle.rows.iter().map(|row| row.whole.of(text));
    let has_digits =
        lines(text).any(|line| !is_comment(line) && line.text.contains(char::is_numeric));
    let has_names = rows().any(|row| row.split([',', ';', '\t']).nth(1).is_some() && has_word(row));
    let is_block_of_capitals = puzzle.rows.len() >= 4
        && !puzzle.is_damaged()
        && rows().all(|row| row.chars().all(char::is_uppercase));
    has_digits || has_names || !(puzzle.is_unmistakable() || is_block_of_capitals)
}

/// Passes a place that is free, or that an empty file or one of our printouts has.
pub fn check_printout(host: HostRef, path: &Path, kind: impl Into<Sealed>) -> Result<(), Denial> {
    let check = || {
        let Some(stamp) = host.stamp(path) else {
            return Ok(());
        };
        if stamp.entry != Entry::File {
            return Err(Cause::NotRegular);
        }
        let read = |range| host.read(path, range);
        let is_blank =
            stamp.size < LONGEST_BLANK && read(0..LONGEST_BLANK)?.trim_ascii().is_empty();
        if is_blank || render::is_printout(kind, stamp.size, read)? {
            Ok(())
        } else {
            Err(Cause::NoPrintout)
        }
    };
    check().map_err(|cause| cause.of(&FileId::at(path)))
}

/// A file's rows, entries or tiles.
#[derive(Default)]
struct Parts {
    understood: usize,
    others: usize,
}

fn of_word_search(analysis: &WordSearchAnalysis, source: &Source) -> Result<Parts, Cause> {
    let (puzzle, list, mut parts) = (&analysis.puzzle, &analysis.list, Parts::default());
    if source.kind == Kind::Puzzle {
        check_read(&puzzle.diagnostics, source)?;
        // Any sentence makes a grid of one row.
        if let ([row], None) = (&puzzle.rows[..], puzzle.size_line)
            && row.is_in_words(&source.text)
        {
            return Err(Cause::Foreign(Kind::Puzzle));
        }
        for (index, row) in puzzle.rows.iter().enumerate() {
            let is_sound =
                row.width == puzzle.grid.columns() && !puzzle.grid.row(index).contains(&Cell::BAD);
            parts.understood += usize::from(is_sound);
            parts.others += usize::from(!is_sound);
        }
        match puzzle.size_line.map(SizeLine::size) {
            // Rows that a size line counts are rows, however damaged.
            Some(Some(size)) if size.rows == puzzle.rows.len() => parts.understood += size.rows,
            Some(_) => parts.understood += 1,
            None => {}
        }
    }
    if source.kind == Kind::Words || analysis.is_one_file {
        check_read(&list.diagnostics, source)?;
        let words = list.words.len() + list.duplicates.len();
        parts.understood += words;
        parts.others += list.entry_count - words;
    }
    Ok(parts)
}

fn of_carcassonne(analysis: &BoardAnalysis, source: &Source) -> Result<Parts, Cause> {
    if source.kind == Kind::Tiles {
        let SetFile {
            entries,
            diagnostics,
            ..
        } = &*analysis.set_file;
        check_read(diagnostics, source)?;
        return Ok(Parts {
            understood: entries.iter().filter(|entry| entry.tile.is_some()).count(),
            others: diagnostics.count(Code::BadTile),
        });
    }
    let file = &analysis.file;
    check_read(&file.diagnostics, source)?;
    // Anybody's notes may have a line that starts with `Total` or `Points`.
    let is_prose = file.score_line.is_some_and(|line| {
        line.has_remark || !matches!(line.label.of(&source.text), "score" | "POINTS")
    });
    Ok(Parts {
        understood: file.board.tiles().count(),
        others: file.diagnostics.count(Code::BadTile)
            + usize::from(is_prose && file.rows.is_empty()),
    })
}

fn check_read(found: &Diagnostics<impl Coded>, source: &Source) -> Result<(), Cause> {
    let Some(fault) = found
        .first(Code::UnknownLayout)
        .or(found.first(Code::TooLarge))
    else {
        return Ok(());
    };
    let line = source.position(fault.span.start, Unit::Chars).line;
    Err(Cause::Unreadable(format!(
        "on line {}, {}",
        line + 1,
        fault.message()
    )))
}
