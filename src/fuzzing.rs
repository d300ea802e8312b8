//! What the fuzz targets and the property tests run. It is compiled only for them.

use crate::ide::{self, Declaration, Effect, HintKinds, PreviewKind};
use crate::ops::tidy;
use crate::text::{Span, apply};
use crate::workspace::{FileEdit, View};

/// Makes every request at these offsets. It panics if an answer does not fit the text, or if formatting is
/// not stable.
pub(crate) fn exercise(view: &View, offsets: &[usize]) {
    let text = view.text();
    let whole = Span::new(0, text.len());
    for diagnostic in view.diagnostics() {
        diagnostic.span.of(text);
        diagnostic
            .links
            .iter()
            .for_each(|link| _ = link.span.of(&view.linked(link).text));
    }
    let tokens = ide::tokens(view, whole);
    assert!(
        tokens
            .windows(2)
            .all(|pair| pair[0].span.end <= pair[1].span.start),
        "{text:?}"
    );
    assert!(
        tokens
            .iter()
            .all(|token| !token.span.of(text).contains(['\n', '\r'])),
        "{text:?}"
    );
    assert!(
        ide::symbols(view)
            .iter()
            .all(|symbol| !symbol.name.is_empty() && !symbol.span.of(text).contains('\n'))
    );
    assert!(
        ide::hints(view, whole, HintKinds::default())
            .iter()
            .all(|hint| text.is_char_boundary(hint.offset))
    );
    let _ = (
        ide::lenses(view),
        ide::status(view),
        ide::preview(view, PreviewKind::Picture).is_ok(),
    );
    for offset in offsets
        .iter()
        .map(|&offset| text.floor_char_boundary(offset))
    {
        ide::hover(view, offset).inspect(|hover| _ = hover.span.of(text));
        ide::references(view, offset, Declaration::Included)
            .iter()
            .for_each(|place| _ = place.span.of(&place.source.text));
        ide::highlights(view, offset)
            .iter()
            .for_each(|span| _ = span.of(text));
        let _ = (
            ide::definition(view, offset),
            ide::rename(view, offset, "snow"),
        );
        for item in ide::complete(view, offset) {
            assert!(
                item.edit.span.touches(offset) && !item.edit.span.of(text).contains(['\n', '\r']),
                "{text:?} at {offset}"
            );
            apply(text, &[vec![item.edit], item.also].concat());
        }
        for action in ide::actions(view, Span::at(offset)) {
            if let Effect::Change(change) = action.effect {
                change.result();
            }
        }
    }
    let tidy = view.after(&[FileEdit::new(&view.source, tidy::format(view))]);
    assert_eq!(tidy::format(&tidy), [], "{text:?}");
}

/// Reads bytes as a file of the named kind, with a partner after the first form feed.
#[cfg(fuzzing)]
pub fn file(kind: &str, bytes: &[u8]) {
    use crate::workspace::{Environment, FileId, Kind, Source};

    let kind = Kind::of_name(kind).expect("the name of a kind");
    // Buffers are not on disk, so the host's files are never asked for.
    let environment = Environment::new(crate::host::native::NATIVE);
    let source = |kind: Kind, bytes: &[u8]| {
        let id = FileId::Buffer(kind.name().into());
        Source::from_bytes(id, kind, bytes.to_vec(), &environment).into()
    };
    let mut parts = bytes.splitn(2, |&byte| byte == 0x0c);
    let view = View::of(
        source(kind, parts.next().unwrap_or_default()),
        parts.next().map(|bytes| source(kind.partner(), bytes)),
        &environment,
    );
    exercise(
        &view,
        &[0, bytes.len() / 3, bytes.len() / 2, view.text().len()],
    );
}

/// Reads a text with each parser of a word list, and as a puzzle, and then as each of its doubts would have it.
#[cfg(fuzzing)]
pub fn readings(bytes: &[u8]) {
    use crate::base::Threads;
    use crate::wordsearch::{Key, Texts, WordSearchAnalysis};

    let text = String::from_utf8_lossy(bytes).replace('\0', "");
    let read = |text: &str, is_puzzle: bool, setting: Option<(&str, &str)>| {
        let texts = Texts {
            puzzle: is_puzzle.then_some(text),
            list: (!is_puzzle).then_some(text),
            is_own_list: false,
        };
        let stated =
            setting.map(|(key, value)| (Key::named(key).expect("a key"), value.to_string()));
        let analysis = WordSearchAnalysis::new(texts, stated.as_slice(), Threads::One);
        let faults = analysis.faults();
        for fault in faults
            .puzzle
            .finish()
            .into_iter()
            .chain(faults.list.finish())
        {
            fault.span.of(text);
        }
        for word in analysis.words() {
            assert!(!word.span.of(text).contains(['\n', '\r']));
            apply(text, &analysis.list.remove(text, word));
        }
        analysis
    };
    for form in ["hints", "phrases", "points", "bank", "table"] {
        read(&text, false, Some(("list", form)));
    }
    read(&text, false, Some(("separator", "comma")));
    for is_puzzle in [false, true] {
        let analysis = read(&text, is_puzzle, None);
        let doubts = analysis.list.doubts.iter().chain(&analysis.puzzle.doubt);
        for doubt in doubts.filter(|doubt| doubt.is_open()) {
            for choice in analysis.list.ways_to_settle(doubt, &text) {
                read(&apply(&text, &choice.edits(&text)), is_puzzle, None);
            }
        }
    }
}

#[cfg(fuzzing)]
pub fn frames(mut bytes: &[u8]) {
    while let Ok(Some(body)) = crate::host::native::frames::read(&mut bytes) {
        crate::lsp::Message::parse(&body);
    }
}
