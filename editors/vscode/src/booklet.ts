import * as vscode from 'vscode';
import type { Preview } from './preview';
import { askPaper } from './print';
import { offer, type Printout } from './printout';
import type { Server } from './server';

/** Binds the lessons that are selected in the explorer, or else those of a folder that the user picks. */
export async function makeBooklet(server: Server, preview: Preview, selected?: vscode.Uri[]): Promise<void> {
  const lessons = selected?.length ? selected : await askFolder();
  if (!lessons) {
    return;
  }
  const title = await vscode.window.showInputBox({ title: 'Booklet (1/2): Title', prompt: 'For the title page. Leave it empty for the usual one', ignoreFocusOut: true });
  if (title === undefined) {
    return;
  }
  const paper = await askPaper('Booklet (2/2): Paper', vscode.workspace.getConfiguration('puzzle-ls').get('paper', 'a4'));
  const printout = paper && (await server.run<Printout>('book', lessons, { title: title || undefined, paper, quiet: true }));
  if (printout) {
    void offer(printout, server, preview);
  }
}

function askFolder(): Thenable<vscode.Uri[] | undefined> {
  return vscode.window.showOpenDialog({ title: 'Booklet: the folder of the lessons', canSelectFiles: false, canSelectFolders: true });
}
