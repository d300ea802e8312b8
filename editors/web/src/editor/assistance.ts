/** The server's hover and completion. */

import { autocompletion, type Completion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { CompletionItem, CompletionList, Hover, MarkupContent, TextEdit } from 'vscode-languageserver-protocol';
import type { Client, OpenDocument } from '../client';
import { element } from '../ui/dom';
import { toChanges, toOffset, toPosition } from './positions';

export async function explanation(client: Client, document: OpenDocument, position: object): Promise<string | undefined> {
  const hover = await client.ask<Hover>('textDocument/hover', document, { position });
  return (hover?.contents as MarkupContent | undefined)?.value;
}

export function hover(client: Client, document: OpenDocument): Extension {
  return hoverTooltip(async (view, pos) => {
    const text = await explanation(client, document, toPosition(view.state.doc, pos));
    return text ? { pos, create: () => ({ dom: element('pre', { className: 'hover' }, text) }) } : null;
  });
}

export function completion(client: Client, document: OpenDocument): Extension {
  const source = async ({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> => {
    // Unasked, a list would take the Enter that ends a word or a row.
    if (!explicit && !state.doc.lineAt(pos).text.startsWith('#')) {
      return null;
    }
    const list = await client.ask<CompletionList>('textDocument/completion', document, { position: toPosition(state.doc, pos) });
    const matches = (item: CompletionItem): boolean => {
      const typed = state.sliceDoc(toOffset(state.doc, (item.textEdit as TextEdit).range.start), pos).trim().toLowerCase();
      const label = (item.filterText ?? item.label).trim().toLowerCase();
      return label.startsWith(typed) && (explicit || label !== typed);
    };
    return list ? { from: pos, filter: false, options: list.items.filter(matches).map((item) => option(item, document)) } : null;
  };
  return autocompletion({ override: [source], icons: false });
}

function option(item: CompletionItem, document: OpenDocument): Completion {
  const { version } = document;
  return {
    label: item.label,
    detail: item.detail,
    apply(view) {
      if (document.version === version) {
        const edit = item.textEdit as TextEdit;
        const changes = view.state.changes(toChanges(view.state.doc, [edit, ...(item.additionalTextEdits ?? [])]));
        const anchor = changes.mapPos(toOffset(view.state.doc, edit.range.end), 1);
        view.dispatch({ changes, selection: { anchor }, userEvent: 'input.complete' });
      }
    },
  };
}
