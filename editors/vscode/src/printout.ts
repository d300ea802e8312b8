import * as vscode from 'vscode';
import { uriOf } from './files';
import { nameOf } from './kinds';
import type { Preview } from './preview';
import type { Server } from './server';

export interface Printout {
  path: string;
  remarks: string[];
  /** Null unless a grid was made for it. */
  seed: number | null;
}

/** Says that a printout is ready, with a button that brings it to the user. */
export async function offer(printout: Printout, { machine }: Server, preview: Preview): Promise<void> {
  const file = uriOf(printout.path);
  const seed = printout.seed === null ? '' : `, with seed ${String(printout.seed)}`;
  const message = [`${nameOf(file)} is ready${seed}`, ...printout.remarks].join('; ') + '.';
  // The system's viewer cannot reach a file on another machine.
  const button = machine.openInViewer && file.scheme === 'file' && !vscode.env.remoteName ? 'Open' : 'Download';
  const choice = await vscode.window.showInformationMessage(withoutLinks(message), button);
  try {
    if (choice === 'Download') {
      await preview.download(file);
    } else if (choice === 'Open') {
      await machine.openInViewer?.(file);
    }
  } catch {
    void vscode.window.showWarningMessage(withoutLinks(`${file.fsPath} could not be opened.`));
  }
}

/** A remark may quote `[text](command:…)` from the user's file. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}
