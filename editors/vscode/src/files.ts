/** The module's files, from any of VS Code's file systems. `src/lsp/web_path.rs` has the other side of the rule for paths. */

import * as vscode from 'vscode';
import type { Entries, Entry, Files } from '../../web/src/server/messages';
import { languageOf } from './names';

/** Further files of a folder are fetched when the server asks for them. */
const mostSentUnasked = 64;
/** The server refuses a file by its size long before this. */
const mostBytes = 64 << 20;

export function pathOf({ scheme, authority, path }: vscode.Uri): string {
  return scheme === 'file' && !authority ? path : `/${scheme}:${authority}${path}`;
}

/** Also of a path that the server's program gave. `c:` is a drive. */
export function uriOf(given: string): vscode.Uri {
  const [, scheme, authority, path] = /^\/([^/:]{2,}):([^/]*)\/?(.*)/s.exec(given) ?? [];
  return scheme ? vscode.Uri.from({ scheme, authority, path: `/${path ?? ''}` }) : vscode.Uri.file(given);
}

export const files: Files = {
  near(document) {
    const uri = vscode.Uri.parse(document);
    return uri.scheme === 'untitled' || uri.query ? Promise.resolve([]) : this.fetch(pathOf(vscode.Uri.joinPath(uri, '..')));
  },

  async fetch(path): Promise<Entries> {
    const entry = await entryAt(path);
    const likely = entry && 'names' in entry ? entry.names.filter(languageOf).slice(0, mostSentUnasked) : [];
    const inside = likely.map((name) => path.replace(/\/?$/, '/') + name).map(async (each): Promise<Entries[0]> => [each, await entryAt(each)]);
    return [[path, entry], ...(await Promise.all(inside))];
  },

  async write(path, bytes) {
    await vscode.workspace.fs.writeFile(uriOf(path), bytes);
  },
};

/** What cannot be looked at is a file that cannot be read, so that nothing is written over it. */
async function entryAt(path: string): Promise<Entry> {
  const { fs } = vscode.workspace;
  const uri = uriOf(path);
  try {
    const { type, size } = await fs.stat(uri);
    if (type & vscode.FileType.Directory) {
      return { names: (await fs.readDirectory(uri)).map(([name]) => name) };
    }
    // A copy, since a small Buffer is a view of a large one, all of which a worker would be sent.
    const bytes = type & vscode.FileType.File && size <= mostBytes ? new Uint8Array(await fs.readFile(uri)) : undefined;
    return { size: bytes?.length ?? Math.max(size, 1), bytes };
  } catch (error) {
    return error instanceof vscode.FileSystemError && ['FileNotFound', 'FileNotADirectory'].includes(error.code) ? null : { size: 1 };
  }
}
