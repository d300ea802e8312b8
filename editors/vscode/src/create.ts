import * as vscode from 'vscode';
import type { Server } from './server';

export async function newWordSearch(server: Server): Promise<void> {
  const title = await vscode.window.showInputBox({ title: 'New Word Search', prompt: 'Its title', value: 'Animals' });
  const [words] = (title && (await createFiles(title, ['words']))) || [];
  if (title && words && (await applyAction(server, words, 'Start with words and hints'))) {
    const editor = await vscode.window.showTextDocument(words);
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
  const size = await vscode.window.showInputBox({ title: 'New Blank Grid', prompt: 'Rows x columns', value: '12x12', validateInput });
  const [puzzle] = (size && (await createFiles('grid', ['puzzle', 'words']))) || [];
  if (size && puzzle) {
    const editor = await vscode.window.showTextDocument(puzzle);
    await editor.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), `${sides(size).join(' ')}\n`);
    });
    await applyAction(server, puzzle, 'Draw the open cells');
  }
}

export async function newBoard(server: Server): Promise<void> {
  const set = await vscode.window.showQuickPick(["The course's 14 types", "The base game's 72 tiles"], { title: 'New Carcassonne Board' });
  const [tiles, board] = (set && (await createFiles('game', ['tiles', 'board']))) || [];
  if (set && tiles && board && (await applyAction(server, tiles, `Start with t${set.slice(1)}`))) {
    await applyAction(server, board, 'Start with an empty');
  }
}

/** Empty files that are partners by name, under a name that none of the kinds has taken. */
async function createFiles(title: string, kinds: string[]): Promise<vscode.TextDocument[] | undefined> {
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
    kinds.map(async (kind) => {
      const uri = vscode.Uri.joinPath(folder, `${name}.${kind}.txt`);
      await vscode.workspace.fs.writeFile(uri, new Uint8Array());
      return vscode.workspace.openTextDocument(uri);
    }),
  );
}

async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length > 0) {
    return (folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick())?.uri;
  }
  return (await vscode.window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true, openLabel: 'Create it here' }))?.[0];
}

/** The starters are the server's own, so they are fetched as its code actions. */
async function applyAction(server: Server, document: vscode.TextDocument, title: string): Promise<boolean> {
  await vscode.window.showTextDocument(document, { preview: false });
  await server.demand();
  const actions = await vscode.commands.executeCommand<vscode.CodeAction[]>('vscode.executeCodeActionProvider', document.uri, new vscode.Range(0, 0, 0, 0));
  const edit = actions.find((action) => action.title.startsWith(title))?.edit;
  return edit !== undefined && (await vscode.workspace.applyEdit(edit)) && document.save();
}
