import * as vscode from 'vscode';
import { ExecuteCommandRequest } from 'vscode-languageclient/node';
import { coalesced, type Current } from './current';
import { isOurs } from './kinds';
import type { Server } from './server';

const jobs = ['solve', 'generate', 'addWords', 'fillGrid', 'print', 'completeBoard', 'rearrangeBoard', 'changeReading'];

/** The server's commands, and the status bar item that shows the total or the running job. */
export function registerJobs(server: Server, current: Current): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('puzzle-ls.status', vscode.StatusBarAlignment.Right, 200);
  item.name = 'Puzzle score';
  let running = 0;

  const update = coalesced(async () => {
    const document = vscode.window.activeTextEditor?.document;
    const total = document && isOurs(document) ? await server.ask<string>('puzzle-ls/status', document) : undefined;
    item.text = running > 0 ? '$(sync~spin) Working $(close) Cancel' : (total ?? '');
    item.command = running > 0 ? 'puzzle-ls.cancel' : 'puzzle-ls.openPreview';
    item.tooltip = running > 0 ? 'Cancel the running job' : 'Open the preview';
    item[item.text ? 'show' : 'hide']();
  });

  /** A code action or lens passes its own arguments. The palette passes none, and means the current file. */
  const run = async (command: string, given: unknown[]): Promise<unknown> => {
    const uri = given[0] ?? current.document?.uri;
    if (!uri) {
      return vscode.window.showInformationMessage('Open a word list, puzzle, tile set or board first.');
    }
    const client = await server.demand();
    const target = uri instanceof vscode.Uri ? client?.code2ProtocolConverter.asUri(uri) : uri;
    running += 1;
    update();
    try {
      return await client?.sendRequest(ExecuteCommandRequest.type, { command, arguments: [target, ...given.slice(1)] });
    } finally {
      running -= 1;
      update();
    }
  };

  update();
  return vscode.Disposable.from(
    item,
    current.onDidChange(update),
    ...jobs.map((job) => vscode.commands.registerCommand(`puzzle-ls.${job}`, (...given: unknown[]) => run(`puzzle-ls.${job}`, given))),
    vscode.commands.registerCommand('puzzle-ls.cancel', async () => {
      await (await server.client())?.sendRequest(ExecuteCommandRequest.type, { command: 'puzzle-ls.cancel' });
    }),
  );
}
