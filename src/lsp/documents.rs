//! The open documents, and the one owner of the workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lsp_types::{Position, TextDocumentContentChangeEvent, TextDocumentItem, Url};
use ropey::Rope;

use super::uri::file_id;
use crate::host::HostRef;
use crate::text::{Unit, limits};
use crate::workspace::{Environment, FileId, Guess, Kind, Source, Workspace};

struct Document {
    uri: Url,
    version: i32,
    kind: Kind,
    rope: Rope,
    guess: Option<Guess>,
    pace: Pace,
}

/// When a file's edits are analysed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    AsTyped,
    /// For a grid that is too large for that.
    OnSave,
}

/// The client's own URI for each open file, and its version.
pub type Versions = BTreeMap<FileId, (Url, i32)>;

pub struct Documents {
    open: BTreeMap<FileId, Document>,
    /// Those whose ropes are ahead of the workspace. A burst of edits is copied there once.
    unsynced: BTreeSet<FileId>,
    workspace: Workspace,
}

impl Documents {
    pub fn new(host: HostRef) -> Documents {
        Documents {
            open: BTreeMap::new(),
            unsynced: BTreeSet::new(),
            workspace: Workspace::new(Environment::new(host)),
        }
    }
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
                pace: Pace::AsTyped,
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
        if document.rope.len_bytes() <= limits::LIVE_GRID_CELLS {
            document.pace = Pace::AsTyped;
        }
        self.unsynced.insert(id.clone());
        document.pace == Pace::AsTyped
    }

    pub fn save(&mut self, id: &FileId) {
        self.set_pace(id, Pace::AsTyped);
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

    pub fn set_pace(&mut self, id: &FileId, pace: Pace) {
        if let Some(document) = self.open.get_mut(id) {
            document.pace = pace;
        }
    }

    pub fn close(&mut self, id: &FileId) {
        self.open.remove(id);
        self.unsynced.remove(id);
        self.workspace.close(id);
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

    /// The workspace, with every edit that is to be analysed. It is a copy, to be read once the state is unlocked.
    pub fn snapshot(&mut self) -> Workspace {
        self.unsynced.retain(|id| match self.open.get(id) {
            Some(document) if document.pace == Pace::AsTyped => {
                let source = Source::new(id.clone(), document.kind, document.rope.to_string());
                self.workspace
                    .open(Arc::new(source.with_guess(document.guess.clone())));
                false
            }
            _ => true,
        });
        self.workspace.clone()
    }

    /// Whether a file has edits that the last snapshot lacks, as a huge grid does until it is saved.
    pub fn is_behind(&self, id: &FileId) -> bool {
        self.unsynced.contains(id)
    }
}

/// A position outside the text is the nearest end of a line or of the text.
fn char_index(rope: &Rope, position: Position, unit: Unit) -> usize {
    let Ok(start) = rope.try_line_to_char(position.line as usize) else {
        return rope.len_chars();
    };
    let column = position.character as usize;
    start + unit.before(column, rope.chars_at(start)).count()
}

#[cfg(test)]
mod tests {
    use lsp_types::Range;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::host::memory::Memory;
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
            let (mut edited, mut fresh) = (Documents::new(Memory::empty()), Documents::new(Memory::empty()));
            let id = edited.open(item(&text), None).unwrap();
            for (line, column, lines, end_column, typed) in edits {
                let (start, end) = (Position::new(line, column), Position::new(line + lines, end_column));
                let [a, b] = [start, end].map(|at| LineIndex::new(&text).offset(&text, at.line as usize, at.character as usize, unit));
                text.replace_range(a.min(b)..a.max(b), &typed);
                edited.change(&id, 1, vec![TextDocumentContentChangeEvent { range: Some(Range::new(start, end)), range_length: None, text: typed }], unit);
                edited.snapshot();
            }
            fresh.open(item(&text), None);
            let [edited, fresh] = [&mut edited, &mut fresh].map(|documents| documents.snapshot().view(&id).unwrap());
            prop_assert_eq!(edited.text(), &text);
            prop_assert_eq!(edited.diagnostics(), fresh.diagnostics());
        }
    }
}
