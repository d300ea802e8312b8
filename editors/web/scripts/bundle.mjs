// Puts the server's module, the scripts, the styles and the licences into one HTML file. `../build` runs it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { crates, notices, npmPackages } from '../../vscode/scripts/licences.mjs';

process.chdir(path.join(import.meta.dirname, '..'));
const root = path.resolve('../..');

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(file, 'utf8');
/** @type {(data: string | Buffer) => string} */
const packed = (data) => gzipSync(data, { level: 9 }).toString('base64');

const entryPoints = { page: 'src/main.ts', style: 'src/page.css', worker: 'src/server/worker.ts' };
await build({ entryPoints, bundle: true, minify: true, outdir: 'dist', target: ['chrome111', 'firefox119', 'safari16.4'] });

const own = ['LICENSE-MIT', 'LICENSE-APACHE', 'NOTICE'].map((name) => read(path.join(root, name)));
const script = read('dist/page.js');
/** @type {Record<string, string>} */
const parts = {
  hash: createHash('sha256').update(script).digest('base64'),
  icon: Buffer.from(read('../vscode/icon.svg')).toString('base64'),
  style: read('dist/style.css'),
  module: packed(fs.readFileSync('dist/module/server_bg.wasm')),
  worker: packed(read('dist/worker.js')),
  licences: packed([...own, notices([...crates(root, 'wasm32-unknown-unknown'), ...npmPackages()])].join('\n\n')),
  script,
};
const page = read('src/page.html').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? '');
fs.writeFileSync('dist/puzzle-ls.html', page);

/** @type {(bytes: number) => string} */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(`editors/web/dist/puzzle-ls.html: ${megabytes(Buffer.byteLength(page))}, or ${megabytes(gzipSync(page).length)} gzipped`);
