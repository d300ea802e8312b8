/** The form's options are lines above the words. A list that is pasted over everything keeps them, unless it has its own. */

import { EditorState } from '@codemirror/state';

/** These say how the old list was read. */
const ofReading = /^# *(list|separator|columns|header) *:.*\n/gim;

export const keepOptions = EditorState.transactionFilter.of((transaction) => {
  const { startState, newDoc } = transaction;
  const { from, to } = startState.selection.main;
  if (!transaction.isUserEvent('input.paste') || to - from < startState.doc.length || newDoc.sliceString(0, 1) === '#') {
    return transaction;
  }
  const options = /^(#.*\n)*/.exec(startState.doc.toString())?.[0].replace(ofReading, '');
  return [transaction, { changes: { from: 0, insert: options }, sequential: true }];
});
