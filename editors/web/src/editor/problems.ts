/** A text's diagnostics as a list below it, each with its first fixes. */

import { type CodeAction, type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver-protocol';
import type { Client, OpenDocument } from '../client';
import { button, element, marked, sentence } from '../ui/dom';

const mostProblems = 4;
const mostFixes = 3;

export function severityOf({ severity }: Diagnostic): 'error' | 'warning' | 'info' | 'hint' {
  return (['error', 'warning', 'info', 'hint'] as const)[(severity ?? DiagnosticSeverity.Error) - 1] ?? 'error';
}

export function messageOf({ message }: Diagnostic): string {
  return sentence(typeof message === 'string' ? message : message.value);
}

export class Problems {
  readonly list = element('ul', { className: 'problems', ariaLive: 'polite' });
  private shown = '';
  private fixes: CodeAction[][] = [];

  constructor(
    private readonly client: Client,
    private readonly document: OpenDocument,
    private readonly goTo: (diagnostic: Diagnostic) => void,
  ) {}

  async show(diagnostics: Diagnostic[]): Promise<void> {
    const all = diagnostics.filter((found) => severityOf(found) !== 'hint').toSorted((a, b) => (a.severity ?? 0) - (b.severity ?? 0));
    const [first, { version }] = [all.slice(0, mostProblems), this.document];
    const fixes = await Promise.all(first.map((found) => this.fixesFor(found)));
    if (version !== this.document.version) {
      return;
    }
    this.fixes = fixes;
    // A screen reader would read the same list again.
    const next = JSON.stringify([first, all.length, fixes.flat().map((fix) => fix.title)]);
    if (next !== this.shown) {
      this.shown = next;
      const rest = all.length > first.length ? [element('li', {}, `And ${String(all.length - first.length)} more.`)] : [];
      this.list.replaceChildren(...first.map((found, index) => this.item(found, index)), ...rest);
    }
  }

  private async fixesFor(found: Diagnostic): Promise<CodeAction[]> {
    const params = { range: found.range, context: { diagnostics: [found], only: ['quickfix'] } };
    const actions = (await this.client.ask<CodeAction[]>('textDocument/codeAction', this.document, params)) ?? [];
    return actions.filter((action) => action.diagnostics?.some(({ message }) => message === found.message)).slice(0, mostFixes);
  }

  private item(found: Diagnostic, index: number): HTMLElement {
    const fix = ({ title }: CodeAction, number: number): HTMLElement =>
      button(title, () => {
        this.goTo(found);
        return this.client.perform(this.fixes[index]?.[number] ?? {});
      });
    const place = button(`Line ${String(found.range.start.line + 1)}`, () => { this.goTo(found); }, 'link');
    const fixes = element('div', { className: 'buttons' }, ...(this.fixes[index] ?? []).map(fix));
    return element('li', { className: severityOf(found) }, place, ': ', ...marked(messageOf(found)), fixes);
  }
}
