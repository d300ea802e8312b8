//! Between the product's plain data and the protocol's types.

use std::collections::BTreeMap;

use lsp_types::{self as lsp, DocumentChangeOperation as Operation, OneOf, Url};

use super::capabilities::Abilities;
use super::documents::Versions;
use super::uri::uri;
use crate::ide::{Markup, Offer, Syntax};
use crate::ops::orphan::Move;
use crate::text::{Code, Edit, Severity, Span};
use crate::workspace::{Diagnostic, FileEdit, FileId, Source, View};

/// What conversions need to know of the client, as it was when a request came.
#[derive(Clone)]
pub struct Converter {
    pub abilities: Abilities,
    pub versions: Versions,
}

impl Converter {
    pub fn offset(&self, source: &Source, position: lsp::Position) -> usize {
        source.offset(
            position.line as usize,
            position.character as usize,
            self.abilities.unit,
        )
    }

    pub fn span(&self, source: &Source, range: lsp::Range) -> Span {
        let (start, end) = (
            self.offset(source, range.start),
            self.offset(source, range.end),
        );
        Span::new(start.min(end), start.max(end))
    }

    pub fn position(&self, source: &Source, offset: usize) -> lsp::Position {
        let crate::text::Position { line, column } = source.position(offset, self.abilities.unit);
        lsp::Position::new(line as u32, column as u32)
    }

    pub fn range(&self, source: &Source, span: Span) -> lsp::Range {
        lsp::Range::new(
            self.position(source, span.start),
            self.position(source, span.end),
        )
    }

    /// An open file is named as the client spells it.
    pub fn uri(&self, id: &FileId) -> Option<Url> {
        self.versions
            .get(id)
            .map(|(uri, _)| uri.clone())
            .or_else(|| uri(id))
    }

    pub fn version(&self, id: &FileId) -> Option<i32> {
        self.versions.get(id).map(|&(_, version)| version)
    }

    pub fn is_open(&self, id: &FileId) -> bool {
        self.versions.contains_key(id)
    }

    pub fn location(&self, source: &Source, span: Span) -> Option<lsp::Location> {
        Some(lsp::Location::new(
            self.uri(&source.id)?,
            self.range(source, span),
        ))
    }

    pub fn diagnostics(&self, view: &View, all: &[Diagnostic]) -> Vec<lsp::Diagnostic> {
        // A closed file's URI takes a while to make, and each diagnostic may have links.
        let mut uris = BTreeMap::new();
        let convert = |diagnostic| lsp::Diagnostic {
            related_information: self.links(view, diagnostic, &mut uris),
            ..self.without_links(view, diagnostic)
        };
        all.iter().map(convert).collect()
    }

    fn without_links(&self, view: &View, diagnostic: &Diagnostic) -> lsp::Diagnostic {
        lsp::Diagnostic {
            range: self.range(&view.source, diagnostic.span),
            severity: Some(match diagnostic.severity() {
                Severity::Error => lsp::DiagnosticSeverity::ERROR,
                Severity::Warning => lsp::DiagnosticSeverity::WARNING,
                Severity::Info => lsp::DiagnosticSeverity::INFORMATION,
                Severity::Hint => lsp::DiagnosticSeverity::HINT,
            }),
            code: Some(lsp::NumberOrString::String(diagnostic.code().name().into())),
            source: Some("puzzle-ls".into()),
            message: diagnostic.message(),
            tags: (diagnostic.code() == Code::SkippedLine && self.abilities.greys_text)
                .then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
            ..Default::default()
        }
    }

    fn links(
        &self,
        view: &View,
        diagnostic: &Diagnostic,
        uris: &mut BTreeMap<FileId, Option<Url>>,
    ) -> Option<Vec<lsp::DiagnosticRelatedInformation>> {
        if !self.abilities.related_information {
            return None;
        }
        let links = diagnostic.links.iter().filter_map(|link| {
            let source = view.linked(link);
            let uri = uris
                .entry(source.id.clone())
                .or_insert_with(|| self.uri(&source.id));
            Some(lsp::DiagnosticRelatedInformation {
                location: lsp::Location::new(uri.clone()?, self.range(source, link.span)),
                message: link.message.clone(),
            })
        });
        let links: Vec<_> = links.collect();
        (!links.is_empty()).then_some(links)
    }

    /// In order, and with touching edits joined, since clients differ in how they order those.
    pub fn edits(&self, source: &Source, edits: &[Edit]) -> Vec<lsp::TextEdit> {
        let mut edits = edits.to_vec();
        edits.sort_by_key(|edit| edit.span);
        edits.dedup_by(|next, edit| {
            let touches = edit.span.end == next.span.start;
            if touches {
                edit.span.end = next.span.end;
                edit.text += &next.text;
            }
            touches
        });
        edits
            .into_iter()
            .map(|edit| lsp::TextEdit::new(self.range(source, edit.span), edit.text))
            .collect()
    }

    pub fn workspace_edit(&self, change: &[FileEdit]) -> lsp::WorkspaceEdit {
        let files = change.iter().filter_map(|file| self.document_edit(file));
        if self.abilities.versioned_edits {
            return operations(files.map(Operation::Edit));
        }
        let unversioned = change.iter().filter_map(|file| {
            Some((
                self.uri(&file.source.id)?,
                self.edits(&file.source, &file.edits),
            ))
        });
        lsp::WorkspaceEdit::new(unversioned.collect())
    }

    /// An edit to a file that does not exist yet.
    pub fn creation(&self, file: &FileEdit) -> lsp::WorkspaceEdit {
        let Some(edit) = self.document_edit(file) else {
            return lsp::WorkspaceEdit::default();
        };
        let create = lsp::ResourceOp::Create(lsp::CreateFile {
            uri: edit.text_document.uri.clone(),
            // Without `ignore_if_exists`, Neovim empties a file that has appeared meanwhile.
            options: Some(lsp::CreateFileOptions {
                overwrite: Some(false),
                ignore_if_exists: Some(true),
            }),
            annotation_id: None,
        });
        operations([Operation::Op(create), Operation::Edit(edit)])
    }

    /// It replaces no file that has appeared meanwhile.
    pub fn renaming(&self, moves: &[Move]) -> lsp::WorkspaceEdit {
        let rename = |(old_uri, new_uri)| {
            Operation::Op(lsp::ResourceOp::Rename(lsp::RenameFile {
                old_uri,
                new_uri,
                options: Some(lsp::RenameFileOptions {
                    overwrite: Some(false),
                    ignore_if_exists: None,
                }),
                annotation_id: None,
            }))
        };
        let uris = |Move { from, to }: &Move| self.uri(from).zip(self.uri(to));
        operations(moves.iter().filter_map(uris).map(rename))
    }

    fn document_edit(&self, file: &FileEdit) -> Option<lsp::TextDocumentEdit> {
        let edits = self.edits(&file.source, &file.edits);
        Some(lsp::TextDocumentEdit {
            text_document: lsp::OptionalVersionedTextDocumentIdentifier {
                uri: self.uri(&file.source.id)?,
                version: self.version(&file.source.id),
            },
            edits: edits.into_iter().map(OneOf::Left).collect(),
        })
    }

    pub fn command(&self, id: &FileId, offer: Offer) -> lsp::Command {
        let arguments = vec![
            serde_json::json!(self.uri(id)),
            serde_json::json!(offer.options),
        ];
        lsp::Command::new(offer.title, offer.command.id(), Some(arguments))
    }
}

pub fn markup(markup: &Markup, syntax: Syntax) -> lsp::MarkupContent {
    lsp::MarkupContent {
        kind: match syntax {
            Syntax::Markdown => lsp::MarkupKind::Markdown,
            Syntax::Plain => lsp::MarkupKind::PlainText,
        },
        value: markup.render(syntax),
    }
}

fn operations(all: impl IntoIterator<Item = Operation>) -> lsp::WorkspaceEdit {
    lsp::WorkspaceEdit {
        document_changes: Some(lsp::DocumentChanges::Operations(all.into_iter().collect())),
        ..Default::default()
    }
}
