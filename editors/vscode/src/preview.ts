import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient';
import { coalesced } from './coalesced';
import { columnAfter, columnOf, textColumn } from './columns';
import type { Current } from './current';
import { gameOf, nameOf } from './kinds';
import type { Cell, Download, Drawing, FromPage, PageState, ToPage } from './messages';
import type { Server } from './server';

interface Picture {
  svg?: string;
  message?: string;
  /** The grid's or board's file, which may be the current file's partner. */
  uri?: string;
  cells?: (Cell & { range: Range })[];
}

/** A page lasts until its panel is covered or closed. */
interface Page {
  worksheet: boolean;
  drawn?: Drawing;
}

/** The server's drawing of the current file, beside its text. There is one panel at most. */
export class Preview implements vscode.WebviewPanelSerializer<Partial<PageState> | undefined> {
  static readonly viewType = 'puzzle-ls.preview';

  private panel?: vscode.WebviewPanel;
  private page?: Page;
  private picture: Picture = {};
  private downloads: Download[] = [];
  private readonly redraw = coalesced(() => this.draw());

  constructor(
    private readonly assets: vscode.Uri,
    private readonly server: Server,
    private readonly current: Current,
  ) {}

  show(): void {
    if (this.panel) {
      this.panel.reveal(undefined, true);
    } else {
      const viewColumn = columnAfter(this.current.document?.uri);
      this.adopt(vscode.window.createWebviewPanel(Preview.viewType, 'Preview', { viewColumn, preserveFocus: true }));
    }
  }

  /** Extensions have no download of their own, but a page runs on the user's machine and may save a file there. */
  async download(file: vscode.Uri): Promise<void> {
    this.downloads.push({ type: 'download', name: nameOf(file), bytes: new Uint8Array(await vscode.workspace.fs.readFile(file)) });
    this.show();
    this.sendDownloads();
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state?: Partial<PageState>): Promise<void> {
    // A covered panel comes back only when it is shown, and another may have been opened by then.
    this.panel?.dispose();
    this.adopt(panel);
    if (state?.uri && !vscode.window.activeTextEditor) {
      this.current.visit(await vscode.workspace.openTextDocument(vscode.Uri.parse(state.uri)).then(undefined, () => undefined));
    }
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.webview.options = { enableScripts: true, localResourceRoots: [this.assets] };
    panel.webview.html = html(panel.webview, this.assets);
    const subscriptions = vscode.Disposable.from(
      this.current.onDidChange(this.redraw),
      vscode.window.onDidChangeTextEditorSelection(() => {
        this.markCursor();
      }),
      panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
      panel.onDidChangeViewState(() => {
        this.page = panel.visible ? this.page : undefined;
      }),
    );
    panel.onDidDispose(() => {
      subscriptions.dispose();
      this.panel = this.page = undefined;
    });
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.type === 'show') {
      this.page = { worksheet: message.worksheet };
      this.redraw();
      this.sendDownloads();
    } else if (message.type === 'run') {
      await vscode.commands.executeCommand(`puzzle-ls.${message.job}`);
    } else {
      await this.goTo(message.cell);
    }
  }

  private async goTo({ row, column }: Cell): Promise<void> {
    const start = this.picture.cells?.find((cell) => cell.row === row && cell.column === column)?.range.start;
    if (start && this.picture.uri) {
      const uri = vscode.Uri.parse(this.picture.uri);
      const selection = new vscode.Range(start.line, start.character, start.line, start.character);
      await vscode.window.showTextDocument(uri, { selection, viewColumn: columnOf(uri) ?? textColumn() });
    }
  }

  private async draw(): Promise<void> {
    const [document, page] = [this.current.document, this.page];
    if (!page) {
      return;
    }
    const fetched = document && (await this.server.ask<Picture>('puzzle-ls/preview', document, { worksheet: page.worksheet }));
    if (!this.panel) {
      return;
    }
    this.picture = fetched ?? { message: 'Open a puzzle or a board to see it here.' };
    const { svg, message } = this.picture;
    const drawing: Drawing = { type: 'draw', svg, message, game: document && gameOf(document), uri: document?.uri.toString() };
    if (JSON.stringify(drawing) !== JSON.stringify(page.drawn)) {
      page.drawn = drawing;
      this.send(drawing);
    }
    this.panel.title = document ? `Preview ${nameOf(document.uri)}` : 'Preview';
    this.markCursor();
  }

  private markCursor(): void {
    const uri = this.picture.uri && vscode.Uri.parse(this.picture.uri).toString();
    const cursor = vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri)?.selection.active;
    const cell = cursor && this.picture.cells?.findLast(({ range: { start } }) => start.line === cursor.line && start.character <= cursor.character);
    this.send({ type: 'cursor', cell: cell && { row: cell.row, column: cell.column } });
  }

  private sendDownloads(): void {
    for (const download of this.page ? this.downloads.splice(0) : []) {
      this.send(download);
    }
  }

  private send(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }
}

function html(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<link rel="stylesheet" href="${asset('page.css')}">
</head>
<body>
<nav>
<button hidden data-games="wordSearch" id="generate">Generate</button>
<button hidden data-games="carcassonne" id="completeBoard">Complete</button>
<button hidden data-games="wordSearch carcassonne" id="printAsking">Print</button>
<label hidden data-games="wordSearch"><input type="checkbox"> Show the worksheet</label>
</nav>
<main></main>
<script nonce="${nonce}" src="${asset('page.js')}"></script>
</body>
</html>`;
}
