import * as vscode from 'vscode';

/** Each language's id, the name parts that give it, and what users call it. */
export const kinds = [
  { id: 'puzzle-grid', parts: ['puzzle', 'wordsearch'], label: 'Word search grid' },
  { id: 'puzzle-words', parts: ['words', 'wordlist'], label: 'Word list' },
  { id: 'puzzle-tiles', parts: ['tiles'], label: 'Carcassonne tiles' },
  { id: 'puzzle-board', parts: ['board'], label: 'Carcassonne board' },
];

const settled = new Set<string>();

export function isOurs(document: vscode.TextDocument): boolean {
  return kinds.some((kind) => kind.id === document.languageId);
}

/** The last part of the name that is a kind decides. The name ends in `.txt` or in that part. */
function languageOf(name: string): string {
  const parts = name.split(/\P{Alphabetic}/u);
  const index = parts.findLastIndex((part) => kinds.some((kind) => kind.parts.includes(part)));
  const kind = kinds.find((candidate) => candidate.parts.includes(parts[index] ?? ''));
  return kind && (index === parts.length - 1 || name.endsWith('.txt')) ? kind.id : 'plaintext';
}

/** The manifest's globs cannot say "the last part", so a name such as `puzzle-words.txt` is put right once. */
export async function settleLanguage(document: vscode.TextDocument): Promise<void> {
  const name = document.uri.path.split('/').at(-1)?.toLowerCase() ?? '';
  const mayBeFromGlob = kinds.some((kind) => kind.id === document.languageId && name.split(/[^a-z]/).some((part) => kind.parts.includes(part)));
  const isFirstLook = !settled.has(document.uri.toString());
  settled.add(document.uri.toString());
  if (isFirstLook && mayBeFromGlob && languageOf(name) !== document.languageId) {
    await vscode.languages.setTextDocumentLanguage(document, languageOf(name));
  }
}

export async function treatFileAs(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const choice = document && (await vscode.window.showQuickPick([...kinds, { id: 'plaintext', label: 'Plain text' }], { title: 'Treat this file as' }));
  if (choice) {
    settled.add(document.uri.toString());
    await vscode.languages.setTextDocumentLanguage(document, choice.id);
  }
}
