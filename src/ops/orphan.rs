//! Partners go by their names, so renaming one file may leave the other behind.

use std::sync::Arc;

use crate::host::Entry;
use crate::workspace::{FileId, Kind, Source, Workspace, path_beside};

pub struct Move {
    pub from: FileId,
    pub to: FileId,
}

/// The moves by which a file that has moved and its partner would be a pair again. There are none if it had no partner
/// of its own name, if that one is still in use, or if the file has found another.
pub fn reunion(mut workspace: Workspace, moved: &Move) -> Option<Vec<Move>> {
    // An editor may tell of a move before it closes the old name.
    workspace.close(&moved.from);
    let kind = Kind::of_name(&moved.from.name())?;
    let again = with_kind_again(&mut workspace, moved, kind);
    let now = workspace.view(again.as_ref().map_or(&moved.to, |again| &again.to))?;
    if now.source.kind != kind || now.pair().is_own {
        return None;
    }
    let mut before = workspace.clone();
    before.open(Arc::new(Source::new(
        moved.from.clone(),
        kind,
        now.text().into(),
    )));
    let before = before.view(&moved.from)?;
    let orphan = before.partner()?;
    if !before.pair().is_own || !workspace.users(orphan).is_empty() {
        return None;
    }
    let left = workspace.view(&orphan.id)?;
    if left.pair().is_own
        || left
            .partner()
            .is_some_and(|partner| partner.id == now.source.id)
    {
        return None;
    }
    let place = path_beside(&now.source, orphan)?;
    let is_free = now.host().entry(&place).is_none();
    let following = Move {
        from: orphan.id.clone(),
        to: FileId::at(place),
    };
    is_free.then(|| again.into_iter().chain([following]).collect())
}

/// An editor selects all of `zoo.words` for renaming, so the new name easily lacks its kind. The workspace gets the
/// file under a name that has it.
fn with_kind_again(workspace: &mut Workspace, moved: &Move, kind: Kind) -> Option<Move> {
    let (name, path) = (moved.to.name(), moved.to.path()?);
    if Kind::of_name(&name).is_some() {
        return None;
    }
    let place = path.with_file_name(format!(
        "{}.{}.txt",
        name.strip_suffix(".txt")?,
        kind.name()
    ));
    let host = workspace.environment.host;
    if host.entry(&place).is_some() || host.entry(path) != Some(Entry::File) {
        return None;
    }
    let (to, bytes) = (FileId::at(place), host.read_input(path).ok()?);
    let source = Source::from_bytes(to.clone(), kind, bytes, &workspace.environment);
    workspace.open(Arc::new(source));
    Some(Move {
        from: moved.to.clone(),
        to,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Host;
    use crate::host::memory::Memory;
    use crate::workspace::Environment;

    /// The first of the files has just had the old name.
    fn check(old: &str, files: &[&str], expected: Option<[&str; 2]>) {
        let id = |name: &str| FileId::at(format!("/lesson/{name}"));
        let host = Memory::empty();
        for name in files {
            let text = match Kind::of_name(name) {
                Some(Kind::Puzzle) if name.starts_with("whole") => "2 3\nCAT\nDOG\n\ncat\n",
                Some(Kind::Puzzle) => "2 3\nCAT\nDOG\n",
                _ => "cat\n",
            };
            host.replace(id(name).path().unwrap(), text.as_bytes())
                .unwrap();
        }
        let moved = Move {
            from: id(old),
            to: id(files[0]),
        };
        let found = reunion(Workspace::new(Environment::new(host)), &moved);
        let found = found
            .and_then(|mut all| all.pop())
            .map(|Move { from, to }| [from, to]);
        assert_eq!(found, expected.map(|names| names.map(id)), "{files:?}");
    }

    #[test]
    fn a_partner_follows() {
        check(
            "a.words.txt",
            &["Safari.txt", "a.puzzle.txt"],
            Some(["a.puzzle.txt", "Safari.puzzle.txt"]),
        );
        check(
            "3 WordList.txt",
            &["4 WordList.txt", "3 WordSearch.txt"],
            Some(["3 WordSearch.txt", "4 WordSearch.txt"]),
        );
        check(
            "a.words.txt",
            &["b.words.txt", "a.puzzle.txt"],
            Some(["a.puzzle.txt", "b.puzzle.txt"]),
        );
        check(
            "a.puzzle.txt",
            &["b.puzzle.txt", "a.words.txt", "words.txt"],
            Some(["a.words.txt", "b.words.txt"]),
        );
        check(
            "board.txt",
            &["old/board.txt", "tiles.txt"],
            Some(["tiles.txt", "old/tiles.txt"]),
        );
    }

    #[test]
    fn a_file_that_is_no_orphan_stays() {
        // The list is still borrowed, by this puzzle or by another.
        check("puzzle.txt", &["b.puzzle.txt", "words.txt"], None);
        check(
            "puzzle.txt",
            &["old/puzzle.txt", "words.txt", "c.puzzle.txt"],
            None,
        );
        // The grid still has a list: another of its name, or this one.
        check(
            "a.wordlist.txt",
            &["b.wordlist.txt", "a.words.txt", "a.puzzle.txt"],
            None,
        );
        check("a.words.txt", &["words.txt", "a.puzzle.txt"], None);
        // The two never were a pair by name.
        check("a.puzzle.txt", &["old/a.puzzle.txt", "words.txt"], None);
        check(
            "whole.words.txt",
            &["b.words.txt", "whole.puzzle.txt"],
            None,
        );
        // The file has another partner, another kind, or none.
        check(
            "a.words.txt",
            &["b.words.txt", "a.puzzle.txt", "b.wordsearch.txt"],
            None,
        );
        check("a.words.txt", &["a.tiles.txt", "a.puzzle.txt"], None);
        check("a.words.txt", &["notes.bak", "a.puzzle.txt"], None);
    }
}
