import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import * as vscode from 'vscode';
import * as lsp from 'vscode-languageclient/node';
import { kinds } from './names';

const program = process.platform === 'win32' ? 'puzzle-ls.exe' : 'puzzle-ls';
const longestButton = 32;

class Client extends lsp.LanguageClient {
  /** The extension registers the server's commands itself, so that they work from the palette and before it starts. */
  override registerFeature(feature: lsp.StaticFeature | lsp.DynamicFeature<unknown>): void {
    if (!('registrationType' in feature) || feature.registrationType.method !== lsp.ExecuteCommandRequest.method) {
      super.registerFeature(feature);
    }
  }

  /** One failure would raise several pop-ups. `Server` shows one of its own, and these go to the log. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

/** The language server, which starts when it is first needed. */
export class Server {
  private starting?: Promise<Client | undefined>;
  private hasFailed = false;
  private readonly log = vscode.window.createOutputChannel('puzzle-ls', { log: true });

  constructor(private readonly context: vscode.ExtensionContext) {}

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
    const command = this.locate();
    const isDebugging = [vscode.LogLevel.Trace, vscode.LogLevel.Debug].includes(this.log.logLevel);
    const env = isDebugging ? { ...process.env, PUZZLE_LS_LOG: 'debug' } : process.env;
    const client = new Client('puzzle-ls', 'puzzle-ls', { command, args: ['serve'], options: { env } }, {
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
      middleware: { window: { showDocument } },
    });
    try {
      await client.start();
      client.onRequest(lsp.ShowMessageRequest.type, ask);
    } catch {
      this.fail(`The puzzle-ls server (${command}) could not be started. Correct or clear the setting puzzle-ls.server.path, or install the extension's package for this platform.`);
    }
    return client;
  }

  /** VS Code leaves out the setting's workspace value while the workspace is untrusted. */
  private locate(): string {
    const configured = vscode.workspace.getConfiguration('puzzle-ls').get<string>('server.path');
    const bundled = this.context.asAbsolutePath(path.join('server', program));
    return configured || (fs.existsSync(bundled) ? bundled : program);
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

/** A notification cuts its buttons short, so answers that show a list's entries go in a quick pick. */
async function ask({ message, actions = [] }: lsp.ShowMessageRequestParams): Promise<lsp.MessageActionItem | null> {
  if (actions.every((action) => action.title.length <= longestButton)) {
    return (await vscode.window.showWarningMessage(message, ...actions)) ?? null;
  }
  const items = actions.map((action) => ({ label: action.title, action }));
  return (await vscode.window.showQuickPick(items, { title: message, ignoreFocusOut: true }))?.action ?? null;
}

async function showDocument(params: lsp.ShowDocumentParams): Promise<lsp.ShowDocumentResult> {
  const uri = vscode.Uri.parse(params.uri);
  if (!params.external) {
    const shown = vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri.toString());
    // Beside the file that it came from, unless it would cover the preview there.
    const hasPreview = vscode.window.tabGroups.all.some((group) => group.activeTab?.input instanceof vscode.TabInputWebview);
    const free = hasPreview ? vscode.window.visibleTextEditors[0]?.viewColumn : vscode.ViewColumn.Beside;
    await vscode.window.showTextDocument(uri, { viewColumn: shown?.viewColumn ?? free, preview: false });
  } else if (vscode.env.remoteName) {
    // The system's viewer cannot reach a file on another machine, but the explorer can download it.
    await vscode.commands.executeCommand('revealInExplorer', uri);
  } else if (process.platform === 'win32' && /[^ -~]/.test(uri.fsPath)) {
    // `openExternal` escapes such a path, and Windows then finds no file.
    openWithExplorer(uri.fsPath);
  } else {
    return { success: await vscode.env.openExternal(uri) };
  }
  return { success: true };
}

/** Explorer splits its arguments at commas unless they are quoted. No name on Windows holds a quotation mark. */
function openWithExplorer(file: string): void {
  const explorer = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'explorer.exe');
  spawn(explorer, [`"${file}"`], { windowsVerbatimArguments: true, detached: true, stdio: 'ignore' })
    .on('error', () => void vscode.window.showWarningMessage(`${file} is saved, but could not be opened.`))
    .unref();
}
