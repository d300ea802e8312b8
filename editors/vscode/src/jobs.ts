import * as vscode from 'vscode';
import { ExecuteCommandRequest } from 'vscode-languageclient';
import { makeBooklet } from './booklet';
import type { Current } from './current';
import type { Game } from './names';
import type { Preview } from './preview';
import { print, printAsking } from './print';
import type { Server } from './server';

const plainJobs = ['solve', 'generate', 'addWords', 'fillGrid', 'completeBoard', 'rearrangeBoard', 'changeReading'];

/** A menu's second argument is its own, and has none of these. */
const optionKeys = ['onFailure', 'replace', 'versions', 'paper', 'key', 'play'];

/** A lens or an action names its file, a menu passes what it was opened on, and a walkthrough names its game. */
type Target = string | vscode.Uri | { game: Game } | null | undefined;

/** The commands that act on a file. */
export function registerJobs(server: Server, current: Current, preview: Preview): vscode.Disposable {
  const register = (name: string, run: (document: vscode.TextDocument, options: object) => unknown): vscode.Disposable =>
    vscode.commands.registerCommand(`puzzle-ls.${name}`, async (target: Target, options?: object) => {
      const document = await resolve(target, current);
      if (!document) {
        void vscode.window.showInformationMessage('There is no file to do this to. Make or open one first.');
        return undefined;
      }
      return run(document, Object.fromEntries(Object.entries(options ?? {}).filter(([key]) => optionKeys.includes(key))));
    });
  return vscode.Disposable.from(
    ...plainJobs.map((job) => register(job, (document, options) => server.run(job, document.uri, options))),
    register('print', (document, options) => print(server, preview, document, options)),
    register('printAsking', (document) => printAsking(server, preview, document)),
    register('makePlayPage', (document) => print(server, preview, document, { play: true })),
    register('openPreview', (document) => {
      current.visit(document);
      preview.show();
    }),
    // The explorer passes what was clicked, and then all that is selected.
    vscode.commands.registerCommand('puzzle-ls.makeBooklet', (_clicked: unknown, selected?: vscode.Uri[]) => makeBooklet(server, preview, selected)),
    vscode.commands.registerCommand('puzzle-ls.cancel', async () => {
      await (await server.client())?.sendRequest(ExecuteCommandRequest.type, { command: 'puzzle-ls.cancel' });
    }),
  );
}

async function resolve(target: Target, current: Current): Promise<vscode.TextDocument | undefined> {
  if (!target) {
    return current.document;
  }
  if (typeof target === 'string') {
    return vscode.workspace.openTextDocument(vscode.Uri.parse(target));
  }
  return target instanceof vscode.Uri ? vscode.workspace.openTextDocument(target) : current.turnTo(target.game);
}
