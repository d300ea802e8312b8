import * as vscode from 'vscode';
import { type Game, kinds, languageOf } from './names';

/** A document stays the same object when its language changes. */
const settled = new WeakSet<vscode.TextDocument>();

export function gameOf(document: vscode.TextDocument): Game | undefined {
  return kinds.find((kind) => kind.id === document.languageId)?.game;
}

export function isOurs(document: vscode.TextDocument): boolean {
  return gameOf(document) !== undefined;
}

export function nameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** The manifest's globs cannot say "the last part", so a name such as `puzzle-words.txt` is put right once. */
export async function settleLanguage(document: vscode.TextDocument): Promise<void> {
  const name = nameOf(document.uri).toLowerCase();
  const mayBeFromGlob = kinds.some((kind) => kind.id === document.languageId && name.split(/[^a-z]/).some((part) => kind.parts.includes(part)));
  const isFirstLook = !settled.has(document);
  settled.add(document);
  const language = languageOf(name) ?? 'plaintext';
  if (isFirstLook && mayBeFromGlob && language !== document.languageId && !isAssociated(document)) {
    await vscode.languages.setTextDocumentLanguage(document, language);
  }
}

/** Whether `files.associations` gave the language. Its globs ignore case, and one with no `/` is for the name alone. */
function isAssociated(document: vscode.TextDocument): boolean {
  const associations = vscode.workspace.getConfiguration('files').get<Record<string, string>>('associations', {});
  const inSmallLetters = { ...document, uri: document.uri.with({ path: document.uri.path.toLowerCase() }) };
  return Object.entries(associations).some(([glob, language]) => {
    const pattern = (glob.includes('/') ? glob : `**/${glob}`).toLowerCase();
    return vscode.languages.match({ language, pattern }, inSmallLetters) > 0;
  });
}

export async function treatFileAs(): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const choice = document && (await vscode.window.showQuickPick([...kinds, { id: 'plaintext', label: 'Plain text' }], { title: 'Treat this file as' }));
  if (choice) {
    settled.add(document);
    await vscode.languages.setTextDocumentLanguage(document, choice.id);
  }
}
