//! The editor's features, one to a file. Each takes a view and offsets, and gives plain data.

mod actions;
mod board_summary;
mod commands;
mod completion;
mod controls;
mod cursor;
mod hints;
mod hover;
mod import;
mod markup;
mod navigation;
mod preview;
mod rename;
mod starters;
mod symbols;
#[cfg(test)]
mod tests;
mod tokens;

pub use actions::{Action, ActionKind, Effect, actions, moves};
pub use commands::{Command, Lens, Offer, Options, lenses};
pub use completion::{Completion, CompletionKind, complete};
pub use controls::{Control, controls, set_control};
pub use hints::{Hint, HintKinds, hints};
pub use hover::{Hover, hover};
pub use import::{Imported, import};
pub use markup::{Markup, Syntax};
pub use navigation::{Declaration, Place, definition, highlights, references};
pub use preview::{PreviewCell, PreviewKind, preview, status};
pub use rename::{RenameError, Renameable, prepare_rename, rename};
pub use symbols::{SymbolKind, symbols};
pub use tokens::{Token, TokenKind, tokens};
