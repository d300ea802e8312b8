import * as vscode from 'vscode';
import { isOurs } from './kinds';

/** The puzzle file that the user is working on. It stays so while the preview or a walkthrough has the focus. */
export class Current implements vscode.Disposable {
  private last?: vscode.TextDocument;
  private readonly emitter = new vscode.EventEmitter<void>();
  private readonly subscriptions: vscode.Disposable[];

  /** Fires when it becomes another file, or when it or a partner may have changed. */
  readonly onDidChange = this.emitter.event;

  constructor() {
    const fire = (): void => {
      this.emitter.fire();
    };
    this.subscriptions = [
      vscode.window.onDidChangeActiveTextEditor(fire),
      vscode.workspace.onDidOpenTextDocument(fire),
      vscode.languages.onDidChangeDiagnostics(fire),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (isOurs(event.document)) {
          fire();
        }
      }),
    ];
  }

  get document(): vscode.TextDocument | undefined {
    const active = vscode.window.activeTextEditor?.document;
    if (active && isOurs(active)) {
      this.last = active;
    }
    return this.last && !this.last.isClosed && isOurs(this.last) ? this.last : undefined;
  }

  dispose(): void {
    vscode.Disposable.from(this.emitter, ...this.subscriptions).dispose();
  }
}

/** Wraps an update so that calls during a run lead to one more run, not to a queue. */
export function coalesced(update: () => Promise<void>): () => void {
  let calls = 0;
  const run = async (): Promise<void> => {
    while (calls > 0) {
      const served = calls;
      await update().catch(console.error);
      calls -= served;
    }
  };
  return () => {
    if (calls++ === 0) {
      void run();
    }
  };
}
