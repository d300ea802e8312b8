//! What the client can do, reduced once to plain facts, and what the server offers.

use lsp_types::*;
use serde_json::Value;

use crate::ide::{Command, TokenKind};
use crate::text::Unit;
use crate::workspace::Kind;

/// Applies an action's edit for a client whose actions can only be commands.
pub const APPLY_EDIT: &str = "puzzle-ls.applyEdit";

/// The diagnostic tag that greys text.
const UNNECESSARY: u64 = 1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub unit: Unit,
    pub related_information: bool,
    pub greys_text: bool,
    pub diagnostic_versions: bool,
    pub label_details: bool,
    /// The kinds that came after the protocol's first version, such as a constant.
    pub later_completion_kinds: bool,
    pub later_symbol_kinds: bool,
    pub preferred_actions: bool,
    pub prepares_rename: bool,
    pub markdown_in_hover: bool,
    pub markdown_in_completion: bool,
    pub snippets: bool,
    pub action_literals: bool,
    pub action_data: bool,
    pub nested_symbols: bool,
    pub applies_edits: bool,
    pub versioned_edits: bool,
    pub creates_files: bool,
    pub renames_files: bool,
    pub progress: bool,
    pub asks: bool,
    pub shows_documents: bool,
    pub configuration: bool,
    pub registers_configuration: bool,
    pub watches_files: bool,
    pub refreshes_hints: bool,
    pub refreshes_tokens: bool,
    pub refreshes_lenses: bool,
}

impl Abilities {
    /// From the capabilities as they came, so that a value which we do not know costs nothing.
    pub fn new(json: &Value) -> Abilities {
        let has = |path: &str| {
            json.pointer(path)
                .is_some_and(|value| !value.is_null() && value != false)
        };
        let list = |path: &str| {
            json.pointer(path)
                .and_then(|value| value.as_array())
                .into_iter()
                .flatten()
                .filter_map(|item| item.as_str())
        };
        let has_number = |path: &str, number: u64| {
            let all = json.pointer(path).and_then(Value::as_array);
            all.is_some_and(|all| all.contains(&number.into()))
        };
        let has_operation = |name: &str| {
            has("/workspace/workspaceEdit/documentChanges")
                && list("/workspace/workspaceEdit/resourceOperations").any(|known| known == name)
        };
        let unit = list("/general/positionEncodings")
            .find_map(|name| UNITS.into_iter().find(|(known, _)| *known == name));
        Abilities {
            unit: unit.map(|(_, unit)| unit).unwrap_or_default(),
            related_information: has("/textDocument/publishDiagnostics/relatedInformation"),
            greys_text: has_number(
                "/textDocument/publishDiagnostics/tagSupport/valueSet",
                UNNECESSARY,
            ),
            diagnostic_versions: has("/textDocument/publishDiagnostics/versionSupport"),
            label_details: has("/textDocument/completion/completionItem/labelDetailsSupport"),
            later_completion_kinds: has("/textDocument/completion/completionItemKind/valueSet"),
            later_symbol_kinds: has("/textDocument/documentSymbol/symbolKind/valueSet"),
            preferred_actions: has("/textDocument/codeAction/isPreferredSupport"),
            prepares_rename: has("/textDocument/rename/prepareSupport"),
            markdown_in_hover: list("/textDocument/hover/contentFormat")
                .any(|format| format == "markdown"),
            markdown_in_completion: list(
                "/textDocument/completion/completionItem/documentationFormat",
            )
            .any(|format| format == "markdown"),
            snippets: has("/textDocument/completion/completionItem/snippetSupport"),
            action_literals: has("/textDocument/codeAction/codeActionLiteralSupport"),
            action_data: has("/textDocument/codeAction/dataSupport"),
            nested_symbols: has("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            applies_edits: has("/workspace/applyEdit"),
            versioned_edits: has("/workspace/workspaceEdit/documentChanges"),
            creates_files: has_operation("create"),
            renames_files: has_operation("rename"),
            asks: has("/window/showMessage"),
            progress: has("/window/workDoneProgress"),
            shows_documents: has("/window/showDocument/support"),
            configuration: has("/workspace/configuration"),
            registers_configuration: has("/workspace/didChangeConfiguration/dynamicRegistration"),
            watches_files: has("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_hints: has("/workspace/inlayHint/refreshSupport"),
            refreshes_tokens: has("/workspace/semanticTokens/refreshSupport"),
            refreshes_lenses: has("/workspace/codeLens/refreshSupport"),
        }
    }
}

const UNITS: [(&str, Unit); 3] = [
    ("utf-8", Unit::Utf8),
    ("utf-16", Unit::Utf16),
    ("utf-32", Unit::Chars),
];

pub fn of_server(client: Abilities) -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(TextDocumentSyncSaveOptions::Supported(true)),
        ..Default::default()
    };
    let legend = SemanticTokensLegend {
        token_types: TokenKind::NAMES.map(SemanticTokenType::new).into(),
        token_modifiers: vec![SemanticTokenModifier::new("complete")],
    };
    let tokens = SemanticTokensOptions {
        legend,
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    let kinds = vec![
        CodeActionKind::QUICKFIX,
        CodeActionKind::REFACTOR_REWRITE,
        CodeActionKind::SOURCE_FIX_ALL,
        CodeActionKind::EMPTY,
    ];
    let every_file = FileOperationFilter {
        scheme: Some("file".into()),
        pattern: FileOperationPattern {
            glob: "**/*".into(),
            ..Default::default()
        },
    };
    let every_file = Some(FileOperationRegistrationOptions {
        filters: vec![every_file],
    });
    let file_operations = WorkspaceFileOperationsServerCapabilities {
        did_delete: every_file.clone(),
        did_rename: every_file,
        ..Default::default()
    };
    ServerCapabilities {
        position_encoding: UNITS
            .into_iter()
            .find(|&(_, known)| known == client.unit)
            .map(|(name, _)| PositionEncodingKind::new(name)),
        text_document_sync: Some(sync.into()),
        inlay_hint_provider: Some(OneOf::Left(true)),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some([" ", "#"].map(String::from).into()),
            ..Default::default()
        }),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        rename_provider: Some(if client.prepares_rename {
            OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })
        } else {
            OneOf::Left(true)
        }),
        code_action_provider: Some(if client.action_literals {
            CodeActionProviderCapability::Options(CodeActionOptions {
                code_action_kinds: Some(kinds),
                ..Default::default()
            })
        } else {
            true.into()
        }),
        semantic_tokens_provider: Some(tokens.into()),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        code_lens_provider: Some(CodeLensOptions {
            resolve_provider: None,
        }),
        execute_command_provider: Some(ExecuteCommandOptions {
            commands: Command::ALL
                .map(Command::id)
                .into_iter()
                .chain([APPLY_EDIT.into()])
                .collect(),
            ..Default::default()
        }),
        workspace: Some(WorkspaceServerCapabilities {
            workspace_folders: None,
            file_operations: Some(file_operations),
        }),
        ..Default::default()
    }
}

/// A glob for each way in which a name of ours can end, in any case.
pub fn watchers() -> Vec<Value> {
    let any_case = |letter: char| format!("[{letter}{}]", letter.to_ascii_uppercase());
    let glob = |before: &str, ending: &str| {
        let ending: String = ending.chars().map(any_case).collect();
        serde_json::json!({ "globPattern": format!("**/*{before}{ending}") })
    };
    let of_kinds = Kind::NAME_PARTS.map(|(part, _)| glob("", part));
    [glob(".", "txt")].into_iter().chain(of_kinds).collect()
}
