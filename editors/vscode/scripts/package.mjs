// Builds a .vsix for this platform with the server inside. PUZZLE_LS names a server that is built already,
// and MORE_NOTICES holds the licence of a C library that is linked into it.
// With --portable, the package is for every platform and for browsers, and has the module that `editors/web/build` made.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { crates, notices, npmPackages } from './licences.mjs';

process.chdir(path.join(import.meta.dirname, '..'));
const root = path.resolve('../..');
const isPortable = process.argv.includes('--portable');
const target = isPortable ? undefined : `${process.platform}-${process.arch}`;

/** @returns {Record<string, string>} Each file's source, by its name in the package. */
function serverFiles() {
  if (isPortable) {
    return { 'puzzle-ls.wasm': '../web/dist/module/server_bg.wasm', 'worker.js': '../web/dist/worker.js' };
  }
  if (!process.env.PUZZLE_LS) {
    execFileSync('cargo', ['build', '--release', '--locked'], { cwd: root, stdio: 'inherit' });
  }
  const program = process.platform === 'win32' ? 'puzzle-ls.exe' : 'puzzle-ls';
  return { [program]: process.env.PUZZLE_LS ?? path.resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'release', program) };
}

for (const folder of ['dist', 'server', 'syntaxes']) {
  fs.rmSync(folder, { recursive: true, force: true });
}
for (const [name, source] of Object.entries(serverFiles())) {
  fs.cpSync(source, path.join('server', name), { dereference: true });
}
fs.cpSync(path.join(root, 'syntaxes'), 'syntaxes', { recursive: true, filter: (file) => path.basename(file) !== 'tests' });
fs.copyFileSync(path.join(root, 'NOTICE'), 'NOTICE');
fs.writeFileSync('LICENSE', ['LICENSE-MIT', 'LICENSE-APACHE'].map((name) => fs.readFileSync(path.join(root, name), 'utf8')).join('\n\n'));

const common = { bundle: true, minify: true, outdir: 'dist' };
await build({ ...common, entryPoints: ['src/desktop.ts'], platform: 'node', target: 'node20', external: ['vscode'] });
const alias = { 'vscode-languageclient/node': 'vscode-languageclient/browser' };
await build({ ...common, entryPoints: ['src/browser.ts'], format: 'cjs', alias, external: ['vscode'] });
await build({ ...common, entryPoints: ['src/page.ts', 'src/page.css'] });
const linked = crates(root, isPortable ? 'wasm32-unknown-unknown' : 'host-tuple');
fs.writeFileSync('THIRD-PARTY', notices([...linked, ...npmPackages()]) + (process.env.MORE_NOTICES ?? ''));
await createVSIX({ target, dependencies: false, allowMissingRepository: true, packagePath: `puzzle-ls-${target ?? 'portable'}.vsix` });
