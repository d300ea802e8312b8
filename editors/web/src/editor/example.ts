/** An example gives way to what is pasted, until the user has typed in it. Settings that the controls added above it stay. */

import { type EditorState, type Extension, StateField } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { originOf } from './origin';

/** Where the example starts. It runs to the end of the text. */
const start = StateField.define<number | undefined>({
  create: () => 0,
  update(at, transaction) {
    const isKept = !transaction.docChanged || originOf(transaction) === 'control';
    return at !== undefined && isKept ? transaction.changes.mapPos(at, 1) : undefined;
  },
});

export function holdsExample(state: EditorState): boolean {
  return state.field(start, false) !== undefined;
}

export function selectExample(view: EditorView): void {
  const anchor = view.state.field(start, false);
  if (anchor !== undefined) {
    view.dispatch({ selection: { anchor, head: view.state.doc.length } });
  }
}

export const example: Extension = [start, EditorView.domEventObservers({ paste: (_, view) => { selectExample(view); } })];
