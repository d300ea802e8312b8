// Snapshots of the scopes that each grammar gives its sample. UPDATE_SNAPSHOTS=1 rewrites them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

const syntaxes = path.join(import.meta.dirname, '../../../syntaxes');
const read = (name) => fs.readFileSync(path.join(syntaxes, name), 'utf8');

await oniguruma.loadWASM(fs.readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => JSON.parse(read(`${scope.replace('source.', '')}.tmLanguage.json`)),
});

for (const language of ['puzzle-grid', 'puzzle-words', 'puzzle-tiles', 'puzzle-board']) {
  test(`the scopes of ${language}`, async () => {
    const grammar = await registry.loadGrammar(`source.${language}`);
    const lines = read(`tests/sample.${language}`).trimEnd().split('\n').flatMap((line) => {
      const tokens = grammar.tokenizeLine(line, null).tokens.filter((token) => token.scopes.length > 1);
      return [line, ...tokens.map(({ startIndex, endIndex, scopes }) => `${' '.repeat(startIndex)}${'^'.repeat(endIndex - startIndex)} ${scopes.at(-1)}`)];
    });
    const [name, actual] = [`tests/sample.${language}.snap`, `${lines.join('\n')}\n`];
    if (process.env.UPDATE_SNAPSHOTS) {
      fs.writeFileSync(path.join(syntaxes, name), actual);
    }
    assert.equal(actual, read(name));
  });
}
