/** What passes between the extension and the preview's page. Rows and columns count from 1. */

import type { Game } from './names';

export interface Cell {
  row: number;
  column: number;
}

/** What the page keeps while it is covered, and while the window reloads. */
export interface PageState {
  worksheet: boolean;
  /** The file that it last showed. */
  uri?: string;
}

export interface Drawing {
  type: 'draw';
  svg?: string;
  message?: string;
  game?: Game;
  uri?: string;
}

export interface Download {
  type: 'download';
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type ToPage = Drawing | Download | { type: 'cursor'; cell?: Cell };

/** The ids of the page's buttons, which are also the names of their commands. */
export const buttons = ['generate', 'completeBoard', 'printAsking'] as const;

export type FromPage = { type: 'show'; worksheet: boolean } | { type: 'click'; cell: Cell } | { type: 'run'; job: (typeof buttons)[number] };
