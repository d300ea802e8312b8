/** Where files open, so that they cover neither the preview nor a walkthrough. */

import * as vscode from 'vscode';

/** Where a file has a tab, even a covered one. */
export function columnOf(uri: vscode.Uri): vscode.ViewColumn | undefined {
  const isOwn = ({ input }: vscode.Tab): boolean => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(isOwn);
  return (tabs.find((tab) => tab.isActive) ?? tabs[0])?.group.viewColumn;
}

/** To the right of a file, whichever column has the focus. */
export function columnAfter(uri?: vscode.Uri): vscode.ViewColumn {
  const column = uri && columnOf(uri);
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- columns are numbered from the left
  return column ? column + 1 : vscode.ViewColumn.Beside;
}

/** The active column, or else another, that shows text or nothing. */
export function textColumn(): vscode.ViewColumn {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all].find(isForText)?.viewColumn ?? vscode.ViewColumn.Beside;
}

/** Beside the active file, unless the preview or a walkthrough has taken that room. */
export function sideColumn(): vscode.ViewColumn {
  return vscode.window.tabGroups.all.every(isForText) ? vscode.ViewColumn.Beside : textColumn();
}

function isForText({ activeTab }: vscode.TabGroup): boolean {
  return !activeTab || activeTab.input instanceof vscode.TabInputText;
}
