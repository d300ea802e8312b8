import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { transform } from 'esbuild';
import { names } from './names.mjs';

const { code } = await transform(fs.readFileSync(path.join(import.meta.dirname, '../src/names.ts')), { loader: 'ts' });
/** @type {{ languageOf: (name: string) => string | undefined }} */
const { languageOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

for (const form of ['NFC', 'NFD']) {
  test(`names in ${form} give languages`, () => {
    assert.deepEqual(names.map(([name]) => [name, languageOf(name.normalize(form)) ?? 'none']), names);
  });
}
