/** Makes one language server of several workers: one that answers requests and is started again if it dies, and one for each job. */

import { Jobs } from './jobs';
import type { Id, Platform, Rpc } from './messages';
import { messageTypes, ownId, Session } from './session';
import { type News, Thread } from './thread';

/** A text that kills the server would do so for ever. After so many tries, it waits for an edit. */
const mostRestarts = 3;
const internalError = -32603;
const fullSync = 1;
const diskChanged = { method: 'workspace/didChangeWatchedFiles', params: { changes: [] } };

export class Supervisor {
  private readonly session: Session;
  private readonly jobs: Jobs;
  private main: Thread;
  /** The methods of the client's requests that `main` has not answered. */
  private readonly pending = new Map<Id, string>();
  private restarts = 0;
  /** Messages are handled in order, though some wait for files. */
  private turn = Promise.resolve();

  constructor(platform: Platform, toClient: (message: Rpc & { jsonrpc: '2.0' }) => void) {
    this.session = new Session(platform, toClient);
    this.jobs = new Jobs(this.session);
    this.main = new Thread(platform, (news) => {
      this.hear(news);
    });
  }

  receive(message: Rpc): void {
    this.inTurn(() =>
      this.handle(message).catch((error: unknown) => {
        if (message.method && message.id !== undefined) {
          this.session.toClient({ id: message.id, error: { code: internalError, message: String(error) } });
        }
        throw error;
      }),
    );
  }

  stop(): void {
    this.jobs.stop();
    this.main.stop();
  }

  private inTurn(step: () => Promise<void>): void {
    this.turn = this.turn.then(step).catch((error: unknown) => {
      this.session.log(String(error));
    });
  }

  private async handle(message: Rpc): Promise<void> {
    const params = message.params as { id: Id; token: string; command: string; textDocument: { uri: string }; files?: { newUri: string }[] };
    switch (message.method) {
      case undefined:
        this.session.answer(message);
        return;
      case 'exit':
        this.stop();
        return;
      case 'workspace/executeCommand':
        if (params.command !== 'puzzle-ls.cancel') {
          return this.jobs.start(message);
        }
        this.jobs.cancel();
        break;
      case 'window/workDoneProgress/cancel':
        this.jobs.cancel(params.token);
        break;
      case '$/cancelRequest':
        this.jobs.cancelRequest(params.id);
        break;
      case 'textDocument/didOpen': {
        const entries = await this.session.platform.files.near(params.textDocument.uri);
        for (const thread of [this.main, ...this.jobs.threads]) {
          thread.addFiles(entries);
        }
        break;
      }
      case 'workspace/didChangeWatchedFiles':
      case 'workspace/didRenameFiles':
      case 'workspace/didDeleteFiles':
        this.main.replaceFiles(await this.session.files(params.files?.flatMap((file) => file.newUri || [])));
    }
    await this.forward(message);
  }

  private async forward(message: Rpc): Promise<void> {
    const isEdit = this.session.record(message);
    for (const thread of [this.main, ...(isEdit ? this.jobs.threads : [])]) {
      thread.send(message);
    }
    if (message.id !== undefined && message.method) {
      this.pending.set(message.id, message.method);
    }
    if (isEdit) {
      this.restarts = 0;
    }
    await this.revive();
  }

  private hear(news: News): void {
    if (news.type === 'rpc') {
      this.pass(news.message);
    } else if (news.type === 'wanted') {
      this.inTurn(async () => {
        this.main.addFiles(await this.session.platform.files.fetch(news.path));
        this.main.send(diskChanged);
      });
    } else if (news.type === 'died') {
      this.session.log(`The server stopped: ${news.reason}`);
      if (this.restarts === mostRestarts) {
        this.session.tell(messageTypes.warning, 'puzzle-ls keeps failing on this text, which is kept. It will try again after your next change.');
      }
      this.inTurn(() => this.revive());
    }
  }

  private pass(message: Rpc): void {
    if (message.method === undefined && message.id !== undefined) {
      // A whole text can be handed to another worker as it is.
      if (this.pending.get(message.id) === 'initialize' && message.result) {
        (message.result as { capabilities: { textDocumentSync: { change: number } } }).capabilities.textDocumentSync.change = fullSync;
      }
      this.pending.delete(message.id);
    }
    if (message.id !== ownId) {
      this.session.relay(this.main, message);
    }
  }

  /** The new instance is not told `initialized`, since the client has the old one's registrations. */
  private async revive(): Promise<void> {
    if (this.main.isRunning) {
      return;
    }
    for (const id of this.pending.keys()) {
      this.session.toClient({ id, error: { code: internalError, message: 'The server has stopped' } });
    }
    this.pending.clear();
    if (this.restarts++ < mostRestarts) {
      this.main = this.session.newThread(this.main.hear);
      this.main.replaceFiles(await this.session.files());
      this.session.openDocuments(this.main);
    }
  }
}
