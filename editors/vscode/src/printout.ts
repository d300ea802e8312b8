import { spawn } from 'node:child_process';
import * as path from 'node:path';
import * as vscode from 'vscode';
import type { Preview } from './preview';

export interface Printout {
  path: string;
  remarks: string[];
  /** Null unless a grid was made for it. */
  seed: number | null;
}

/** Says that a printout is ready, with a button that brings it to the user. */
export async function offer(printout: Printout, preview: Preview): Promise<void> {
  const file = vscode.Uri.file(printout.path);
  const seed = printout.seed === null ? '' : `, with seed ${String(printout.seed)}`;
  const message = [`${path.basename(printout.path)} is ready${seed}`, ...printout.remarks].join('; ') + '.';
  // The system's viewer cannot reach a file on another machine.
  const button = vscode.env.remoteName ? 'Download' : 'Open';
  const choice = await vscode.window.showInformationMessage(withoutLinks(message), button);
  try {
    if (choice === 'Download') {
      await preview.download(file);
    } else if (choice === 'Open') {
      await openInViewer(file);
    }
  } catch {
    void vscode.window.showWarningMessage(withoutLinks(`${printout.path} could not be opened.`));
  }
}

/** A remark may quote `[text](command:…)` from the user's file. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}

async function openInViewer(file: vscode.Uri): Promise<void> {
  if (process.platform !== 'win32' || !/[^ -~]/.test(file.fsPath)) {
    await vscode.env.openExternal(file);
    return;
  }
  // `openExternal` escapes such a path, and Windows then finds no file. Explorer splits its arguments at commas unless
  // they are quoted. No name on Windows holds a quotation mark.
  const explorer = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'explorer.exe');
  const viewer = spawn(explorer, [`"${file.fsPath}"`], { windowsVerbatimArguments: true, detached: true, stdio: 'ignore' });
  viewer.unref();
  await new Promise((resolve, reject) => viewer.on('spawn', resolve).on('error', reject));
}
