import * as vscode from 'vscode';
// For a browser, the bundler takes the library's other half.
import * as lsp from 'vscode-languageclient/node';
import { nameOf } from './kinds';
import type { Machine } from './machine';
import { kinds, languageOf } from './names';
import { ask, handleApplyEdit, showDocument } from './requests';

/** The extension sends these itself, so that they work before the server has started. */
const ownMethods: string[] = [lsp.ExecuteCommandRequest.method, lsp.DidRenameFilesNotification.method];

class Client extends lsp.LanguageClient {
  override registerFeature(feature: lsp.StaticFeature | lsp.DynamicFeature<unknown>): void {
    if (!('registrationType' in feature) || !ownMethods.includes(feature.registrationType.method)) {
      super.registerFeature(feature);
    }
  }

  /** One failure would raise several pop-ups. `Server` shows one of its own, and these go to the log. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

/** A click on the server's Print asks, as the extension's own buttons do. */
function withAskingPrint<T extends { command?: vscode.Command | string }>(items: T[] | null | undefined): T[] | undefined {
  for (const item of items ?? []) {
    const owner = typeof item.command === 'object' ? item.command : item;
    if (owner.command === 'puzzle-ls.print') {
      owner.command = 'puzzle-ls.printAsking';
    }
  }
  return items ?? undefined;
}

/** The language server, which starts when it is first needed. */
export class Server {
  private starting?: Promise<Client | undefined>;
  private hasFailed = false;
  private readonly titles = new Map<lsp.ProgressToken, string>();
  private readonly workChanged = new vscode.EventEmitter<void>();
  private readonly log = vscode.window.createOutputChannel('puzzle-ls', { log: true });

  readonly onDidChangeWork = this.workChanged.event;

  constructor(
    readonly machine: Machine,
    private readonly context: vscode.ExtensionContext,
  ) {}

  /** What a job is doing. One that waits for the user is doing nothing. */
  get work(): string | undefined {
    return [...this.titles.values()].at(-1);
  }

  /** Nothing if the server is missing or has stopped, which the user has been told. */
  async client(): Promise<lsp.LanguageClient | undefined> {
    this.starting ??= this.start();
    const client = await this.starting;
    return client?.isRunning() ? client : undefined;
  }

  /** For what the user asked for by name: if the server has failed, it gets another try. */
  async demand(): Promise<lsp.LanguageClient | undefined> {
    return this.hasFailed ? this.restart() : this.client();
  }

  /** One of the server's own requests about a document. */
  async ask<T>(method: string, document: vscode.TextDocument, extra: object = {}): Promise<T | undefined> {
    const client = await this.client();
    const textDocument = client?.code2ProtocolConverter.asTextDocumentIdentifier(document);
    return (await client?.sendRequest<T | null>(method, { textDocument, ...extra }).catch(() => null)) ?? undefined;
  }

  /** One of the server's commands. Nothing if it failed, which the user has been told. */
  async run<T>(job: string, target: vscode.Uri | vscode.Uri[], options: object): Promise<T | undefined> {
    const client = await this.demand();
    const asText = (uri: vscode.Uri): string | undefined => client?.code2ProtocolConverter.asUri(uri);
    const params = { command: `puzzle-ls.${job}`, arguments: [Array.isArray(target) ? target.map(asText) : asText(target), options] };
    return (await client?.sendRequest<T | null>(lsp.ExecuteCommandRequest.method, params)) ?? undefined;
  }

  /** A file can be renamed without ever being opened, and its partner should still follow. */
  async tellOfRenames(event: vscode.FileRenameEvent): Promise<void> {
    if (this.starting ?? event.files.some(({ oldUri }) => languageOf(nameOf(oldUri)))) {
      const client = await this.client();
      await client?.sendNotification(lsp.DidRenameFilesNotification.type, client.code2ProtocolConverter.asDidRenameFilesParams(event));
    }
  }

  async restart(): Promise<lsp.LanguageClient | undefined> {
    await this.stop();
    return this.client();
  }

  async stop(): Promise<void> {
    const client = await this.starting;
    this.starting = undefined;
    await client?.dispose().catch(() => undefined);
  }

  private async start(): Promise<Client | undefined> {
    this.hasFailed = false;
    const isDebugging = [vscode.LogLevel.Trace, vscode.LogLevel.Debug].includes(this.log.logLevel);
    const { options, failure } = this.machine.server(this.context, isDebugging);
    const client = new Client('puzzle-ls', 'puzzle-ls', options, {
      documentSelector: kinds.map((kind) => ({ language: kind.id })),
      outputChannel: this.log,
      revealOutputChannelOn: lsp.RevealOutputChannelOn.Never,
      initializationOptions: () => vscode.workspace.getConfiguration('puzzle-ls'),
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: lsp.ErrorAction.Continue, handled: true }),
        closed: () => {
          this.fail('The puzzle-ls server has stopped. Restart it to check files again.');
          return { action: lsp.CloseAction.DoNotRestart, handled: true };
        },
      },
      middleware: {
        window: { showDocument },
        workspace: { handleApplyEdit },
        provideCodeLenses: async (document, token, next) => withAskingPrint(await next(document, token)),
        provideCodeActions: async (document, range, context, token, next) => withAskingPrint(await next(document, range, context, token)),
        handleWorkDoneProgress: (token, progress, next) => {
          if (progress.kind === 'begin') {
            this.titles.set(token, progress.title);
          } else if (progress.kind === 'end') {
            this.titles.delete(token);
          }
          this.workChanged.fire();
          next(token, progress);
        },
      },
    });
    client.onDidChangeState(({ oldState }) => {
      if (oldState === lsp.State.Running) {
        this.titles.clear();
        this.workChanged.fire();
      }
    });
    try {
      await client.start();
      client.onRequest(lsp.ShowMessageRequest.type, ask);
    } catch {
      this.fail(failure);
    }
    return client;
  }

  private fail(message: string): void {
    if (this.hasFailed) {
      return;
    }
    this.hasFailed = true;
    void vscode.window.showErrorMessage(message, 'Restart', 'Open Settings').then(async (choice) => {
      if (choice === 'Restart') {
        await this.restart();
      } else if (choice) {
        await vscode.commands.executeCommand('workbench.action.openSettings', 'puzzle-ls.server.path');
      }
    });
  }
}
