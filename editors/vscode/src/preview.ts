import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient';
import { coalesced, type Current } from './current';
import type { Cell, FromPage, ToPage } from './messages';
import type { Server } from './server';

interface Picture {
  svg?: string;
  message?: string;
  /** The grid's or board's file, which may be the current file's partner. */
  uri?: string;
  cells?: (Cell & { range: Range })[];
}

/** The server's drawing of the current file, beside its text. */
export class Preview {
  private static open?: Preview;
  private picture: Picture = {};
  private asWorksheet = false;
  private isClosed = false;
  private readonly redraw = coalesced(() => this.draw());

  static show(context: vscode.ExtensionContext, server: Server, current: Current): void {
    Preview.open ??= new Preview(context, server, current);
    Preview.open.panel.reveal(undefined, true);
  }

  private readonly panel: vscode.WebviewPanel;

  private constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly current: Current,
  ) {
    const assets = vscode.Uri.joinPath(context.extensionUri, 'dist');
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.panel = vscode.window.createWebviewPanel('puzzle-ls.preview', 'Preview', place, { enableScripts: true, localResourceRoots: [assets] });
    this.panel.webview.html = page(this.panel.webview, assets);
    const subscriptions = vscode.Disposable.from(
      current.onDidChange(this.redraw),
      vscode.window.onDidChangeTextEditorSelection(() => {
        this.markCursor();
      }),
      this.panel.webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
    );
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      subscriptions.dispose();
      Preview.open = undefined;
    });
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.type === 'show') {
      this.asWorksheet = message.worksheet;
      // The page may be new, and so blank.
      this.picture = {};
      this.redraw();
      return;
    }
    const start = this.picture.cells?.find((cell) => cell.row === message.cell.row && cell.column === message.cell.column)?.range.start;
    if (start && this.picture.uri) {
      const selection = new vscode.Range(start.line, start.character, start.line, start.character);
      await vscode.window.showTextDocument(vscode.Uri.parse(this.picture.uri), { selection, viewColumn: this.editor()?.viewColumn ?? vscode.ViewColumn.One });
    }
  }

  private async draw(): Promise<void> {
    const document = this.current.document;
    const fetched = document && (await this.server.ask<Picture>('puzzle-ls/preview', document, { worksheet: this.asWorksheet }));
    const picture = fetched ?? { message: 'Open a puzzle or a board to see it here.' };
    if (this.isClosed) {
      return;
    }
    if (picture.svg !== this.picture.svg || picture.message !== this.picture.message) {
      const hasWorksheet = document?.languageId === 'puzzle-grid' || document?.languageId === 'puzzle-words';
      this.send({ type: 'draw', svg: picture.svg, message: picture.message, hasWorksheet });
    }
    this.picture = picture;
    this.panel.title = `Preview ${document?.uri.path.split('/').at(-1) ?? ''}`;
    this.markCursor();
  }

  private markCursor(): void {
    const cursor = this.editor()?.selection.active;
    const cell = cursor && this.picture.cells?.findLast(({ range: { start } }) => start.line === cursor.line && start.character <= cursor.character);
    this.send({ type: 'cursor', cell: cell && { row: cell.row, column: cell.column } });
  }

  private editor(): vscode.TextEditor | undefined {
    const uri = this.picture.uri && vscode.Uri.parse(this.picture.uri).toString();
    return vscode.window.visibleTextEditors.find((editor) => editor.document.uri.toString() === uri);
  }

  private send(message: ToPage): void {
    void this.panel.webview.postMessage(message);
  }
}

function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = randomUUID();
  const asset = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<link rel="stylesheet" href="${asset('page.css')}">
</head>
<body>
<label hidden><input type="checkbox"> Show the worksheet</label>
<main></main>
<script nonce="${nonce}" src="${asset('page.js')}"></script>
</body>
</html>`;
}
