/** Between CodeMirror's offsets and the protocol's positions. Both count UTF-16 units. */

import type { Text } from '@codemirror/state';
import type { Position, Range, TextEdit } from 'vscode-languageserver-protocol';

export function toPosition(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

export function toRange(text: Text, { from, to }: { from: number; to: number }): Range {
  return { start: toPosition(text, from), end: toPosition(text, to) };
}

export function toOffset(text: Text, { line, character }: Position): number {
  if (line >= text.lines) {
    return text.length;
  }
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export function toSpan(text: Text, { start, end }: Range): { from: number; to: number } {
  return { from: toOffset(text, start), to: toOffset(text, end) };
}

export function toChanges(text: Text, edits: TextEdit[]): { from: number; to: number; insert: string }[] {
  return edits.map(({ range, newText }) => ({ ...toSpan(text, range), insert: newText }));
}
