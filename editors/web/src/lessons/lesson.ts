/** A lesson, and the JSON in which the store and a link hold it. `docs/browser.md` describes the format. */

export type Game = 'wordSearch' | 'carcassonne';

export interface Lesson {
  game: Game;
  /** The words or the tiles. */
  list: string;
  /** The grid or the board. */
  grid: string;
  /** Whether the grid is kept in step with the words. */
  follows: boolean;
  /** The words that the grid was made for, while it lags behind. */
  madeFor?: string;
}

export const formatVersion = 1;
export const mostCharacters = 2_000_000;
export const tooLong = 'this page takes texts of up to 2 MB, and the command line larger ones';

export type Unreadable = 'newer' | 'damaged';

export function toJson(lesson: Lesson, extra: object = {}): string {
  const { game, list, grid, follows, madeFor } = lesson;
  return JSON.stringify({ version: formatVersion, game, list, grid, follows, madeFor, ...extra });
}

export function fromJson(json: string): (Lesson & Record<string, unknown>) | Unreadable {
  let fields: Record<string, unknown>;
  try {
    fields = { ...(JSON.parse(json) as object) };
  } catch {
    return 'damaged';
  }
  const { version, game, list, grid, follows, madeFor } = fields;
  if (typeof version === 'number' && version > formatVersion) {
    return 'newer';
  }
  const isText = (text: unknown): text is string => typeof text === 'string' && text.length <= mostCharacters;
  if (version !== formatVersion || (game !== 'wordSearch' && game !== 'carcassonne') || !isText(list) || !isText(grid)) {
    return 'damaged';
  }
  return { ...fields, game, list, grid, follows: follows === true, madeFor: isText(madeFor) ? madeFor : undefined };
}

export function blank(game: Game): Lesson {
  return { game, list: '', grid: '', follows: game === 'wordSearch' };
}

export function example(game: Game): Lesson {
  if (game === 'wordSearch') {
    return { ...blank(game), list: 'badger\ndolphin\nelephant\nflamingo\ngiraffe\notter\npenguin\nrabbit\ntiger\nzebra' };
  }
  const list = 'CCCCS\nCPPP x3\nCRRP x3\nPCCP x3\nRPRP x2\nPPRR x2\nPRRR x2\nPPRPT x2\nPPPPT\n';
  return { ...blank(game), list, grid: '.     PPCP  .\nPCPP  CCCCS PPCC\n' };
}
