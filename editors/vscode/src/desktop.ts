/** The extension's entry under Node.js. It runs the server's program, or the module where there is none. */

import { spawn, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import type { Platform } from '../../web/src/server/messages';
import { activateOn } from './extension';
import type { Machine } from './machine';
import { modulePath, runModule } from './module';

export { deactivate } from './extension';

const program = process.platform === 'win32' ? 'puzzle-ls.exe' : 'puzzle-ls';

export function activate(context: vscode.ExtensionContext): void {
  activateOn({ server, openInViewer }, context);
}

function server(context: vscode.ExtensionContext, isDebugging: boolean): ReturnType<Machine['server']> {
  const command = locate(context);
  const env = isDebugging ? { ...process.env, PUZZLE_LS_LOG: 'debug' } : process.env;
  return {
    options: command ? { command, args: ['serve'], options: { env } } : () => runModule(context, threads),
    failure: `The puzzle-ls server (${command ?? modulePath}) could not be started. Correct or clear the setting puzzle-ls.server.path, or install the extension's package for this platform.`,
  };
}

/** VS Code leaves out the setting's workspace value while the workspace is untrusted. */
function locate(context: vscode.ExtensionContext): string | undefined {
  const configured = vscode.workspace.getConfiguration('puzzle-ls').get<string>('server.path');
  const bundled = context.asAbsolutePath(path.join('server', program));
  if (configured || fs.existsSync(bundled)) {
    return configured || bundled;
  }
  const needsModule = fs.existsSync(context.asAbsolutePath(modulePath)) && spawnSync(program, ['--version'], { timeout: 3000 }).error;
  return needsModule ? undefined : program;
}

function threads(script: string): Platform['spawn'] {
  return (hear) =>
    new Worker(`const self = require('node:worker_threads').parentPort; ${script}`, { eval: true })
      .on('message', hear)
      .on('error', (error) => {
        hear({ type: 'died', reason: error.message });
      });
}

async function openInViewer(file: vscode.Uri): Promise<void> {
  if (process.platform !== 'win32' || !/[^ -~]/.test(file.fsPath)) {
    await vscode.env.openExternal(file);
    return;
  }
  // `openExternal` escapes such a path, and Windows then finds no file. Explorer splits its arguments at commas unless
  // they are quoted. No name on Windows holds a quotation mark.
  const explorer = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'explorer.exe');
  const viewer = spawn(explorer, [`"${file.fsPath}"`], { windowsVerbatimArguments: true, detached: true, stdio: 'ignore' });
  viewer.unref();
  await new Promise((resolve, reject) => viewer.on('spawn', resolve).on('error', reject));
}
