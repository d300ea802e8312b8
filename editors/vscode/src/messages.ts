/** What passes between the extension and the preview's page. Rows and columns count from 1. */

export interface Cell {
  row: number;
  column: number;
}

export type ToPage = { type: 'draw'; svg?: string; message?: string; hasWorksheet: boolean } | { type: 'cursor'; cell?: Cell };

export type FromPage = { type: 'show'; worksheet: boolean } | { type: 'click'; cell: Cell };
