/** The page's end of the protocol. */

import * as lsp from 'vscode-languageserver-protocol/browser';
import { packed } from './bytes';
import { type Folder, folderPath } from './folder';
import type { Rpc } from './server/messages';
import { webWorkers } from './server/spawn';
import { Supervisor } from './server/supervisor';
import { choose, showText } from './ui/dialog';
import { sentence, withoutFileNames } from './ui/dom';
import { Progress, tell, warnForNow } from './ui/notices';

export interface OpenDocument {
  readonly uri: string;
  readonly version: number;
  applyEdits(edits: lsp.TextEdit[], origin: Origin): void;
  showDiagnostics(diagnostics: lsp.Diagnostic[]): void;
}

/** Who has changed a text. A lesson's own text comes from the `store`. */
export type Origin = 'user' | 'job' | 'control' | 'store';

const capabilities: lsp.ClientCapabilities = {
  textDocument: {
    publishDiagnostics: { versionSupport: true },
    codeAction: { dataSupport: true, codeActionLiteralSupport: { codeActionKind: { valueSet: ['', 'quickfix'] } } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
  window: { workDoneProgress: true, showMessage: {}, showDocument: { support: true } },
};

export class Client {
  readonly documents = new Map<string, OpenDocument>();
  tokenTypes: string[] = [];

  private constructor(private readonly connection: lsp.MessageConnection) {}

  static async start(folder: Folder): Promise<Client> {
    const [module, script] = await Promise.all([packed('module').arrayBuffer().then(WebAssembly.compile), packed('worker').text()]);
    const { port1: ours, port2: servers } = new MessageChannel();
    const platform = { module, spawn: webWorkers(script), files: folder, scratchFolder: folderPath, settings: () => ({}) };
    const supervisor = new Supervisor(platform, (message) => { servers.postMessage(message); });
    servers.onmessage = ({ data }: MessageEvent<Rpc>) => { supervisor.receive(data); };
    const client = new Client(lsp.createMessageConnection(new lsp.BrowserMessageReader(ours), new lsp.BrowserMessageWriter(ours)));
    client.listen(folder);
    const server = await client.request<lsp.InitializeResult>('initialize', { processId: null, rootUri: null, capabilities });
    client.tokenTypes = server.capabilities.semanticTokensProvider?.legend.tokenTypes ?? [];
    client.notify('initialized', {});
    return client;
  }

  notify(method: string, params: object): void {
    void this.connection.sendNotification(method, params);
  }

  request<T>(method: string, params: object): Promise<T> {
    return this.connection.sendRequest(method, params);
  }

  /** About a document. Nothing if there is no answer, or if the text has changed meanwhile. */
  async ask<T>(method: string, document: OpenDocument, params: object = {}): Promise<T | undefined> {
    const { uri, version } = document;
    const answer = await this.request<T | null>(method, { textDocument: { uri }, ...params }).catch(() => null);
    return document.version === version ? (answer ?? undefined) : undefined;
  }

  /** Nothing if the job failed, which the user has been told. */
  async run<T>(job: string, document: OpenDocument, options: object = {}, cancel = lsp.CancellationToken.None): Promise<T | undefined> {
    const params = { command: `puzzle-ls.${job}`, arguments: [document.uri, options] };
    return (await this.connection.sendRequest<T | null>('workspace/executeCommand', params, cancel).catch(() => null)) ?? undefined;
  }

  async perform({ edit, command }: Pick<lsp.CodeAction, 'edit' | 'command'>): Promise<void> {
    if (edit && !this.apply(edit, 'user')) {
      warnForNow('The text has changed, so nothing was applied.');
    }
    if (command) {
      await this.request('workspace/executeCommand', command);
    }
  }

  /** Only to the very texts that it was made for. */
  apply(edit: lsp.WorkspaceEdit, origin: Origin): boolean {
    const changes = (edit.documentChanges ?? []).filter((change) => lsp.TextDocumentEdit.is(change));
    if (changes.some(({ textDocument: { uri, version } }) => this.documents.get(uri)?.version !== version)) {
      return false;
    }
    for (const { textDocument, edits } of changes) {
      this.documents.get(textDocument.uri)?.applyEdits(edits as lsp.TextEdit[], origin);
    }
    return true;
  }

  cancelJobs(): Promise<void> {
    return this.request('workspace/executeCommand', { command: 'puzzle-ls.cancel' });
  }

  private listen(folder: Folder): void {
    const { connection } = this;
    const progress = new Progress(() => this.cancelJobs());
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ uri, version, diagnostics }) => {
      const document = this.documents.get(uri);
      if (document && document.version === version) {
        document.showDiagnostics(diagnostics);
      }
    });
    connection.onNotification(lsp.ShowMessageNotification.type, ({ type, message }) => {
      (type <= lsp.MessageType.Warning ? warnForNow : tell)(withoutFileNames(message));
    });
    connection.onNotification(lsp.LogMessageNotification.type, ({ message }) => { console.warn(message); });
    connection.onRequest(lsp.ApplyWorkspaceEditRequest.type, ({ edit }) => ({ applied: this.apply(edit, 'job'), failureReason: 'The text had changed' }));
    connection.onRequest(lsp.ShowMessageRequest.type, async ({ message, actions = [] }) => {
      return (await choose(sentence(withoutFileNames(message)), actions.map((action) => ({ label: action.title, value: action })))) ?? null;
    });
    connection.onRequest(lsp.ShowDocumentRequest.type, async ({ uri }) => {
      if (!this.documents.has(uri)) {
        showText('Solution', await folder.take(new URL(uri).pathname).text());
      }
      return { success: true };
    });
    connection.onRequest(lsp.WorkDoneProgressCreateRequest.type, ({ token }) => {
      const listener = connection.onProgress(lsp.WorkDoneProgress.type, token, (value) => {
        if (value.kind === 'begin') {
          progress.begin(token, value.title);
        } else if (value.kind === 'report') {
          progress.report(token, value.message);
        } else {
          progress.end(token);
          listener.dispose();
        }
      });
    });
    connection.listen();
  }
}
