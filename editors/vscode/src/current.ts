import * as vscode from 'vscode';
import { columnOf } from './columns';
import { gameOf, isOurs } from './kinds';
import type { Game } from './names';

/** The puzzle file that the user is working on. It stays so while the preview or a walkthrough has the focus. */
export class Current implements vscode.Disposable {
  /** The latest is last. */
  private visited: vscode.TextDocument[] = [];
  private readonly emitter = new vscode.EventEmitter<void>();
  private readonly subscriptions: vscode.Disposable[];

  /** Fires when it becomes another file, or when it or a partner may have changed. */
  readonly onDidChange = this.emitter.event;

  constructor() {
    const fire = (): void => {
      this.emitter.fire();
    };
    this.subscriptions = [
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        this.visit(editor?.document);
      }),
      vscode.workspace.onDidOpenTextDocument(fire),
      vscode.workspace.onDidCloseTextDocument(fire),
      vscode.languages.onDidChangeDiagnostics(fire),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (isOurs(event.document)) {
          fire();
        }
      }),
    ];
    for (const editor of [...vscode.window.visibleTextEditors, vscode.window.activeTextEditor]) {
      this.visit(editor?.document);
    }
  }

  get document(): vscode.TextDocument | undefined {
    return this.visited.findLast((document) => !document.isClosed && isOurs(document));
  }

  /** Any file counts, since it may be given a kind later. */
  visit(document?: vscode.TextDocument): void {
    if (document) {
      this.visited = [...this.visited.filter((other) => other !== document && !other.isClosed), document];
    }
    this.emitter.fire();
  }

  /** Goes back to the latest file of a game, and shows it. */
  async turnTo(game: Game): Promise<vscode.TextDocument | undefined> {
    const document = this.visited.findLast((other) => !other.isClosed && gameOf(other) === game);
    if (document) {
      await vscode.window.showTextDocument(document, { viewColumn: columnOf(document.uri), preview: false });
      this.visit(document);
    }
    return document;
  }

  dispose(): void {
    vscode.Disposable.from(this.emitter, ...this.subscriptions).dispose();
  }
}
