export type Game = 'wordSearch' | 'carcassonne';

/** Each language's id, the name parts that give it, and what users call it. */
export const kinds: { id: string; game: Game; parts: string[]; label: string }[] = [
  { id: 'puzzle-grid', game: 'wordSearch', parts: ['puzzle', 'wordsearch'], label: 'Word search grid' },
  { id: 'puzzle-words', game: 'wordSearch', parts: ['words', 'wordlist'], label: 'Word list' },
  { id: 'puzzle-tiles', game: 'carcassonne', parts: ['tiles'], label: 'Carcassonne tiles' },
  { id: 'puzzle-board', game: 'carcassonne', parts: ['board'], label: 'Carcassonne board' },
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
