//! Takes Markdown and HTML out of words and hints.

use std::borrow::Cow;

use html5gum::{Token, Tokenizer};
use pulldown_cmark::{Event, Parser, Tag};

use crate::text::{Slice, ends_in_letter};

/// Longer text is left as it is, so that a huge line costs no more than reading it.
const LONGEST: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markup {
    #[default]
    None,
    Markdown,
    Html,
}

impl Markup {
    pub fn strip(self, text: Cow<'_, str>) -> Cow<'_, str> {
        match self {
            _ if text.len() > LONGEST => text,
            Markup::Markdown if text.contains(['*', '_', '`', '[', '<', '\\']) => {
                without_markdown(&text).map_or(text, Cow::Owned)
            }
            Markup::Html if text.contains(['<', '&', '[']) => without_html(&text).into(),
            _ => text,
        }
    }
}

/// Whether a row has the marks that Anki leaves, though the file does not say that it is HTML.
pub fn has_anki_marks(row: &str) -> bool {
    let marks = [
        "<br>", "<br />", "</div>", "</span>", "<img src", "&nbsp;", "[sound:",
    ];
    row.contains(['<', '&', '[']) && marks.iter().any(|mark| row.contains(mark))
}

/// The text of the emphasis, code or link that a line starts with, and the rest of the line.
pub fn emphasised(line: Slice<'_>) -> Option<(Slice<'_>, Slice<'_>)> {
    if !line.text.starts_with(['*', '_', '`', '[']) || line.text.len() > LONGEST {
        return None;
    }
    let mut events = Parser::new(line.text).into_offset_iter().skip(1);
    let (first, whole) = events.next()?;
    let marked = line.before(whole.end);
    let inner = match first {
        Event::Code(_) => marked.trim_by(|c| c == '`'),
        Event::Start(Tag::Emphasis | Tag::Strong) => marked.trim_by(|c| matches!(c, '*' | '_')),
        Event::Start(Tag::Link { .. }) => {
            let (_, text) = events.find(|(event, _)| matches!(event, Event::Text(_)))?;
            line.before(text.end).after(text.start)
        }
        _ => return None,
    };
    Some((inner.trim(), line.after(whole.end).trim()))
}

/// `None` where stars stand inside a word, as in `2*3*4`.
fn without_markdown(text: &str) -> Option<String> {
    // Behind a word, `1.` or `>` starts no block.
    let paragraph = format!("x {text}");
    let mut plain = String::new();
    for (event, range) in Parser::new(&paragraph).into_offset_iter() {
        match event {
            Event::Start(Tag::Emphasis | Tag::Strong)
                if ends_in_letter(&paragraph[..range.start]) =>
            {
                return None;
            }
            Event::InlineHtml(tag) if tag.starts_with("<br") => plain.push(' '),
            Event::Text(part) | Event::Code(part) | Event::InlineHtml(part) => plain += &part,
            _ => {}
        }
    }
    Some(plain.strip_prefix('x')?.trim().into())
}

fn without_html(text: &str) -> String {
    let mut plain = String::new();
    for Ok(token) in Tokenizer::new(text) {
        let tag = match token {
            Token::String(part) => {
                plain += &String::from_utf8_lossy(&part);
                continue;
            }
            Token::StartTag(tag) => tag.name,
            Token::EndTag(tag) => tag.name,
            _ => continue,
        };
        if matches!(&tag[..], b"br" | b"div" | b"p" | b"li" | b"hr" | b"td") {
            plain.push(' ');
        }
    }
    let mut parts = plain.split("[sound:");
    let before = parts.next().unwrap_or_default();
    let after_sounds = parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest));
    let pieces = std::iter::once(before).chain(after_sounds);
    let words: Vec<&str> = pieces.flat_map(str::split_whitespace).collect();
    words.join(" ")
}
