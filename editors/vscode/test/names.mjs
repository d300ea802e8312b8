import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

const table = fs.readFileSync(path.join(import.meta.dirname, '../../../tests/data/names.tsv'), 'utf8');

/** File names, each with its language or `none`. The server and the Neovim plugin are held to the same rows. */
export const names = table.trimEnd().split('\n').map((row) => {
  const [name, language] = row.split('\t');
  assert.ok(name && language, `a row lacks its name or its language: ${row}`);
  return /** @type {const} */ ([name, language]);
});
