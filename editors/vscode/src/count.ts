import * as vscode from 'vscode';

interface Question {
  title: string;
  placeholder: string;
  /** What is counted, in the singular. */
  noun: string;
  /** The first is the one that Enter takes. */
  usual: number[];
}

/** A number that is clicked or typed. */
export async function askCount({ title, placeholder, noun, usual }: Question): Promise<number | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { count: number }>();
  const offer = (typed: string): void => {
    const counts = /^[1-9]\d{0,8}$/.test(typed) ? [Number(typed)] : [...new Set(usual)];
    picker.items = counts.map((count) => ({ count, label: `${String(count)} ${noun}${count === 1 ? '' : 's'}` }));
  };
  Object.assign(picker, { title, placeholder, ignoreFocusOut: true });
  picker.onDidChangeValue(offer);
  offer('');
  const count = await new Promise<number | undefined>((resolve) => {
    picker.onDidAccept(() => {
      if (picker.selectedItems[0]) {
        resolve(picker.selectedItems[0].count);
      }
    });
    picker.onDidHide(() => {
      resolve(undefined);
    });
    picker.show();
  });
  picker.dispose();
  return count;
}
