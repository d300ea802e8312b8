/** The extension's entry in a browser, as on vscode.dev. */

import type * as vscode from 'vscode';
import { webWorkers } from '../../web/src/server/spawn';
import { activateOn } from './extension';
import { runModule } from './module';

export { deactivate } from './extension';

export function activate(context: vscode.ExtensionContext): void {
  const failure = 'The puzzle-ls server could not be started. It needs the portable package of the extension, and a browser from 2023 or later.';
  activateOn({ server: () => ({ options: () => runModule(context, webWorkers), failure }) }, context);
}
