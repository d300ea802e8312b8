/** The server's inlay hints and semantic tokens. */

import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { InlayHint, SemanticTokens } from 'vscode-languageserver-protocol';
import type { Client, OpenDocument } from '../client';
import { element } from '../ui/dom';
import { toOffset, toRange } from './positions';

const replace = StateEffect.define<DecorationSet>();

/** They move with the text until the next ones come. */
export const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(replace))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

class Hint extends WidgetType {
  constructor(private readonly hint: InlayHint) {
    super();
  }

  override eq(other: Hint): boolean {
    return other.hint.label === this.hint.label;
  }

  /** A screen reader would read it as part of the word. */
  toDOM(): HTMLElement {
    const { label, tooltip = '' } = this.hint as { label: string; tooltip?: string };
    return element('span', { className: 'hint', title: tooltip, ariaHidden: 'true' }, label);
  }
}

export async function decorate(client: Client, document: OpenDocument, view: EditorView): Promise<void> {
  const text = view.state.doc;
  const range = toRange(text, view.viewport);
  const [hints, tokens] = await Promise.all([
    client.ask<InlayHint[]>('textDocument/inlayHint', document, { range }),
    client.ask<SemanticTokens>('textDocument/semanticTokens/range', document, { range }),
  ]);
  if (view.state.doc === text) {
    const widgets = (hints ?? []).map((hint) => Decoration.widget({ widget: new Hint(hint), side: 1 }).range(toOffset(text, hint.position)));
    view.dispatch({ effects: replace.of(Decoration.set([...widgets, ...marks(text, tokens?.data ?? [], client.tokenTypes)], true)) });
  }
}

function marks(text: Text, data: number[], types: string[]): Range<Decoration>[] {
  const all = [];
  let [line, character] = [0, 0];
  for (let index = 0; index < data.length; index += 5) {
    const [down = 0, across = 0, length = 0, type = 0, isComplete = 0] = data.slice(index, index + 5);
    [line, character] = [line + down, (down ? 0 : character) + across];
    const from = toOffset(text, { line, character });
    all.push(Decoration.mark({ class: `token-${types[type] ?? ''}${isComplete ? ' complete' : ''}` }).range(from, from + length));
  }
  return all;
}
