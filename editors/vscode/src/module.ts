/** The server as WebAssembly, in workers. */

import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient';
import type { Platform } from '../../web/src/server/messages';
import { Supervisor } from '../../web/src/server/supervisor';
import { files, pathOf } from './files';

export const modulePath = 'server/puzzle-ls.wasm';

export async function runModule(context: vscode.ExtensionContext, workers: (script: string) => Platform['spawn']): Promise<lsp.MessageTransports> {
  const read = async (path: string): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, path)));
  const [module, script] = await Promise.all([read(modulePath).then(WebAssembly.compile), read('server/worker.js')]);
  const platform = {
    module,
    spawn: workers(new TextDecoder().decode(script)),
    files,
    scratchFolder: pathOf(context.globalStorageUri),
    settings: () => plain({ 'puzzle-ls': vscode.workspace.getConfiguration('puzzle-ls') }),
  };
  const reader = new Reader();
  return { reader, writer: new Writer(new Supervisor(platform, (message) => { reader.messages.fire(message); })) };
}

/** A worker can be sent only data, and VS Code's settings are proxies. */
function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

class Reader extends lsp.AbstractMessageReader {
  readonly messages = new vscode.EventEmitter<lsp.Message>();

  listen(hear: lsp.DataCallback): lsp.Disposable {
    return this.messages.event(hear);
  }
}

class Writer extends lsp.AbstractMessageWriter {
  constructor(private readonly supervisor: Supervisor) {
    super();
  }

  write(message: lsp.Message & object): Promise<void> {
    this.supervisor.receive(plain<object>(message));
    return Promise.resolve();
  }

  end(): void {
    this.supervisor.stop();
  }
}
