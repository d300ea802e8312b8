//! Completion of tiles, settings, the letters that finish a word, and starters.

mod letters;
mod tiles;

use super::Markup;
use super::cursor::{Target, target};
use super::starters::{Starter, starters};
use crate::text::{Edit, Slice, Span, is_comment, line_around};
use crate::wordsearch::{Key, SettingLine};
use crate::workspace::{Game, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Tile,
    Setting,
    Value,
    Word,
    Starter,
}

#[derive(Debug)]
pub struct Completion {
    pub kind: CompletionKind,
    pub label: String,
    pub detail: String,
    pub documentation: Option<Markup>,
    /// It lies within the cursor's line, and reaches the cursor.
    pub edit: Edit,
    pub snippet: Option<String>,
    /// Edits to other lines.
    pub also: Vec<Edit>,
    /// Whether the editor should narrow the list by what the edit replaces.
    pub is_filtered: bool,
}

impl Completion {
    fn new(
        kind: CompletionKind,
        label: impl Into<String>,
        detail: impl Into<String>,
        edit: Edit,
    ) -> Self {
        Completion {
            kind,
            label: label.into(),
            detail: detail.into(),
            documentation: None,
            edit,
            snippet: None,
            also: Vec::new(),
            is_filtered: true,
        }
    }

    /// What an editor is to match against the text that is typed, if not the label. Some match by case.
    pub fn filter_text(&self, typed: &str) -> Option<String> {
        if !self.is_filtered {
            // Starting with what is typed keeps the item in the list.
            return Some(format!("{typed}{}", self.label));
        }
        let (start, rest) = self.label.split_at_checked(typed.len())?;
        (start != typed && start.eq_ignore_ascii_case(typed)).then(|| format!("{typed}{rest}"))
    }
}

/// Best first.
pub fn complete(view: &View, offset: usize) -> Vec<Completion> {
    let line = line_around(view.text(), offset).slice(view.text());
    if !line.span().touches(offset) {
        return Vec::new();
    }
    let start = |starter: Starter| Completion {
        snippet: starter.snippet,
        is_filtered: false,
        ..Completion::new(
            CompletionKind::Starter,
            format!("Start with {}", starter.name),
            "",
            Edit::new(line.span(), starter.text),
        )
    };
    let mut items: Vec<Completion> = starters(view).into_iter().map(start).collect();
    items.extend(match (view.game(), target(view, offset)) {
        (Game::WordSearch(_), _) if is_comment(line) => of_settings(line, offset),
        (_, Some(Target::Cell(analysis, point))) => {
            letters::complete(analysis, view.text(), point, offset)
        }
        (Game::Carcassonne(_), _) if line.before(offset - line.start).text.contains('#') => {
            Vec::new()
        }
        (Game::Carcassonne(analysis), _) if view.holds_grid() => {
            tiles::of_board(view, analysis, offset)
        }
        (Game::Carcassonne(analysis), _) => tiles::of_set(view, analysis, line, offset),
        _ => Vec::new(),
    });
    items
}

fn of_settings(line: Slice, offset: usize) -> Vec<Completion> {
    match SettingLine::read(line) {
        Some(setting) if offset > setting.name.end() => of_values(line, setting, offset),
        setting => of_keys(line, setting, offset),
    }
}

fn of_values(
    line: Slice,
    SettingLine { name, value }: SettingLine,
    offset: usize,
) -> Vec<Completion> {
    let colon = line.start + line.text.find(':').unwrap_or(0);
    if offset <= colon {
        return Vec::new();
    }
    let Some(key) = Key::named(name.text) else {
        return Vec::new();
    };
    let span = if value.is_empty() {
        Span::at(offset)
    } else {
        Span::new(value.start.min(offset), value.end().max(offset))
    };
    let space = if span.start == colon + 1 { " " } else { "" };
    let item = |&value: &&str| {
        let edit = Edit::new(span, format!("{space}{value}"));
        Completion::new(CompletionKind::Value, value, "", edit)
    };
    key.values.iter().map(item).collect()
}

fn of_keys(line: Slice, setting: Option<SettingLine>, offset: usize) -> Vec<Completion> {
    let typed = line
        .before(offset - line.start)
        .trim_by(|c| c == '#' || c.is_whitespace());
    let start = if typed.is_empty() {
        offset
    } else {
        typed.start
    };
    let end = setting.map_or(offset, |setting| setting.name.end().max(offset));
    let before = &line.text[..start - line.start];
    // A key is the first word after the `#`.
    if !before.contains('#') || line.text[before.len()..offset - line.start].contains(' ') {
        return Vec::new();
    }
    let space = if before.ends_with('#') { " " } else { "" };
    let colon = if setting.is_some() { "" } else { ": " };
    let item = |key: &Key| {
        let edit = Edit::new(Span::new(start, end), format!("{space}{}{colon}", key.name));
        Completion::new(CompletionKind::Setting, key.name, key.help, edit)
    };
    Key::all().map(item).collect()
}
