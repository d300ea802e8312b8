import { spawn } from 'node:child_process';
import * as path from 'node:path';
import * as vscode from 'vscode';
import { askCount } from './count';
import type { Preview } from './preview';
import type { Server } from './server';

interface Choices {
  versions: number;
  paper: string;
  key: boolean;
}

interface Printout {
  path: string;
  remarks: string[];
}

/** What the buttons do. */
export async function printAsking(server: Server, preview: Preview, document: vscode.TextDocument): Promise<Printout | undefined> {
  await server.demand();
  // A board has no choices, and nor has a puzzle that cannot be printed. The command then says why.
  const usual = await server.ask<Choices>('puzzle-ls/printChoices', document);
  const choices = usual ? await choose(usual) : {};
  return choices && print(server, preview, document, choices);
}

/** It asks nothing, since a program may be waiting for it. */
export async function print(server: Server, preview: Preview, document: vscode.TextDocument, choices: Partial<Choices>): Promise<Printout | undefined> {
  const printout = await server.run<Printout>('print', document, { ...choices, quiet: true });
  if (printout) {
    void offer(printout, preview);
  }
  return printout;
}

async function choose(usual: Choices): Promise<Choices | undefined> {
  const versions = await askCount({
    title: 'Print (1/3): Versions',
    placeholder: 'How many different grids of these words? Choose or type a number',
    noun: 'version',
    usual: [usual.versions, 1, 2, 4, 30],
  });
  if (versions === undefined) {
    return undefined;
  }
  const paper = await pick('Print (2/3): Paper', usual.paper, [
    { label: 'A4', value: 'a4' },
    { label: 'US Letter', value: 'letter' },
  ]);
  if (paper === undefined) {
    return undefined;
  }
  const key = await pick('Print (3/3): Answer key', usual.key, [
    { label: 'With the answer key', value: true },
    { label: 'Without it', value: false },
  ]);
  return key === undefined ? undefined : { versions, paper, key };
}

/** The usual value comes first, so that Enter takes it. */
async function pick<T>(title: string, usual: T, items: { label: string; value: T }[]): Promise<T | undefined> {
  const ordered = items.toSorted((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return (await vscode.window.showQuickPick(ordered, { title, ignoreFocusOut: true }))?.value;
}

async function offer(printout: Printout, preview: Preview): Promise<void> {
  const file = vscode.Uri.file(printout.path);
  const message = [`${path.basename(printout.path)} is ready to print`, ...printout.remarks].join('; ') + '.';
  // The system's viewer cannot reach a file on another machine.
  const button = vscode.env.remoteName ? 'Download' : 'Open';
  const choice = await vscode.window.showInformationMessage(message, button);
  try {
    if (choice === 'Download') {
      await preview.download(file);
    } else if (choice === 'Open') {
      await openInViewer(file);
    }
  } catch {
    void vscode.window.showWarningMessage(`${printout.path} could not be opened.`);
  }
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
