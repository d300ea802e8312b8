// The licences of the crates in the server, and of the npm packages in the extension or the page.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** @typedef {{ name: string, version: string, license?: string | null, authors?: string[], folder: string }} Package */

const isLicence = /^(licen[cs]e|copying|copyright|(thirdparty)?notice|unlicense)/i;
const notBuiltIn = ['benches', 'examples', 'node_modules', 'scripts', 'tests'];

/**
 * The crates that are built into the server for a target.
 * @param {string} root
 * @param {string} target
 * @returns {Package[]}
 */
export function crates(root, target) {
  /** @type {(...given: string[]) => string} */
  const cargo = (...given) => execFileSync('cargo', [...given, '--locked'], { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const tree = cargo('tree', '--edges', 'normal,no-proc-macro', '--prefix', 'none', '--target', target);
  const linked = new Set(tree.split('\n').map((line) => line.split(/\s/, 2).join(' ')));
  /** @type {{ packages: (Package & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(cargo('metadata', '--format-version', '1', '--filter-platform', target));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: path.dirname(crate.manifest_path) }));
}

/**
 * All that the package in the current folder depends on. The bundler sees too few, since a package may come with others built in.
 * @returns {Package[]}
 */
export function npmPackages() {
  /** @type {{ packages: Record<string, { version: string, license?: string, dev?: boolean }> }} */
  const { packages } = JSON.parse(fs.readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version, license }]) => ({ name: folder.replace(/.*node_modules\//, ''), version, license, folder }));
}

/**
 * Data or code that a package took from elsewhere has its licence in a subfolder.
 * @param {string} folder
 * @returns {string[]}
 */
function licenceFiles(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) {
      return notBuiltIn.includes(entry.name) ? [] : licenceFiles(file);
    }
    return isLicence.test(entry.name) ? [file] : [];
  });
}

/**
 * Each package with its terms, and then each distinct text once, under the packages that have it.
 * @param {Package[]} packages
 * @returns {string}
 */
export function notices(packages) {
  const index = [];
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const { name, version, license, authors = [], folder } of packages) {
    const files = licenceFiles(folder);
    const hasOwnText = files.some((file) => path.dirname(file) === path.normalize(folder));
    if (!license && !hasOwnText) {
      throw new Error(`${name} ${version} states no licence`);
    }
    const credit = !hasOwnText && authors.length > 0 ? `, by ${authors.join(', ')}` : '';
    index.push(`${name} ${version}: ${license ?? 'see below'}${credit}`);
    for (const file of files) {
      const text = fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();
      const part = path.relative(folder, path.dirname(file)).replaceAll(path.sep, '/');
      holders.set(text, (holders.get(text) ?? new Set()).add(part ? `${name} (${part})` : name));
    }
  }
  const texts = [...holders].map(([text, names]) => `${'='.repeat(80)}\n${[...names].join(', ')}\n\n${text}`);
  const opening = "puzzle-ls contains Rust's standard library (MIT OR Apache-2.0) and these packages.";
  return `${[opening, index.join('\n'), ...texts].join('\n\n')}\n`;
}
