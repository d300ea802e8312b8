import * as vscode from 'vscode';
import { askCount } from './count';
import type { Preview } from './preview';
import { offer, type Printout } from './printout';
import type { Server } from './server';

interface Choices {
  versions: number;
  paper: string;
  key: boolean;
}

const papers = [
  { label: 'A4', value: 'a4' },
  { label: 'US Letter', value: 'letter' },
  { label: 'A3', value: 'a3' },
  { label: 'A5', value: 'a5' },
];

/** What the buttons do. */
export async function printAsking(server: Server, preview: Preview, document: vscode.TextDocument): Promise<Printout | undefined> {
  await server.demand();
  // A board has no choices, and nor has a puzzle that cannot be printed. The command then says why.
  const usual = await server.ask<Choices>('puzzle-ls/printChoices', document);
  const choices = usual ? await choose(usual) : {};
  return choices && print(server, preview, document, choices);
}

/** It asks nothing, since a program may be waiting for it. */
export async function print(server: Server, preview: Preview, document: vscode.TextDocument, choices: object): Promise<Printout | undefined> {
  const printout = await server.run<Printout>('print', document.uri, { ...choices, quiet: true });
  if (printout) {
    void offer(printout, server, preview);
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
  const paper = await askPaper('Print (2/3): Paper', usual.paper);
  if (paper === undefined) {
    return undefined;
  }
  const key = await pick('Print (3/3): Answer key', usual.key, [
    { label: 'With the answer key', value: true },
    { label: 'Without it', value: false },
  ]);
  return key === undefined ? undefined : { versions, paper, key };
}

/** A size such as `6x9in` comes from a setting, and is offered beside the named ones. */
export function askPaper(title: string, usual: string): Promise<string | undefined> {
  const isNamed = papers.some(({ value }) => value === usual);
  return pick(title, usual, isNamed ? papers : [{ label: usual, value: usual }, ...papers]);
}

/** The usual value comes first, so that Enter takes it. */
async function pick<T>(title: string, usual: T, items: { label: string; value: T }[]): Promise<T | undefined> {
  const ordered = items.toSorted((a, b) => Number(b.value === usual) - Number(a.value === usual));
  return (await vscode.window.showQuickPick(ordered, { title, ignoreFocusOut: true }))?.value;
}
