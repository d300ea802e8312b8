import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient';
import { isOurs } from './kinds';
import type { Server } from './server';

/**
 * VS Code may keep a document for minutes after its file is renamed or deleted, and the server would go on taking it
 * for a partner. So the server is told that it is closed, until it is seen or changed again.
 */
export function closeGoneFiles(server: Server): vscode.Disposable {
  const gone = new WeakSet<vscode.TextDocument>();
  const close = async (uris: readonly vscode.Uri[]): Promise<void> => {
    const isAmong = ({ uri }: vscode.TextDocument): boolean => uris.some((other) => `${uri.toString()}/`.startsWith(`${other.toString()}/`));
    for (const document of vscode.workspace.textDocuments.filter((open) => isOurs(open) && !open.isDirty && isAmong(open))) {
      gone.add(document);
      await (await server.client())?.getFeature(lsp.DidCloseTextDocumentNotification.method).getProvider(document)?.send(document);
    }
  };
  const reopen = async (document: vscode.TextDocument): Promise<void> => {
    if (gone.delete(document)) {
      await (await server.client())?.getFeature(lsp.DidOpenTextDocumentNotification.method).getProvider(document)?.send(document);
    }
  };
  return vscode.Disposable.from(
    vscode.workspace.onDidDeleteFiles(({ files }) => close(files)),
    vscode.workspace.onDidRenameFiles(({ files }) => close(files.map(({ oldUri }) => oldUri))),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => contentChanges.length > 0 && reopen(document)),
    vscode.window.onDidChangeActiveTextEditor((editor) => editor && reopen(editor.document)),
  );
}
