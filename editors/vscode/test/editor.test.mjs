import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { until, Workbench } from './workbench.mjs';

const code = new Workbench();
const example = (name) => fs.readFileSync(path.join(import.meta.dirname, '../../..', name), 'utf8');
const press = (keys) => code.page.keyboard.press(keys);

/** The ids of the running servers, which are the copies inside the extension. */
function servers() {
  const isServer = (id) => {
    try {
      return fs.readlinkSync(`/proc/${id}/exe`).startsWith(code.home);
    } catch {
      return false;
    }
  };
  return fs.readdirSync('/proc').filter(isServer).map(Number);
}

function scenario(name, body) {
  test(name, async () => {
    await body().catch(async (error) => {
      await code.screenshot(`failed ${name}`);
      throw error;
    });
  });
}

before(async () => {
  await code.start();
  code.write({ 'keyboard.txt': '4 3\nqwe\n', 'puzzle-words.txt': 'cat\n' });
  code.write({ 'puzzle.txt': example('examples/alps/puzzle.txt').replace('15 15', '16 15'), 'words.txt': example('examples/alps/words.txt') });
  code.write({ 'tiles.txt': example('benches/data/base72.tiles.txt'), 'board.txt': 'PCPC PRRC\n' }, code.second);
});
after(() => code.stop());

scenario('other text files stay plain, and start nothing', async () => {
  await code.open('keyboard.txt');
  await code.status('Plain Text');
  assert.deepEqual(servers(), []);
});

scenario('a mistake is underlined, and its quick fix mends it', async () => {
  await code.open('puzzle.txt');
  await code.editor.locator('.squiggly-error').waitFor();
  await press('Control+Home');
  await press('ArrowRight');
  await code.editor.locator('[class*=codicon-][class*=lightbulb], .lightBulbWidget').first().waitFor();
  await press('Control+.');
  await code.page.locator('.action-widget', { hasText: 'Correct the size line' }).waitFor();
  await press('Enter');
  await code.editor.locator('.squiggly-error').waitFor({ state: 'detached' });
  await code.shows(/15 15.*total 4949, resulting word HEIGHTS/);
  await code.status('4949 points');
  await press('Control+s');
});

scenario('the preview follows typing, and a click moves the cursor', async () => {
  await code.command('Puzzle: Open Preview');
  await code.preview.getByText('44 of 44 words found').waitFor();
  await code.preview.locator('[data-row="2"][data-column="3"]').click();
  await code.status('Ln 3, Col 3');
  await code.preview.locator('.cursor[data-row="2"][data-column="3"]').waitFor();
  await press('Delete');
  await code.page.keyboard.type('Z');
  await code.preview.locator('[data-row="2"][data-column="3"]', { hasText: 'Z' }).waitFor();
  await press('Backspace');
  await code.page.keyboard.type('P');
  await code.preview.getByText('44 of 44 words found').waitFor();
  await press('Control+s');
  await code.screenshot('grid');
});

scenario('a board is completed, and one undo restores it', async () => {
  await code.command('Preferences: Toggle between Light/Dark Themes');
  await code.open('board.txt', code.second);
  await code.shows(/total 6, bound 285/);
  await code.command('Puzzle: Complete Board');
  await code.shows(/score 2\d\d/);
  await code.preview.getByText(/Score 2\d\d/).waitFor();
  await code.screenshot('board');
  await press('Control+z');
  await code.shows(/^PCPC PRRC.*\n\s*$/);
  await code.preview.getByText('Score 6:').waitFor();
});

scenario('a new word search ends in a PDF, and its markup stays text', async () => {
  await code.command('Puzzle: New Word Search');
  await code.page.locator('.quick-input-widget', { hasText: 'Its title' }).locator('input').first().fill('Zoo <b>1</b>');
  await press('Enter');
  await code.pick('class 5');
  await code.shows(/title: Zoo <b>1<\/b>/);
  await code.command('Puzzle: Generate Puzzle');
  await code.preview.getByText('2 of 2 words found').waitFor();
  await code.preview.getByLabel('Show the worksheet').check();
  await code.preview.locator('text', { hasText: 'Zoo <b>1</b>' }).waitFor();
  await code.command('Puzzle: Print');
  const pdf = path.join(code.folder, 'zoo-b-1-b.puzzle.pdf');
  await until('the PDF', () => fs.existsSync(pdf));
  assert.equal(fs.readFileSync(pdf, 'latin1').slice(0, 4), '%PDF');
  await code.screenshot('worksheet');
});

scenario('a spreadsheet shows how it is read, and ends in a worksheet', async () => {
  code.write({ 'food.csv': 'Italian,English,page\nmela,apple,18\npane,bread,18\nlatte,milk,19\n' });
  await code.open('food.csv');
  await code.command('Puzzle: Treat File As');
  await code.pick('Word list');
  await code.editor.getByText('Read as a table (word, hint, -) with a header').click();
  await code.page.locator('.quick-input-widget', { hasText: 'How should food.csv be read?' }).waitFor();
  await code.screenshot('reading');
  await code.pick('apple (mela)');
  await code.shows(/columns: hint, word, -/);
  await code.command('Puzzle: Generate Puzzle');
  await code.preview.locator('text', { hasText: 'latte' }).first().waitFor();
  await code.command('Puzzle: Print');
  await until('the PDF', () => fs.existsSync(path.join(code.folder, 'food.puzzle.pdf')));
  await code.screenshot('spreadsheet');
});

scenario('a job asks how a doubtful list is read', async () => {
  code.write({ 'cold.words.txt': 'polar bear\nsea lion\n' });
  await code.open('cold.words.txt');
  await code.editor.locator('.squiggly-warning').waitFor();
  await code.command('Puzzle: Generate Puzzle');
  await code.pick('Read as words or phrases');
  await code.preview.locator('text', { hasText: 'polar bear' }).first().waitFor();
});

scenario('the other two starters make their files', async () => {
  await code.command('Puzzle: New Carcassonne Board');
  await code.pick('14 types');
  await code.pick('second');
  await code.status('0 points, bound');
  await until('the saved board', () => fs.statSync(path.join(code.second, 'game.board.txt')).size > 0);
  await code.command('Puzzle: New Blank Grid');
  await code.page.locator('.quick-input-widget', { hasText: 'Rows x columns' }).waitFor();
  await press('Enter');
  await code.pick('second');
  await code.shows(/12 12\n\.{12}\n/);
  await until('the saved grid', () => fs.statSync(path.join(code.second, 'grid.puzzle.txt')).size > 100);
});

scenario('the last part of a name decides, and any buffer can be given a kind', async () => {
  await code.open('puzzle-words.txt');
  await code.status('Word List');
  await code.command('File: New Untitled Text File');
  await code.status('Plain Text');
  await code.page.keyboard.type('PRPR RPRP');
  await code.command('Puzzle: Treat File As');
  await code.pick('Carcassonne board');
  await code.editor.locator('.squiggly-error').waitFor();
});

scenario('a deleted partner takes its scores with it', async () => {
  await code.open('board.txt', code.second);
  await code.shows(/bound 285/);
  fs.rmSync(path.join(code.second, 'tiles.txt'));
  await code.shows(/bound/, false);
});

scenario('a crashed or missing server gives one message', async () => {
  const errors = code.page.locator('.notification-toast:visible', { has: code.page.locator('.codicon-error') });
  servers().forEach((id) => process.kill(id, 'SIGKILL'));
  await errors.filter({ hasText: 'has stopped' }).waitFor();
  assert.equal(await errors.count(), 1);
  await errors.getByRole('button', { name: 'Restart' }).click();
  await until('the new server', () => servers().length === 1);
  code.configure({ 'puzzle-ls.server.path': '/no/such/program' });
  await errors.filter({ hasText: 'could not be started' }).waitFor();
  assert.equal(await errors.count(), 1);
});
