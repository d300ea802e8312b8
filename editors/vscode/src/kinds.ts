import * as vscode from 'vscode';
import { kinds, languageOf } from './names';

const settled = new Set<string>();

export function isOurs(document: vscode.TextDocument): boolean {
  return kinds.some((kind) => kind.id === document.languageId);
}

/** The manifest's globs cannot say "the last part", so a name such as `puzzle-words.txt` is put right once. */
export async function settleLanguage(document: vscode.TextDocument): Promise<void> {
  const name = document.uri.path.split('/').at(-1)?.toLowerCase() ?? '';
  const mayBeFromGlob = kinds.some((kind) => kind.id === document.languageId && name.split(/[^a-z]/).some((part) => kind.parts.includes(part)));
  const isFirstLook = !settled.has(document.uri.toString());
  settled.add(document.uri.toString());
  const language = languageOf(name) ?? 'plaintext';
  if (isFirstLook && mayBeFromGlob && language !== document.languageId) {
    await vscode.languages.setTextDocumentLanguage(document, language);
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
