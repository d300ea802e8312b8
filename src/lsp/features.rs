//! Each request's answer, in the protocol's types.

use lsp_types::*;
use serde_json::{Value, json};

use super::capabilities::APPLY_EDIT;
use super::convert::{Converter, markup};
use super::state::Activity;
use crate::carcassonne::Spot;
use crate::ide::{
    self, Action, ActionKind, CompletionKind, Declaration, Effect, HintKinds, Lens, Offer,
    PreviewCell, PreviewKind, Syntax,
};
use crate::ops::print::{Choices, usual_choices};
use crate::ops::tidy;
use crate::text::{Span, printable};
use crate::wordsearch::Paper;
use crate::workspace::View;

/// One file, as it was when a request came.
pub struct Snapshot {
    pub view: View,
    pub convert: Converter,
}

impl Snapshot {
    fn offset(&self, position: Position) -> usize {
        self.convert.offset(&self.view.source, position)
    }

    fn range(&self, span: Span) -> Range {
        self.convert.range(&self.view.source, span)
    }

    fn locations(&self, places: Vec<ide::Place>) -> Vec<Location> {
        places
            .iter()
            .filter_map(|place| self.convert.location(&place.source, place.span))
            .collect()
    }

    pub fn hints(&self, range: Range, kinds: HintKinds) -> Vec<InlayHint> {
        let mut previous = None;
        let hint = |ide::Hint {
                        offset,
                        label,
                        tooltip,
                    }| InlayHint {
            position: self.convert.position(&self.view.source, offset),
            // Editors leave only a space between two hints, which would read as one.
            label: if previous.replace(offset) == Some(offset) {
                format!("· {label}").into()
            } else {
                label.into()
            },
            padding_left: Some(true),
            kind: None,
            text_edits: None,
            tooltip: tooltip.map(Into::into),
            padding_right: None,
            data: None,
        };
        let span = self.convert.span(&self.view.source, range);
        ide::hints(&self.view, span, kinds)
            .into_iter()
            .map(hint)
            .collect()
    }

    pub fn hover(&self, position: Position) -> Option<Hover> {
        let ide::Hover { span, text } = ide::hover(&self.view, self.offset(position))?;
        let syntax = if self.convert.abilities.markdown_in_hover {
            Syntax::Markdown
        } else {
            Syntax::Plain
        };
        Some(Hover {
            contents: HoverContents::Markup(markup(&text, syntax)),
            range: Some(self.range(span)),
        })
    }

    pub fn completions(
        &self,
        position: Position,
        trigger: Option<CompletionTriggerKind>,
    ) -> Vec<CompletionItem> {
        let (abilities, offset) = (self.convert.abilities, self.offset(position));
        let item = |(rank, item): (usize, ide::Completion)| {
            let filter_text = item.filter_text(&self.view.text()[item.edit.span.start..offset]);
            let snippet = if abilities.snippets {
                item.snippet
            } else {
                None
            };
            CompletionItem {
                kind: Some(match item.kind {
                    CompletionKind::Tile | CompletionKind::Value
                        if !abilities.later_completion_kinds =>
                    {
                        CompletionItemKind::VALUE
                    }
                    CompletionKind::Tile => CompletionItemKind::CONSTANT,
                    CompletionKind::Setting => CompletionItemKind::PROPERTY,
                    CompletionKind::Value => CompletionItemKind::ENUM_MEMBER,
                    CompletionKind::Word => CompletionItemKind::VALUE,
                    CompletionKind::Starter => CompletionItemKind::SNIPPET,
                }),
                label_details: (abilities.label_details && item.detail.len() < 30).then(|| {
                    CompletionItemLabelDetails {
                        detail: None,
                        description: Some(item.detail.clone()),
                    }
                }),
                detail: Some(item.detail).filter(|detail| !detail.is_empty()),
                documentation: item.documentation.map(|text| {
                    if abilities.markdown_in_completion {
                        Documentation::MarkupContent(markup(&text, Syntax::Markdown))
                    } else {
                        Documentation::String(text.render(Syntax::Plain))
                    }
                }),
                sort_text: Some(format!("{rank:04}")),
                filter_text,
                insert_text_format: snippet.is_some().then_some(InsertTextFormat::SNIPPET),
                text_edit: Some(
                    TextEdit::new(
                        self.range(item.edit.span),
                        snippet.unwrap_or(item.edit.text),
                    )
                    .into(),
                ),
                additional_text_edits: (!item.also.is_empty())
                    .then(|| self.convert.edits(&self.view.source, &item.also)),
                label: printable(&item.label).into(),
                ..Default::default()
            }
        };
        let mut items = ide::complete(&self.view, offset);
        if trigger == Some(CompletionTriggerKind::TRIGGER_FOR_INCOMPLETE_COMPLETIONS) {
            // A tile has been typed in full. If the list stayed open, Enter would put another in its place.
            items.retain(|item| item.kind != CompletionKind::Tile || item.is_filtered);
        }
        items.into_iter().enumerate().map(item).collect()
    }

    pub fn definition(&self, position: Position) -> Vec<Location> {
        self.locations(ide::definition(&self.view, self.offset(position)))
    }

    pub fn references(&self, position: Position, declaration: Declaration) -> Vec<Location> {
        let offset = self.offset(position);
        self.locations(ide::references(&self.view, offset, declaration))
    }

    pub fn highlights(&self, position: Position) -> Vec<DocumentHighlight> {
        ide::highlights(&self.view, self.offset(position))
            .into_iter()
            .map(|span| DocumentHighlight {
                range: self.range(span),
                kind: None,
            })
            .collect()
    }

    pub fn prepare_rename(
        &self,
        position: Position,
    ) -> Result<Option<PrepareRenameResponse>, ide::RenameError> {
        let found = ide::prepare_rename(&self.view, self.offset(position))?;
        Ok(found.map(|ide::Renameable { span, text }| {
            PrepareRenameResponse::RangeWithPlaceholder {
                range: self.range(span),
                placeholder: text,
            }
        }))
    }

    pub fn rename(
        &self,
        position: Position,
        name: &str,
    ) -> Result<Option<WorkspaceEdit>, ide::RenameError> {
        Ok(ide::rename(&self.view, self.offset(position), name)?
            .map(|change| self.convert.workspace_edit(&change)))
    }

    pub fn tokens(&self, range: Option<Range>) -> SemanticTokens {
        let (text, unit) = (self.view.text(), self.convert.abilities.unit);
        let span = range.map_or(Span::new(0, text.len()), |range| {
            self.convert.span(&self.view.source, range)
        });
        let (mut line, mut previous) = (0, 0);
        let token = |token: ide::Token| {
            // Counting from the token before keeps a long line linear.
            let between = &text[previous..token.span.start];
            previous = token.span.start;
            let (delta_line, delta_start) = if between.contains(['\n', '\r']) {
                let start = self.convert.position(&self.view.source, token.span.start);
                let lines_down = start.line - line;
                line = start.line;
                (lines_down, start.character)
            } else {
                (0, unit.length(between) as u32)
            };
            let length = unit.length(token.span.of(text)) as u32;
            SemanticToken {
                delta_line,
                delta_start,
                length,
                token_type: token.kind as u32,
                token_modifiers_bitset: token.is_complete.into(),
            }
        };
        SemanticTokens {
            result_id: None,
            data: ide::tokens(&self.view, span)
                .into_iter()
                .map(token)
                .collect(),
        }
    }

    pub fn formatting(&self) -> Vec<TextEdit> {
        self.convert
            .edits(&self.view.source, &tidy::format(&self.view))
    }

    #[expect(
        deprecated,
        reason = "the protocol's structs still have a `deprecated` field"
    )]
    pub fn symbols(&self) -> DocumentSymbolResponse {
        let symbols = ide::symbols(&self.view).into_iter().map(|symbol| {
            let kind = match symbol.kind {
                ide::SymbolKind::Word => SymbolKind::STRING,
                ide::SymbolKind::Feature if self.convert.abilities.later_symbol_kinds => {
                    SymbolKind::STRUCT
                }
                ide::SymbolKind::Feature => SymbolKind::CLASS,
                ide::SymbolKind::Tile => SymbolKind::CONSTANT,
            };
            let range = self.range(symbol.span);
            DocumentSymbol {
                name: symbol.name,
                detail: Some(symbol.detail),
                kind,
                tags: None,
                deprecated: None,
                range,
                selection_range: range,
                children: None,
            }
        });
        let flat = |DocumentSymbol {
                        name, kind, range, ..
                    }| {
            Some(SymbolInformation {
                name,
                kind,
                tags: None,
                deprecated: None,
                location: Location::new(self.convert.uri(&self.view.source.id)?, range),
                container_name: None,
            })
        };
        if self.convert.abilities.nested_symbols {
            DocumentSymbolResponse::Nested(symbols.collect())
        } else {
            DocumentSymbolResponse::Flat(symbols.filter_map(flat).collect())
        }
    }

    pub fn lenses(&self, activity: Activity) -> Vec<CodeLens> {
        let lens = |Lens { offset, offer }| CodeLens {
            range: self.range(Span::at(offset)),
            command: Some(self.convert.command(&self.view.source.id, offer)),
            data: None,
        };
        cancel_offer(activity)
            .map(Lens::at_top)
            .into_iter()
            .chain(ide::lenses(&self.view))
            .map(lens)
            .collect()
    }

    pub fn actions(
        &self,
        range: Range,
        only: Option<&[CodeActionKind]>,
        activity: Activity,
    ) -> Vec<CodeActionOrCommand> {
        let cancel = cancel_offer(activity).map(|offer| Action::job(offer, ActionKind::Job));
        let is_wanted = |action: &CodeAction| {
            let kind = action.kind.as_ref().map_or("", CodeActionKind::as_str);
            only.is_none_or(|only| only.iter().any(|wanted| is_within(kind, wanted.as_str())))
        };
        let all = cancel.into_iter().chain(ide::actions(
            &self.view,
            self.convert.span(&self.view.source, range),
        ));
        all.map(|action| self.action(action))
            .filter(is_wanted)
            .filter_map(|action| self.for_client(action))
            .collect()
    }

    pub fn action(
        &self,
        Action {
            id,
            title,
            kind,
            is_safe,
            effect,
        }: Action,
    ) -> CodeAction {
        let mut action = CodeAction {
            title: printable(&title).into(),
            data: self
                .convert
                .abilities
                .action_data
                .then(|| json!({ "id": id, "safe": is_safe })),
            ..Default::default()
        };
        match effect {
            Effect::Change(change) => action.edit = Some(self.convert.workspace_edit(&[change])),
            Effect::Run(offer) => {
                action.command = Some(self.convert.command(&self.view.source.id, offer))
            }
        }
        action.kind = match kind {
            ActionKind::QuickFix {
                diagnostic,
                is_preferred,
            } => {
                action.diagnostics = Some(self.convert.diagnostics(&self.view, &[diagnostic]));
                action.is_preferred =
                    (is_preferred && self.convert.abilities.preferred_actions).then_some(true);
                Some(CodeActionKind::QUICKFIX)
            }
            ActionKind::Rewrite => Some(CodeActionKind::REFACTOR_REWRITE),
            ActionKind::FixAll => Some(CodeActionKind::SOURCE_FIX_ALL),
            ActionKind::Job => None,
        };
        action
    }

    /// `None` for an edit that the client has no way to take.
    fn for_client(&self, action: CodeAction) -> Option<CodeActionOrCommand> {
        if self.convert.abilities.action_literals {
            return Some(action.into());
        }
        if action.command.is_none() && !self.convert.abilities.applies_edits {
            return None;
        }
        let versions: Vec<_> = self
            .view
            .pair()
            .sources()
            .filter_map(|source| self.convert.versions.get(&source.id))
            .collect();
        let apply = || {
            Command::new(
                action.title,
                APPLY_EDIT.into(),
                Some(vec![json!(action.edit), json!(versions)]),
            )
        };
        Some(action.command.unwrap_or_else(apply).into())
    }

    pub fn print_choices(&self, paper: Paper) -> Option<Value> {
        let Choices {
            versions,
            paper,
            key,
        } = usual_choices(&self.view, paper)?;
        let paper = paper?.to_string();
        Some(json!({ "versions": versions, "paper": paper, "key": key }))
    }

    pub fn preview(&self, kind: PreviewKind) -> Value {
        match (ide::preview(&self.view, kind), self.view.grid_file()) {
            (Ok(preview), _) if kind == PreviewKind::Text => {
                json!({ "text": preview.drawing, "status": ide::status(&self.view) })
            }
            (Ok(preview), _) if preview.seed.is_some() => {
                let uri = self.convert.uri(&self.view.source.id);
                json!({ "svg": preview.drawing, "uri": uri, "cells": [], "seed": preview.seed })
            }
            (Ok(preview), Some(grid_file)) => {
                let cell = |PreviewCell { row, column, span }| {
                    let range = self.convert.range(grid_file, span);
                    json!({ "row": row, "column": column, "range": range })
                };
                let cells: Vec<Value> = preview.cells.into_iter().map(cell).collect();
                let uri = self.convert.uri(&grid_file.id);
                let mut answer = json!({ "svg": preview.drawing, "uri": uri, "cells": cells });
                if kind == PreviewKind::Playable {
                    let numbered =
                        |spot: &Spot| json!({ "row": spot.row + 1, "column": spot.column + 1 });
                    answer["open"] = preview.open.iter().map(numbered).collect();
                }
                answer
            }
            (result, _) => json!({ "message": result.err().map(|why| why.to_string()) }),
        }
    }
}

fn cancel_offer(activity: Activity) -> Option<Offer> {
    match activity {
        Activity::Idle => None,
        Activity::Working => Some(Offer::new("Cancel the running job", ide::Command::Cancel)),
    }
}

/// Kinds of action nest at their dots, and the empty kind holds them all.
fn is_within(kind: &str, wanted: &str) -> bool {
    wanted.is_empty() || format!("{kind}.").starts_with(&format!("{wanted}."))
}
