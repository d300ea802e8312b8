/** The module's files, from any of VS Code's file systems. `src/lsp/uri.rs` has the other side of the rule for paths. */

import * as vscode from 'vscode';
import type { Entries, Entry, Files } from '../../web/src/server/messages';
import { languageOf } from './names';

/** Further files of a folder are fetched when the server asks for them. */
const mostSentUnasked = 200;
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

async function entryAt(path: string): Promise<Entry> {
  const { fs } = vscode.workspace;
  const uri = uriOf(path);
  const nothing = (): undefined => undefined;
  const stat = await fs.stat(uri).then(undefined, nothing);
  if (!stat) {
    return null;
  }
  if (stat.type & vscode.FileType.Directory) {
    return { names: (await fs.readDirectory(uri).then(undefined, nothing))?.map(([name]) => name) ?? [] };
  }
  const isReadable = stat.type & vscode.FileType.File && stat.size <= mostBytes;
  const bytes = isReadable ? await fs.readFile(uri).then(undefined, nothing) : undefined;
  // A copy, since a small Buffer is a view of a large one, all of which a worker would be sent.
  return { size: bytes?.length ?? stat.size, bytes: bytes && new Uint8Array(bytes) };
}
