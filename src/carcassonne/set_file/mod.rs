//! The tiles file: reading it, and what is wrong with it.

mod edit;

use super::heading::{content, is_header, skip_title};
use super::tile::Spelling;
use super::{Diagnostics, Problem, Spot, Tile, TileSet};
use crate::text::{
    Code, Diagnostic, Number, Slice, Span, Unread, foreign, is_separator, is_times, limits,
    names_a_total,
};

const ADVICE: &str = "write each tile as its north, east, south and west sides (C city, R road, P plain), as in `RPRP x8`";

#[derive(Debug)]
pub struct Entry {
    /// The tile alone.
    pub span: Span,
    /// The tile with its count.
    pub whole: Span,
    pub tile: Option<Tile>,
    pub count: Option<Number>,
}

impl Entry {
    pub fn copies(&self) -> usize {
        self.count.map_or(1, |count| count.value)
    }
}

#[derive(Debug, Default)]
pub struct SetFile {
    pub entries: Vec<Entry>,
    pub total: Option<Number>,
    pub set: TileSet,
    pub diagnostics: Diagnostics,
}

impl SetFile {
    pub fn parse(text: &str) -> SetFile {
        if let Some(foreign) = foreign::other_format(text, ADVICE) {
            return SetFile::refused(foreign);
        }
        let mut file = SetFile::default();
        let title_end = skip_title(text, &mut file.diagnostics);
        let content = content(text).skip_while(|line| line.start < title_end);
        let mut copies = 0usize;
        for (index, line) in content.enumerate() {
            if index == 0 && line.number().is_some() {
                file.total = line.number();
            } else if let (None, Some(total)) = (file.total, total_of(line)) {
                file.total = Some(total);
            } else if index == 0 && is_header(line) {
                file.diagnostics
                    .add(Problem::HeaderRow(line.text.into()), line.span());
            } else {
                let known = file.entries.len();
                file.read_line(line);
                copies = file.entries[known..]
                    .iter()
                    .fold(copies, |sum, e| sum.saturating_add(e.copies().max(1)));
            }
            if copies > limits::TILES {
                let too_large = Diagnostic::new(Unread::SetTooLarge, line.span());
                return SetFile::refused(file.unknown_layout(text).unwrap_or(too_large));
            }
        }
        if let Some(unknown) = file.unknown_layout(text) {
            return SetFile::refused(unknown);
        }
        file.set = file
            .entries
            .iter()
            .filter_map(|entry| Some((entry.tile?, entry.copies())))
            .collect();
        file.check_total();
        file
    }

    fn refused(why: Diagnostic<Unread>) -> SetFile {
        SetFile {
            diagnostics: why.widen().into(),
            ..SetFile::default()
        }
    }

    fn unknown_layout(&self, text: &str) -> Option<Diagnostic<Unread>> {
        let sound = self.entries.iter().filter(|entry| entry.tile.is_some());
        let explained = sound
            .map(|entry| 1 + usize::from(entry.count.is_some()))
            .sum();
        unknown_layout(text, &self.diagnostics, explained, ADVICE)
    }

    /// Half-typed tiles count too.
    pub fn copies(&self) -> usize {
        self.entries.iter().map(Entry::copies).sum()
    }

    /// The copies of half-typed entries, each of which may be any tile.
    pub fn wild_copies(&self) -> usize {
        self.copies() - self.set.len()
    }

    pub fn entry_at(&self, offset: usize) -> Option<&Entry> {
        self.entries
            .iter()
            .find(|entry| entry.whole.touches(offset))
    }

    pub fn entries_of(&self, tile: Tile) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.tile.is_some_and(|own| own.kind() == tile.kind()))
    }

    /// The letters that this file uses.
    pub fn spelling(&self, text: &str) -> Spelling {
        Spelling::of(
            self.entries
                .iter()
                .filter(|entry| entry.tile.is_some())
                .map(|entry| entry.span.of(text)),
        )
    }

    /// A count belongs to the tile after it, unless it is written `x8` or ends the line.
    fn read_line(&mut self, line: Slice) {
        let first = self.entries.len();
        let mut tokens = line.tokens(is_separator).map(Slice::unquoted).peekable();
        let mut waiting: Option<Number> = None;
        while self.entries.len() <= limits::TILES
            && let Some(token) = tokens.next()
        {
            let bare = token.trim_by(is_times);
            let follows = token.text.starts_with(is_times);
            let count = match bare.number() {
                None if bare.is_empty() && waiting.is_some() => continue,
                None if bare.is_empty() => tokens
                    .next_if(|next| next.number().is_some())
                    .and_then(Slice::number),
                count => count,
            };
            let owner = self.entries[first..]
                .last_mut()
                .filter(|entry| entry.count.is_none());
            match (count, owner) {
                (Some(count), Some(entry))
                    if waiting.is_none() && (follows || tokens.peek().is_none()) =>
                {
                    entry.count = Some(count);
                    entry.whole.end = count.span.end.max(token.end());
                }
                (Some(count), _) if waiting.is_none() && tokens.peek().is_some() => {
                    waiting = Some(count)
                }
                (Some(_), _) => self.report_stray(token),
                (None, _) if bare.is_empty() => self.report_stray(token),
                (None, _) => self.read_tile(token, waiting.take()),
            }
        }
        if let Some(count) = waiting {
            self.report_stray(line.after(count.span.start - line.start));
        }
    }

    fn read_tile(&mut self, token: Slice, count_before: Option<Number>) {
        // In `RPRPx8` the count is joined to its tile.
        let joined = token
            .text
            .char_indices()
            .skip(4)
            .find(|&(_, c)| is_times(c));
        let joined = joined
            .and_then(|(at, c)| Some((token.before(at), token.after(at + c.len_utf8()).number()?)));
        let (name, count) = match joined {
            Some((name, count)) if count_before.is_none() => (name, Some(count)),
            _ => (token, count_before),
        };
        let tile = read_tile(name, None, &mut self.diagnostics);
        if tile.is_some_and(Tile::has_dead_end) {
            self.diagnostics
                .add(Problem::DeadEndRoad(name.text.into()), name.span());
        }
        let whole = count_before.map_or(token.span(), |count| count.span.through(token.span()));
        self.entries.push(Entry {
            span: name.span(),
            whole,
            tile,
            count,
        });
    }

    fn report_stray(&mut self, token: Slice) {
        self.diagnostics
            .add(Problem::StrayCount(token.text.into()), token.span());
    }

    fn check_total(&mut self) {
        let actual = self.copies();
        let is_sure = !self.diagnostics.has(Code::BadTile);
        if is_sure
            && let Some(Number {
                value: stated,
                span,
            }) = self.total
            && stated != actual
        {
            self.diagnostics
                .add(Problem::CountMismatch { stated, actual }, span);
        }
    }
}

/// Reads one tile of a set, or of a board's `spot`; or reports it.
pub(super) fn read_tile(token: Slice, spot: Option<Spot>, found: &mut Diagnostics) -> Option<Tile> {
    let report = |why| {
        let typed = token.text.into();
        found.add(Problem::BadTile { typed, why, spot }, token.span());
    };
    Tile::parse(token.text).map_err(report).ok()
}

/// The one message for either kind of file, if its bad tiles outnumber the tokens that are `explained`.
pub(super) fn unknown_layout(
    text: &str,
    found: &Diagnostics,
    explained: usize,
    advice: &str,
) -> Option<Diagnostic<Unread>> {
    let (first, bad) = (found.first(Code::BadTile)?, found.count(Code::BadTile));
    if !foreign::is_mostly_unexplained(bad, bad + explained) {
        return None;
    }
    let looks_like = if foreign::is_numeric(&text[first.span.start..]) {
        foreign::TABLE_OF_NUMBERS
    } else {
        "other text than tiles"
    };
    Some(foreign::unknown_layout(first.span, looks_like, advice))
}

/// A spreadsheet's last row.
fn total_of(line: Slice) -> Option<Number> {
    let mut tokens = line.tokens(is_separator).map(Slice::unquoted);
    let is_total = names_a_total(tokens.next()?.text);
    let total = tokens.next()?.number()?;
    (is_total && tokens.next().is_none()).then_some(total)
}
