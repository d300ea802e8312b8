//! Text for hovers and completions, as Markdown or plain. A user's words are never markup.

use crate::text::printable;

#[derive(Debug, Default)]
pub struct Markup(Vec<Block>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Markdown,
    Plain,
}

#[derive(Debug)]
enum Block {
    Title(String),
    Paragraph(String),
    Items(Vec<String>),
    Picture(String),
}

impl Markup {
    pub fn title(self, text: impl Into<String>) -> Self {
        self.with(Block::Title(text.into()))
    }

    pub fn paragraph(self, text: impl Into<String>) -> Self {
        self.with(Block::Paragraph(text.into()))
    }

    pub fn items(self, items: impl IntoIterator<Item = String>) -> Self {
        self.with(Block::Items(items.into_iter().collect()))
    }

    /// In a fixed-width font. It must not hold a user's free text.
    pub fn picture(self, picture: String) -> Self {
        self.with(Block::Picture(picture))
    }

    pub fn render(&self, syntax: Syntax) -> String {
        let as_markdown = syntax == Syntax::Markdown;
        let text = |text: &str| {
            if as_markdown {
                escaped(&printable(text))
            } else {
                printable(text).into()
            }
        };
        let blocks = self.0.iter().map(|block| match block {
            Block::Title(title) if as_markdown => format!("**{}**", text(title.trim())),
            Block::Title(line) | Block::Paragraph(line) => text(line),
            Block::Items(items) => items
                .iter()
                .map(|item| format!("- {}", text(item)))
                .collect::<Vec<_>>()
                .join("\n"),
            Block::Picture(picture) if as_markdown => format!("```text\n{picture}\n```"),
            Block::Picture(picture) => picture.clone(),
        });
        blocks
            .filter(|block| !block.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    fn with(mut self, block: Block) -> Self {
        self.0.push(block);
        self
    }
}

/// A user's text never starts a block, so only what acts within a line is escaped.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if r"\`*_[]<>&~|$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
