import type { Entries, Id, Platform, Rpc } from './messages';
import { type News, Thread } from './thread';

interface Item {
  uri: string;
  languageId: string;
  version: number;
  text: string;
}

export const messageTypes = { error: 1, warning: 2, info: 3 };

/** The id of the requests that are not the client's. */
export const ownId = 'supervisor';

/** All that the client has said, so that another instance of the server can take it up. */
export class Session {
  private initialize?: Rpc;
  private readonly documents = new Map<string, Item>();
  /** The instances' requests to the client, by the ids that it knows them by. */
  private readonly asked = new Map<Id, { thread: Thread; id: Id }>();
  private lastId = 0;

  constructor(
    readonly platform: Platform,
    private readonly post: (message: Rpc & { jsonrpc: '2.0' }) => void,
  ) {}

  /** Says whether the message changes a document. Each change is a whole text. */
  record(message: Rpc): boolean {
    const params = message.params as { textDocument: Item; contentChanges: { text: string }[] };
    switch (message.method) {
      case 'initialize':
        this.initialize = message;
        return false;
      case 'textDocument/didOpen':
        this.documents.set(params.textDocument.uri, params.textDocument);
        return true;
      case 'textDocument/didChange': {
        const [old, change] = [this.documents.get(params.textDocument.uri), params.contentChanges.at(-1)];
        if (old && change) {
          this.documents.set(old.uri, { ...old, version: params.textDocument.version, text: change.text });
        }
        return true;
      }
      case 'textDocument/didClose':
        return this.documents.delete(params.textDocument.uri);
      default:
        return false;
    }
  }

  /** One that has been initialized as the first was. */
  newThread(hear: (news: News) => void): Thread {
    const thread = new Thread(this.platform, hear);
    thread.send({ ...this.initialize, id: ownId });
    return thread;
  }

  /** The folders of the open documents and of these, as they are now. */
  async files(others: string[] = []): Promise<Entries> {
    const byFolder = new Map([...this.documents.keys(), ...others].map((uri) => [uri.replace(/[^/]*$/, ''), uri]));
    return (await Promise.all([...byFolder.values()].map((uri) => this.platform.files.near(uri)))).flat();
  }

  openDocuments(thread: Thread): void {
    thread.send({ method: 'workspace/didChangeConfiguration', params: { settings: this.platform.settings() } });
    for (const textDocument of this.documents.values()) {
      thread.send({ method: 'textDocument/didOpen', params: { textDocument } });
    }
  }

  closeDocuments(thread: Thread): void {
    for (const uri of this.documents.keys()) {
      thread.send({ method: 'textDocument/didClose', params: { textDocument: { uri } } });
    }
  }

  toClient(message: Rpc): void {
    this.post({ jsonrpc: '2.0', ...message });
  }

  /** Passes an instance's message on. The instances number their requests alike, so each gets a new id. */
  relay(thread: Thread, message: Rpc): void {
    if (message.method === undefined || message.id === undefined) {
      this.toClient(message);
      return;
    }
    this.asked.set(++this.lastId, { thread, id: message.id });
    this.toClient({ ...message, id: this.lastId });
  }

  /** Takes the client's answer to the instance that asked. */
  answer(response: Rpc): void {
    const request = this.asked.get(response.id ?? ownId);
    this.asked.delete(response.id ?? ownId);
    request?.thread.send({ ...response, id: request.id });
  }

  tell(type: number, message: string): void {
    this.toClient({ method: 'window/showMessage', params: { type, message } });
  }

  log(message: string): void {
    this.toClient({ method: 'window/logMessage', params: { type: messageTypes.error, message } });
  }
}
