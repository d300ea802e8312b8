// Builds a .vsix for this platform with the server inside. PUZZLE_LS names a server that is built already,
// and MORE_NOTICES holds the licence of a C library that is linked into it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { crates, notices, npmPackages } from './licences.mjs';

process.chdir(path.join(import.meta.dirname, '..'));
const root = path.resolve('../..');
const program = process.platform === 'win32' ? 'puzzle-ls.exe' : 'puzzle-ls';
const target = `${process.platform}-${process.arch}`;

if (!process.env.PUZZLE_LS) {
  execFileSync('cargo', ['build', '--release', '--locked'], { cwd: root, stdio: 'inherit' });
}
const built = path.resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'release', program);

for (const folder of ['dist', 'server', 'syntaxes']) {
  fs.rmSync(folder, { recursive: true, force: true });
}
fs.cpSync(process.env.PUZZLE_LS ?? built, path.join('server', program), { dereference: true });
fs.cpSync(path.join(root, 'syntaxes'), 'syntaxes', { recursive: true, filter: (file) => path.basename(file) !== 'tests' });
fs.copyFileSync(path.join(root, 'NOTICE'), 'NOTICE');
fs.writeFileSync('LICENSE', ['LICENSE-MIT', 'LICENSE-APACHE'].map((name) => fs.readFileSync(path.join(root, name), 'utf8')).join('\n\n'));

const common = { bundle: true, minify: true, outdir: 'dist' };
await build({ ...common, entryPoints: ['src/extension.ts'], platform: 'node', target: 'node20', external: ['vscode'] });
await build({ ...common, entryPoints: ['src/page.ts', 'src/page.css'] });
fs.writeFileSync('THIRD-PARTY', notices([...crates(root, ['host-tuple']), ...npmPackages()]) + (process.env.MORE_NOTICES ?? ''));
await createVSIX({ target, dependencies: false, allowMissingRepository: true, packagePath: `puzzle-ls-${target}.vsix` });
