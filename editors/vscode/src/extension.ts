import * as vscode from 'vscode';
import { newBoard, newGrid, newWordSearch } from './create';
import { Current } from './current';
import { closeGoneFiles } from './gone';
import { registerJobs } from './jobs';
import { isOurs, settleLanguage, treatFileAs } from './kinds';
import type { Machine } from './machine';
import { Preview } from './preview';
import { Server } from './server';
import { showStatus } from './status';

let running: Server | undefined;

export function activateOn(machine: Machine, context: vscode.ExtensionContext): void {
  const [server, current] = [new Server(machine, context), new Current()];
  const preview = new Preview(vscode.Uri.joinPath(context.extensionUri, 'dist'), server, current);
  running = server;
  const opened = async (document: vscode.TextDocument): Promise<void> => {
    await settleLanguage(document);
    if (isOurs(document)) {
      await server.client();
    }
  };
  const commands: Record<string, () => unknown> = {
    newWordSearch: () => newWordSearch(server),
    newGrid: () => newGrid(server),
    newBoard: () => newBoard(server),
    treatAs: treatFileAs,
    restart: () => server.restart(),
  };
  context.subscriptions.push(
    current,
    registerJobs(server, current, preview),
    showStatus(server, current),
    closeGoneFiles(server),
    vscode.window.registerWebviewPanelSerializer(Preview.viewType, preview),
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(`puzzle-ls.${name}`, run)),
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onDidRenameFiles((event) => server.tellOfRenames(event)),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('puzzle-ls.server.path') && server.restart()),
  );
  vscode.workspace.textDocuments.forEach((document) => void opened(document));
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
