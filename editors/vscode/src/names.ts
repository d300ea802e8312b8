/** Each language's id, the name parts that give it, and what users call it. */
export const kinds = [
  { id: 'puzzle-grid', parts: ['puzzle', 'wordsearch'], label: 'Word search grid' },
  { id: 'puzzle-words', parts: ['words', 'wordlist'], label: 'Word list' },
  { id: 'puzzle-tiles', parts: ['tiles'], label: 'Carcassonne tiles' },
  { id: 'puzzle-board', parts: ['board'], label: 'Carcassonne board' },
];

/** The last part of the name that is a kind decides. The name ends in `.txt` or in that part. */
export function languageOf(given: string): string | undefined {
  // A name that was made on a Mac may have `é` as two characters.
  const name = given.normalize('NFC').toLowerCase();
  const parts = name.split(/\P{Alphabetic}/u);
  const index = parts.findLastIndex((part) => kinds.some((kind) => kind.parts.includes(part)));
  const kind = kinds.find((candidate) => candidate.parts.includes(parts[index] ?? ''));
  return index === parts.length - 1 || name.endsWith('.txt') ? kind?.id : undefined;
}
