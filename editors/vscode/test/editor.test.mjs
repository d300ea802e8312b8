import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { names } from './names.mjs';
import { until, Workbench } from './workbench.mjs';

const code = new Workbench();
const example = (name) => fs.readFileSync(path.join(import.meta.dirname, '../../..', name), 'utf8');
const whichFolder = 'Select workspace folder';
const scenario = code.scenario.bind(code);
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

/**
 * A worksheet's clues, and each answer of its key with the letters that the grid has in that place.
 * @param {string} pdf
 */
function worksheet(pdf) {
  const [sheet, key] = execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' }).split('\f');
  const grid = sheet.replaceAll(' ', '').match(/^[A-Z]+$/gm);
  const answers = numbered(key).map((answer) => {
    const [, word, row, column, way, clue] = answer.match(/(.+?) \((\d+),(\d+)\) ([NESW]+) – (.+)/);
    const [down, right] = [way.includes('S') - way.includes('N'), way.includes('E') - way.includes('W')];
    return [word, [...word].map((_, step) => grid[row - 1 + step * down][column - 1 + step * right]).join(''), clue];
  });
  return { clues: numbered(sheet), answers };
}

/**
 * The items of a list that may be in columns, in order.
 * @param {string} page
 */
function numbered(page) {
  const items = page.split(/\n| {2,}/).filter((item) => /^\d\. /.test(item));
  return items.toSorted().map((item) => item.slice(3));
}

before(async () => {
  const puzzle = example('examples/alps/puzzle.txt').replace('15 15', '16 15');
  const old = { 'old.words.txt': 'cat\ndog\n', 'old.puzzle.txt': 'CAT\nDOG\n' };
  await code.start({ ...old, 'keyboard.txt': '4 3\nqwe\n', 'puzzle.txt': puzzle, 'words.txt': example('examples/alps/words.txt') });
  code.write({ 'tiles.txt': example('benches/data/base72.tiles.txt'), 'board.txt': 'PCPC PRRC\n' }, code.second);
});
after(() => code.stop());

test('the package has the licences of what is built into it', () => {
  const extensions = path.join(code.home, 'extensions');
  const installed = fs.readdirSync(extensions).find((name) => name.startsWith('puzzle-ls.'));
  const notices = fs.readFileSync(path.join(extensions, installed, 'THIRD-PARTY'), 'utf8');
  for (const name of ['tower-lsp', 'regex-syntax', 'vscode-languageclient', 'brace-expansion']) {
    assert.match(notices, new RegExp(`^${name} \\d.*: .*MIT`, 'm'));
    assert.match(notices, new RegExp(`^=+\\n(.*, )?${name}(, .*)?\\n\\n.`, 'm'));
  }
  assert.match(notices, /regex-syntax \(src\/unicode_tables\)/);
  assert.doesNotMatch(notices, /^(esbuild|playwright-core) /m);
});

scenario('other text files stay plain, and start nothing', async () => {
  await code.open('keyboard.txt');
  await code.status('Plain Text');
  assert.deepEqual(servers(), []);
});

/** The text of the extension's output channel, or nothing until the extension has started. */
function log() {
  const logs = path.join(code.home, 'data/logs');
  const files = fs.readdirSync(logs, { recursive: true }).filter((file) => path.basename(file) === 'puzzle-ls.log');
  return files.length > 0 ? files.map((file) => code.read(file, logs)).join('') : undefined;
}

scenario('a renamed list takes its grid along, though neither was ever opened', async () => {
  await until('the extension', () => log() !== undefined);
  await code.page.locator('.explorer-item', { hasText: 'old.words.txt' }).click({ button: 'right' });
  await code.menu('Rename...');
  await code.page.locator('.explorer-item input:focus').fill('new.words.txt');
  await press('Enter');
  await code.dialog.getByText('Rename old.puzzle.txt to new.puzzle.txt too?').waitFor();
  await code.screenshot('rename-partner');
  await code.dialog.getByRole('button', { name: 'Rename it' }).click();
  await code.page.locator('.explorer-item', { hasText: 'new.puzzle.txt' }).waitFor();
  assert.deepEqual([code.read('old.puzzle.txt'), code.read('new.puzzle.txt')], ['', 'CAT\nDOG\n']);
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
  await code.focused('puzzle.txt');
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
  await code.open('board.txt', code.second);
  await code.shows(/total 6, bound 285/);
  await code.button('Complete Board').click();
  await code.shows(/score 2\d\d/);
  await code.preview.getByText(/Score 2\d\d/).waitFor();
  await code.screenshot('board');
  await press('Control+z');
  await code.shows(/^PCPC PRRC.*\n\s*$/);
  await code.preview.getByText('Score 6:').waitFor();
});

scenario('a new word search ends in a PDF, and its markup stays text', async () => {
  await code.command('Puzzle: New Word Search');
  await code.input('New Word Search').fill('Zoo <b>1</b>');
  await press('Enter');
  await code.pick(whichFolder, 'class 5');
  await code.shows(/title: Zoo <b>1<\/b>/);
  await code.status('Ln 3, Col 1');
  await code.command('Puzzle: Generate Puzzle');
  await code.focused('zoo-b-1-b.puzzle.txt');
  await code.preview.getByText('2 of 2 words found').waitFor();
  await code.preview.getByLabel('Show the worksheet').check();
  // VS Code learns late that a webview has the focus.
  await code.page.locator('.editor-group-container.active .tab.active', { hasText: 'Preview' }).waitFor();
  await code.preview.locator('text', { hasText: 'Zoo <b>1</b>' }).first().waitFor();
  await code.command('Puzzle: Print');
  assert.deepEqual(worksheet(await code.printAsUsual('zoo-b-1-b.puzzle.pdf')).clues, ['a striped cat', 'it swims in rivers']);
});

/**
 * Opens a vocabulary of three columns as a word list, and returns the lens that says how it is read.
 * @param {string} name
 */
async function openSpreadsheet(name) {
  code.write({ [name]: 'Italian,English,page\nmela,apple,18\npane,bread,18\nlatte,milk,19\n' });
  await code.open(name);
  await code.command('Puzzle: Treat File As');
  await code.pick('Treat this file as', 'Word list');
  const lens = code.editor.getByText('Read as a table (word, hint, -) with a header');
  await lens.waitFor();
  return lens;
}

scenario('a spreadsheet shows how it is read, and ends in a worksheet', async () => {
  await code.command('Notifications: Clear All Notifications');
  const lens = await (await openSpreadsheet('food.csv')).boundingBox();
  const editor = await code.editor.boundingBox();
  assert.ok(lens.x + lens.width <= editor.x + editor.width, 'the preview cuts the lens short');
  await code.screenshot('lens');
  await code.command('Puzzle: Generate Puzzle');
  await code.focused('food.puzzle.txt');
  await code.preview.locator('text', { hasText: 'milk' }).first().waitFor();
  await code.command('Puzzle: Print');
  assert.deepEqual(worksheet(await code.printAsUsual('food.puzzle.pdf')), {
    clues: ['apple', 'bread', 'milk'],
    answers: [['mela', 'MELA', 'apple'], ['pane', 'PANE', 'bread'], ['latte', 'LATTE', 'milk']],
  });
});

scenario("a spreadsheet's lens turns its columns round", async () => {
  await (await openSpreadsheet('turned.csv')).click();
  await code.pick('How should turned.csv be read?', 'with a header: apple (mela)');
  await code.shows(/columns: hint, word, -/);
  await code.command('Puzzle: Generate Puzzle');
  await code.focused('turned.puzzle.txt');
  await code.command('Puzzle: Print');
  assert.deepEqual(worksheet(await code.printAsUsual('turned.puzzle.pdf')), {
    clues: ['mela', 'pane', 'latte'],
    answers: [['apple', 'APPLE', 'mela'], ['bread', 'BREAD', 'pane'], ['milk', 'MILK', 'latte']],
  });
});

/** @param {string} pdf */
const textOf = (pdf) => execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' });

scenario('a list with no grid is printed from its lens, at each difficulty and on its own paper', async () => {
  await code.command('Notifications: Clear All Notifications');
  code.write({ 'mixed.words.txt': '# difficulty: easy, hard\n# paper: 6x9in\nsaid\nwere\nonce\n' });
  await code.open('mixed.words.txt');
  await code.editor.locator('.codelens-decoration a', { hasText: 'Print' }).click();
  const pdf = await code.printAsUsual('mixed.words.pdf');
  assert.match(textOf(pdf), /Easy[^]*Hard/);
  assert.match(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' }), /432 x 648/);
  assert.equal(code.read('mixed.puzzle.txt'), '');
});

scenario('the command that programs run prints with no question, and tells the seed', async () => {
  code.write({ 'quick.words.txt': '# seed: 77\nsaid\nwere\nonce\n' });
  await code.open('quick.words.txt');
  await press('F9');
  await code.toast('quick.words.pdf is ready').getByText('seed 77').waitFor();
});

scenario('a lesson becomes a page to play on', async () => {
  await code.command('Puzzle: Make a Page to Play On');
  assert.match(code.read(await code.download('quick.words.html'), '/'), /<script/);
});

scenario('a folder of lessons becomes a booklet', async () => {
  const term = path.join(code.folder, 'autumn');
  fs.mkdirSync(term);
  code.write({ '10.words.txt': '# title: Winter\nsnow\nfrost\n', '9.words.txt': '# title: Harvest\ncorn\nplough\n' }, term);
  await code.page.locator('.explorer-folders-view').getByText('autumn', { exact: true }).click({ button: 'right' });
  await code.screenshot('booklet-menu');
  await code.menu('Make a Puzzle Booklet');
  await code.input('Booklet (1/2)').fill('Class Five');
  await press('Enter');
  await code.pick('Paper', 'A5');
  assert.match(textOf(await code.download('booklet.pdf')), /Class Five[^]*Harvest[^]*Winter/);
});

scenario('a job asks how a doubtful list is read', async () => {
  await code.command('Notifications: Clear All Notifications');
  code.write({ 'cold.words.txt': 'polar bear\nsea lion\n' });
  await code.open('cold.words.txt');
  await code.editor.locator('.squiggly-warning').first().waitFor();
  await code.command('Puzzle: Generate Puzzle');
  const question = 'How should cold.words.txt be read?';
  await code.input(question).waitFor();
  await code.screenshot('question');
  await code.pick(question, 'Read as words or phrases');
  await code.focused('cold.puzzle.txt');
  await code.preview.locator('text', { hasText: 'polar bear' }).first().waitFor();
});

scenario('the other two starters make their files', async () => {
  await code.command('Puzzle: New Carcassonne Board');
  await code.pick('New Carcassonne Board', '14 types');
  await code.pick(whichFolder, 'second');
  await code.status('0 points, bound');
  await until('the saved board', () => fs.statSync(path.join(code.second, 'game.board.txt')).size > 0);
  await code.command('Puzzle: New Blank Grid');
  await code.input('New Blank Grid').press('Enter');
  await code.pick(whichFolder, 'second');
  await code.shows(/12 12\n\.{12}\n/);
  await until('the saved grid', () => fs.statSync(path.join(code.second, 'grid.puzzle.txt')).size > 100);
});

scenario('names give languages', async () => {
  for (const [index, [name, expected]] of names.entries()) {
    const folder = path.join(code.home, `name-${index}`);
    fs.mkdirSync(folder);
    code.write({ [name]: '' }, folder);
    const ours = (language) => (language.startsWith('puzzle-') ? language : 'none');
    const byGlob = ours(await code.open(name, folder));
    // The globs cannot tell which of two kinds comes last in a name, but either starts the extension, which can.
    const isInName = expected !== 'none' && name.toLowerCase().includes({ 'puzzle-grid': 'puzzle' }[byGlob] ?? byGlob.replace('puzzle-', ''));
    assert.ok(byGlob === expected || isInName, `the globs make ${name} ${byGlob}`);
    await until(`${name} to be ${expected}`, async () => ours(await code.language()) === expected);
  }
});

scenario('files.associations outranks the name', async () => {
  code.write({ 'Puzzle-Words.txt': 'CAT\nDOG\n', 'board.md': 'RPRP\n', 'tiles-list.txt': 'grout\n' });
  const associations = { 'PUZZLE-*.txt': 'puzzle-grid', '**/class*/*.md': 'puzzle-board', 'tiles-list.txt': 'plaintext' };
  code.configure({ 'files.associations': associations });
  await code.page.locator('.explorer-item.puzzle-board-lang-file-icon', { hasText: 'board.md' }).waitFor();
  // The extension has had its say by the time that the server answers.
  for (const [name, status, language] of [['Puzzle-Words.txt', 'of 44 words', 'puzzle-grid'], ['board.md', /\b1 point\b/, 'puzzle-board']]) {
    await code.open(name);
    await code.status(status);
    assert.equal(await code.language(), language);
  }
  await code.screenshot('associations');
  assert.equal(await code.open('tiles-list.txt'), 'plaintext');
  code.configure({});
});

scenario('a grid that is renamed in a background tab and then deleted is gone', async () => {
  const choose = async (name, item) => {
    await code.page.locator('.explorer-item', { hasText: name }).click({ button: 'right' });
    await code.menu(item);
  };
  await code.open('new.puzzle.txt');
  await code.open('new.words.txt');
  await code.status('2 of 2 words');
  await choose('new.puzzle.txt', 'Rename...');
  await code.page.locator('.explorer-item input:focus').fill('Safari.txt');
  await press('Enter');
  await code.dialog.getByRole('button', { name: 'Rename both' }).click();
  await code.page.locator('.explorer-item', { hasText: 'Safari.words.txt' }).waitFor();
  await choose('Safari.puzzle.txt', 'Delete Permanently');
  await code.dialog.getByRole('button', { name: 'Delete' }).click();
  await code.open('Safari.words.txt');
  await code.status(/^\s*2 words/);
});

scenario('a running job shows in the status bar, where a click cancels it', async () => {
  code.write({ 'long.tiles.txt': example('benches/data/course14.tiles.txt'), 'long.board.txt': 'PCPC PRRC\n' });
  code.configure({ 'puzzle-ls.time': 600, 'puzzle-ls.threads': 1, 'puzzle-ls.hints.total': false });
  await code.open('long.board.txt');
  // The settings arrive together, and this one shows.
  await code.shows(/pts/);
  await code.shows(/total/, false);
  await code.button('Complete Board').click();
  await code.status('Arranging');
  await code.screenshot('working');
  await code.page.locator('.statusbar-item', { hasText: 'Cancel' }).click();
  await code.toast('Cancelled').waitFor();
  await code.status('6 points');
  code.configure({});
});

scenario('any buffer can be given a kind', async () => {
  await code.command('File: New Untitled Text File');
  await code.page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
  await code.page.keyboard.type('PRPR RPRP');
  await code.command('Puzzle: Treat File As');
  await code.pick('Treat this file as', 'Carcassonne board');
  await code.editor.locator('.squiggly-error').waitFor();
});

scenario('a deleted partner takes its scores with it', async () => {
  await code.open('board.txt', code.second);
  await code.shows(/bound 285/);
  fs.rmSync(path.join(code.second, 'tiles.txt'));
  await code.shows(/bound/, false);
});

scenario("the editor's log level is the server's after a restart", async () => {
  assert.doesNotMatch(log(), /DEBUG/);
  await code.command('Developer: Set Log Level');
  await code.pick('Set Log Level', 'Debug');
  await code.command('Puzzle: Restart Server');
  await until('the log', () => /DEBUG.*received.*didOpen/.test(log()));
  await until('the old server to end', () => servers().length === 1);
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
