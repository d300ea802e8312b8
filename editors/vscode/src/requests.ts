/** What the server asks of the editor, where the client library's own way would not do. */

import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient';
import { columnOf, sideColumn } from './columns';

const longestButton = 32;

/** Not in a notification, which slips away unanswered. Answers that show a list's entries are too long for buttons. */
export async function ask({ message, actions = [] }: lsp.ShowMessageRequestParams): Promise<lsp.MessageActionItem | null> {
  if (actions.every((action) => action.title.length <= longestButton)) {
    return (await vscode.window.showWarningMessage(message, { modal: true }, ...actions)) ?? null;
  }
  const items = actions.map((action) => ({ label: action.title, action }));
  return (await vscode.window.showQuickPick(items, { title: message, ignoreFocusOut: true }))?.action ?? null;
}

export async function showDocument(params: lsp.ShowDocumentParams): Promise<lsp.ShowDocumentResult> {
  const uri = vscode.Uri.parse(params.uri);
  await vscode.window.showTextDocument(uri, { viewColumn: columnOf(uri) ?? sideColumn(), preview: false });
  return { success: true };
}

/** A job's edit is saved, unless that would also save the user's own changes. */
export const handleApplyEdit: lsp.WorkspaceMiddleware['handleApplyEdit'] = async (params, next) => {
  const edited = (params.edit.documentChanges ?? []).filter((change) => lsp.TextDocumentEdit.is(change));
  const uris = edited.map((change) => vscode.Uri.parse(change.textDocument.uri));
  const clean = uris.filter((uri) => uri.scheme !== 'untitled' && !documentAt(uri)?.isDirty);
  const result = await next(params, new vscode.CancellationTokenSource().token);
  if ('applied' in result && result.applied) {
    // The job keeps others off its files until it has the answer, so that must not wait for the disk.
    void Promise.all(clean.map(saveUnlessGarbled));
  }
  return result;
};

/** A replacement character stands for bytes that VS Code could not decode, and saving would destroy them. */
async function saveUnlessGarbled(uri: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  if (!document.getText().includes('\uFFFD')) {
    await document.save();
  }
}

function documentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}
