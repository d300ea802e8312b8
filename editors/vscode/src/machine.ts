import type * as vscode from 'vscode';
import type { ServerOptions } from 'vscode-languageclient/node';

/** All that differs between VS Code on a desktop and in a browser. */
export interface Machine {
  /** How to start the server, and what to tell the user if that fails. */
  server(context: vscode.ExtensionContext, isDebugging: boolean): { options: ServerOptions; failure: string };
  /** A browser has none. */
  openInViewer?(file: vscode.Uri): Promise<void>;
}
