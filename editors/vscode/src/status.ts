import * as vscode from 'vscode';
import { coalesced } from './coalesced';
import type { Current } from './current';
import { isOurs } from './kinds';
import type { Server } from './server';

/** The status bar's item, which shows the total or the job at work. */
export function showStatus(server: Server, current: Current): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('puzzle-ls.status', vscode.StatusBarAlignment.Right, 200);
  item.name = 'Puzzle score';
  const update = coalesced(async () => {
    const document = vscode.window.activeTextEditor?.document;
    const total = !server.work && document && isOurs(document) ? await server.ask<string>('puzzle-ls/status', document) : undefined;
    item.text = server.work ? `$(sync~spin) ${server.work} $(close) Cancel` : (total ?? '');
    item.command = server.work ? 'puzzle-ls.cancel' : 'puzzle-ls.openPreview';
    item.tooltip = server.work ? 'Cancel the running job' : 'Open the preview';
    item[item.text ? 'show' : 'hide']();
  });
  update();
  return vscode.Disposable.from(item, current.onDidChange(update), server.onDidChangeWork(update));
}
