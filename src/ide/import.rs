//! A file that the user hands to a client which cannot read it by itself.

use std::path::Path;
use std::sync::Arc;

use thiserror::Error;

use crate::render::Fonts;
use crate::text::{Code, quoted};
use crate::workspace::{Environment, FileId, Kind, Source, View};

pub enum Imported {
    Text {
        kind: Kind,
        text: String,
        remark: Option<String>,
    },
    Font,
}

#[derive(Debug, Error)]
pub enum NotImported {
    #[error("this is not a TrueType or OpenType font that can be used")]
    BadFont,
    /// A diagnostic's message.
    #[error("{0}")]
    Unread(String),
}

pub fn import(
    name: &str,
    bytes: Vec<u8>,
    environment: &Environment,
) -> Result<Imported, NotImported> {
    let ending = Path::new(name).extension().unwrap_or_default();
    let fonts = ["ttf", "otf", "ttc", "woff", "woff2"];
    if fonts.iter().any(|font| ending.eq_ignore_ascii_case(font)) {
        let fonts = Fonts::new(environment.host, "").with_own(bytes);
        return fonts.map(|_| Imported::Font).ok_or(NotImported::BadFont);
    }
    let named = Kind::of_name(name);
    let id = FileId::Buffer(name.into());
    let mut source = Source::from_bytes(id, named.unwrap_or(Kind::Words), bytes, environment);
    source.kind = named.unwrap_or_else(|| Kind::of_content(&source.text));
    let view = View::of(Arc::new(source), None, environment);
    let fatal = [Code::UnreadableFile, Code::UnknownLayout, Code::TooLarge];
    if let Some(fault) = (view.diagnostics().iter()).find(|found| fatal.contains(&found.code())) {
        return Err(NotImported::Unread(fault.message()));
    }
    let guess = (view.diagnostics().iter()).find(|found| found.code() == Code::GuessedEncoding);
    Ok(Imported::Text {
        kind: view.source.kind,
        text: view.text().into(),
        remark: guess.map(|guess| {
            let word = quoted(guess.span.of(view.text()));
            format!("it is not UTF-8, so check its accents, as in {word}")
        }),
    })
}
