import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient';
import { textColumn } from './columns';
import { askCount } from './count';
import type { Server } from './server';

interface ServerAction {
  data?: { id: string };
  edit?: lsp.WorkspaceEdit;
}

/** A walkthrough may take the focus back after its button's click. */
const staysOpen = { ignoreFocusOut: true };

export async function newWordSearch(server: Server): Promise<void> {
  const title = await vscode.window.showInputBox({ ...staysOpen, title: 'New Word Search', prompt: 'Its title', value: 'Animals' });
  const [words] = (title && (await createFiles(title, { words: '' }))) || [];
  const editor = words && (await show(words));
  if (title && editor && (await applyAction(server, words, 'start-hints'))) {
    await editor.edit((edit) => {
      edit.replace(words.lineAt(0).range, `# title: ${title}`);
    });
    await words.save();
    editor.selection = new vscode.Selection(2, 0, 2, 0);
  }
}

export async function newGrid(server: Server): Promise<void> {
  const sides = (text: string): number[] => text.trim().split(/\s*[x×,\s]\s*/i).map(Number);
  const isSize = (text: string): boolean => sides(text).length === 2 && sides(text).every((side) => Number.isInteger(side) && side >= 2 && side <= 200);
  const validateInput = (text: string): string | undefined => (isSize(text) ? undefined : 'Rows, then columns, each from 2 to 200');
  const size = await vscode.window.showInputBox({ ...staysOpen, title: 'New Blank Grid', prompt: 'Rows x columns', value: '12x12', validateInput });
  const [puzzle] = (size && (await createFiles('grid', { puzzle: '', words: '' }))) || [];
  if (size && puzzle) {
    const editor = await show(puzzle);
    await editor.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), `${sides(size).join(' ')}\n`);
    });
    await applyAction(server, puzzle, 'draw-grid');
  }
}

export async function newBoard(server: Server): Promise<void> {
  const sets = [
    { label: "The course's 14 types", description: 'one of each', id: 'start-course-set' },
    { label: "The base game's 72 tiles", id: 'start-base-set' },
    { label: "Deal from the course's types…", description: 'any number, at random', deck: 'course' },
    { label: 'Deal from the base game…', description: 'some of its tiles, at random', deck: 'base' },
  ];
  const set = await vscode.window.showQuickPick(sets, { ...staysOpen, title: 'New Carcassonne Board' });
  const text = set?.deck ? await deal(server, set.deck) : '';
  const [tiles, board] = (set && text !== undefined && (await createFiles('game', { tiles: text, board: '' }))) || [];
  if (!tiles || !board) {
    return;
  }
  await show(tiles);
  if (!set?.id || (await applyAction(server, tiles, set.id))) {
    const editor = await show(board);
    await applyAction(server, board, 'start-board');
    editor.selection = new vscode.Selection(0, 0, 0, 0);
  }
}

/** The text of a random tile set. If the server refuses the number, it is asked for again. */
async function deal(server: Server, set: string): Promise<string | undefined> {
  const client = await server.demand();
  let placeholder = 'How many tiles? Choose or type a number';
  while (client?.isRunning()) {
    const count = await askCount({ title: 'Deal', placeholder, noun: 'tile', usual: [20, 10, 30, 50] });
    try {
      return count === undefined ? undefined : await client.sendRequest<string>('puzzle-ls/deal', { set, count });
    } catch (error) {
      placeholder = error instanceof Error ? error.message : placeholder;
    }
  }
  return undefined;
}

/** Files that are partners by name, under a name that none of the kinds has taken. */
async function createFiles(title: string, textsByKind: Record<string, string>): Promise<vscode.TextDocument[] | undefined> {
  const folder = await chooseFolder();
  if (!folder) {
    return undefined;
  }
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join('-').slice(0, 60) ?? 'new';
  const taken = (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase());
  let name = stem;
  for (let number = 2; taken.some((other) => other.startsWith(`${name}.`)); number++) {
    name = `${stem}-${String(number)}`;
  }
  return Promise.all(
    Object.entries(textsByKind).map(async ([kind, text]) => {
      const uri = vscode.Uri.joinPath(folder, `${name}.${kind}.txt`);
      await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
      return vscode.workspace.openTextDocument(uri);
    }),
  );
}

async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length > 0) {
    return (folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick())?.uri;
  }
  return (await vscode.window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true, title: 'Choose a folder for the new files', openLabel: 'Create them here' }))?.[0];
}

/** The starters are the server's own. It is asked directly, since VS Code's list of actions leaves their ids out. */
async function applyAction(server: Server, document: vscode.TextDocument, id: string): Promise<boolean> {
  const client = await server.demand();
  const top = { range: lsp.Range.create(0, 0, 0, 0), context: { diagnostics: [] } };
  const actions = await server.ask<ServerAction[]>(lsp.CodeActionRequest.method, document, top);
  const edit = await client?.protocol2CodeConverter.asWorkspaceEdit(actions?.find((action) => action.data?.id === id)?.edit);
  return edit !== undefined && (await vscode.workspace.applyEdit(edit)) && document.save();
}

function show(document: vscode.TextDocument): Thenable<vscode.TextEditor> {
  return vscode.window.showTextDocument(document, { viewColumn: textColumn(), preview: false });
}
