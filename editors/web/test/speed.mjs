// The page beside the native program on one thread, taking turns. PUZZLE_LS names that program, and CHROMIUM the browser.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';

const web = path.join(import.meta.dirname, '..');
const data = (name) => fs.readFileSync(path.join(web, '../..', name), 'utf8');
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'puzzle-ls-web-'));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function open(prepare = () => undefined) {
  const page = await browser.newPage();
  await page.addInitScript(prepare);
  await page.goto(pathToFileURL(path.join(web, 'dist/puzzle-ls.html')).href);
  await page.locator('#sheet svg').waitFor();
  return page;
}

/** A seed fixes the work, which the page's own client asks of the page's own workers. */
async function jobs() {
  const contents = "import { Client } from './client'; import { Folder } from './folder'; window.client = Client.start(new Folder());";
  const { outputFiles } = await build({ stdin: { contents, resolveDir: path.join(web, 'src') }, bundle: true, write: false });
  const page = await open();
  await page.evaluate(outputFiles[0].text);
  const inPage = async ({ job, files, seed }) => {
    const client = await window.client;
    const documents = Object.entries(files).map(([name, text]) => ({ uri: `file:///lesson/${name}`, languageId: '', version: 1, text }));
    for (const textDocument of documents) {
      client.documents.set(textDocument.uri, { ...textDocument, applyEdits() {}, showDiagnostics() {} });
      client.notify('textDocument/didOpen', { textDocument });
    }
    const start = performance.now();
    const answer = await client.run(job, documents[1], { seed });
    return answer && answer.optimal !== false ? performance.now() - start : NaN;
  };
  const generate = (list, size) => (seed) => ({
    job: 'generate',
    files: { 'words.txt': `# size: ${size}\n# seed: ${seed}\n${data(list)}`, 'puzzle.txt': '' },
    command: ['generate', 'words.txt'],
  });
  const arrange = (set) => (seed) => ({
    job: 'completeBoard',
    files: { 'tiles.txt': data(`benches/data/${set}.tiles.txt`), 'board.txt': '' },
    command: ['arrange', 'tiles.txt', 'board.txt', '--threads', '1', '--seed', String(seed)],
    seed,
  });
  const cases = {
    'Generate the alps words in 14x15': generate('examples/alps/words.txt', '14x15'),
    'Generate the states in 19x19': generate('benches/data/states.words.txt', '19'),
    'Arrange base72 up to its bound': arrange('base72'),
    'Arrange course137 up to its bound': arrange('course137'),
  };
  for (const [label, task] of Object.entries(cases)) {
    const [totals, seeds] = [[0, 0], 20];
    for (let seed = 1; seed <= seeds; seed++) {
      const { command, ...given } = task(seed);
      Object.entries(given.files).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text));
      totals[0] += await page.evaluate(inPage, given);
      const start = performance.now();
      execFileSync(process.env.PUZZLE_LS, command, { cwd: folder, stdio: 'pipe' });
      totals[1] += performance.now() - start;
    }
    show(`${label}, mean of ${seeds} seeds`, totals.map((total) => total / seeds), 'native');
  }
  await page.close();
}

/** From a key to the diagnostics that the worker sends for it. */
async function keystrokes() {
  const page = await open(() => {
    addEventListener('keydown', ({ timeStamp }) => (window.answer = new Promise((resolve) => (window.heard = () => resolve(performance.now() - timeStamp)))), true);
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data: { message } }) => message?.method === 'textDocument/publishDiagnostics' && window.heard?.());
      }
    };
  });
  await page.setInputFiles('#chooser', path.join(web, '../../benches/data/course30-1.tiles.txt'));
  const progress = page.locator('#progress');
  const type = async (times) => {
    await page.getByRole('textbox', { name: 'Tiles' }).focus();
    for (const key of ['x', 'Backspace', 'x', 'Backspace']) {
      await page.keyboard.press(key);
      times.push(await page.evaluate(() => window.answer));
      await page.waitForTimeout(150);
    }
  };
  const [busy, resting] = [[], []];
  for (let round = 0; round < 15; round++) {
    await type(resting);
    await page.getByRole('button', { name: 'Complete' }).click();
    await progress.waitFor();
    await type(busy);
    await progress.getByRole('button', { name: 'Cancel' }).click();
  }
  show(`A keystroke while a job runs, median of ${busy.length}`, [median(busy), median(resting)], 'at rest');
}

function show(label, [ours, baseline], name) {
  console.log(`${label}: ${ours.toFixed(1)} ms; ${name} ${baseline.toFixed(1)} ms; ${(ours / baseline).toFixed(2)} times`);
}

await jobs();
await keystrokes();
await browser.close();
fs.rmSync(folder, { recursive: true });
