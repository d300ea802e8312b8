// A first session: no folder is open, and nearly all is done with the mouse.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before } from 'node:test';
import { until, Workbench } from './workbench.mjs';

const code = new Workbench();
const scenario = code.scenario.bind(code);
const press = (keys) => code.page.keyboard.press(keys);
const [worksheetTour, boardTour] = ['Make a word search', 'Lay a Carcassonne board'];

/** @param {string} title */
async function openTour(title) {
  await code.command('Welcome: Open Walkthrough');
  await code.pick('Select a walkthrough', title);
  await code.page.locator('.gettingStartedSlideDetails').getByRole('heading', { name: title }).waitFor();
}

/** @param {string} title It opens in place of the tour that is shown. */
async function changeTour(title) {
  await code.page.locator('.gettingStartedSlideDetails h2').first().click();
  await code.page.locator('.editor-group-container.active .gettingStartedContainer').waitFor();
  await openTour(title);
}

/** @type {(step: string, button: string) => Promise<void>} */
async function follow(step, button) {
  const entry = code.page.locator('.getting-started-step', { hasText: step });
  await entry.locator('.step-title').click();
  await entry.getByRole('button', { name: button }).click();
}

async function chooseFolder() {
  const dialog = code.page.locator('.quick-input-widget', { hasText: 'Choose a folder' });
  // It takes no click until it has listed the folder.
  await code.rows.filter({ hasText: 'class 5' }).waitFor();
  await dialog.locator('.monaco-progress-container.active').waitFor({ state: 'detached' });
  await dialog.getByRole('button', { name: 'Create them here' }).click();
}

/** @param {string} title */
async function newLesson(title) {
  await follow('List the words', 'New Word Search');
  await code.input('New Word Search').fill(title);
  await code.input('New Word Search').press('Enter');
  await chooseFolder();
  await code.shows(new RegExp(`title: ${title}`));
  await code.status('Ln 3, Col 1');
}

/** @param {string} text */
const previews = (text) => code.preview.locator('text', { hasText: text }).first().waitFor();

/** @param {string} pdf */
const pages = (pdf) => execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);

before(() => code.start());
after(() => code.stop());

scenario('the worksheet tour acts on the lesson just made, and ends in a download', async () => {
  await openTour(worksheetTour);
  await newLesson('Farm');
  await newLesson('Zoo');
  await follow('Generate the grid', 'Generate Puzzle');
  await code.focused('zoo.puzzle.txt');
  await follow('Look at it', 'Open Preview');
  await previews('2 of 2 words found');
  await follow('Print it', 'Print');
  const [sheet, key] = pages(await code.printAsUsual('zoo.puzzle.pdf'));
  assert.match(sheet, /Zoo[^]*a striped cat/);
  assert.match(key, /Answer key/);
  assert.equal(code.read('farm.puzzle.txt'), '');
  await code.screenshot('tour-worksheet');
});

scenario('the board tour deals, takes a suggestion on Enter, and completes the board', async () => {
  await changeTour(boardTour);
  await follow('Start with a tile set', 'New Carcassonne Board');
  await code.input('New Carcassonne Board').waitFor();
  await code.screenshot('new-board');
  await code.pick('New Carcassonne Board', 'Deal from the base game');
  await code.pick('How many tiles', '73');
  await code.pick('from 1 to 72 tiles', '12');
  await chooseFolder();
  await code.focused('game.board.txt');
  await until('the saved board', () => code.read('game.board.txt') !== '');
  await code.status('Ln 1, Col 1');
  const counts = code.read('game.tiles.txt').trim().split('\n').map((line) => Number(line.split('x')[1] ?? 1));
  assert.equal(counts.reduce((sum, count) => sum + count), 12);

  await follow('Lay some tiles', 'Open Preview');
  await code.tab('Preview game.board.txt').waitFor();
  await code.focused('game.board.txt');
  await press('Control+Space');
  await code.page.locator('.suggest-widget .monaco-list-row.focused').waitFor();
  await code.screenshot('suggestion');
  await press('Enter');
  await code.shows(/^[CRP]{4}\w? \. \. \. \./);

  await follow('Let the search finish', 'Complete Board');
  await code.shows(/score \d+/);
  await previews(/Score \d+/);
  await code.screenshot('tour-board');
  // The tile that the user laid was unsaved, so the job's result is too.
  assert.doesNotMatch(code.read('game.board.txt'), /[CRP]/);
  await code.command('File: Save All');
  await until('the saved board', () => code.read('game.board.txt').includes('score'));
});

scenario("a tour's button goes back to its own game", async () => {
  await changeTour(worksheetTour);
  await follow('Look at it', 'Open Preview');
  await code.tab('Preview zoo.puzzle.txt').waitFor();
  await code.page.locator('.tab', { hasText: /Welcome|Walkthrough/ }).click({ button: 'middle' });
  await code.page.locator('.gettingStartedContainer').waitFor({ state: 'detached' });
});

scenario('the title bar generates, and the new grid is saved', async () => {
  await code.tab('farm.words.txt').click();
  await code.focused('farm.words.txt');
  await code.preview.getByText('There is no grid').waitFor();
  await code.button('Generate Puzzle').click();
  await code.focused('farm.puzzle.txt');
  await until('the saved grid', () => /^[A-Z ]{5,}$/m.test(code.read('farm.puzzle.txt')));
  await code.page.locator('.tab.dirty').waitFor({ state: 'detached' });
  await previews('2 of 2 words found');
  await code.screenshot('generated');
});

scenario('a question is not shown as work, Cancel ends it, and a clean grid is saved when it is replaced', async () => {
  const grid = code.read('farm.puzzle.txt');
  await code.button('Generate Puzzle').click();
  await code.dialog.getByText('has a grid already').waitFor();
  await code.status('2 of 2 words');
  await code.screenshot('replace-question');
  await code.dialog.getByRole('button', { name: 'Cancel' }).click();
  await code.preview.getByRole('button', { name: 'Generate' }).click();
  await code.dialog.waitFor();
  assert.equal(code.read('farm.puzzle.txt'), grid);
  await code.dialog.getByRole('button', { name: 'Replace it' }).click();
  await until('the saved grid', () => ![grid, ''].includes(code.read('farm.puzzle.txt')));
});

scenario('the context menu prints a class set', async () => {
  await code.tab('farm.puzzle.txt').click();
  await code.focused('farm.puzzle.txt');
  await code.editor.locator('.view-line').nth(2).click({ button: 'right' });
  for (const name of ['Generate Puzzle', 'Print', 'Open Preview']) {
    await code.page.locator('.monaco-menu').getByRole('menuitem', { name }).waitFor();
  }
  await code.screenshot('context-menu');
  await code.menu('Print');
  await code.input('How many different grids').waitFor();
  await code.screenshot('print-versions');
  await code.pick('How many different grids', '3');
  await code.pick('Paper', 'US Letter');
  await code.pick('Answer key', 'Without');
  await code.toast('farm.puzzle.pdf is ready').waitFor();
  await code.screenshot('print-download');
  const pdf = await code.download('farm.puzzle.pdf');
  assert.deepEqual(pages(pdf).map((page) => page.match(/Version \d|Answer key/g)), [['Version 1'], ['Version 2'], ['Version 3']]);
  assert.match(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' }), /\(letter\)/);
});

scenario('the preview shows worksheet and key, follows the current file, and comes back after a reload', async () => {
  await code.preview.getByLabel('Show the worksheet').check();
  await previews('Farm');
  await code.preview.getByText('Answer key').scrollIntoViewIfNeeded();
  await code.screenshot('worksheet-and-key');
  // The preview has the focus, and the next file must not open on top of it.
  await code.page.locator('.editor-group-container.active .tab.active', { hasText: 'Preview' }).waitFor();
  await code.open('zoo.words.txt');
  await previews('Zoo');

  await Promise.all([code.page.waitForEvent('load'), code.command('Developer: Reload Window')]);
  await previews('Zoo');
  await code.screenshot('reloaded');
  await code.tab('farm.words.txt').click();
  await previews('Farm');
  await code.tab('game.tiles.txt').click();
  await previews(/Score \d+/);
  assert.deepEqual(await code.preview.getByRole('button').allInnerTexts(), ['Complete', 'Print']);
});

scenario('a board is downloaded as a picture, even while the preview is closed', async () => {
  await code.tab('Preview game.tiles.txt').click({ button: 'middle' });
  await code.page.locator('iframe.webview[src*="extensionId=puzzle-ls"]').waitFor({ state: 'detached' });
  await code.tab('game.board.txt').click();
  await code.focused('game.board.txt');
  await code.button('Print').click();
  assert.equal(code.read(await code.download('game.board.svg'), '/'), code.read('game.board.svg'));
  assert.match(code.read('game.board.svg'), /^<svg/);
});

scenario('Enter after a tile that was typed in full starts a line', async () => {
  code.write({ 'typed.tiles.txt': 'RPRP x2\nPPPPT\nCPPP\n', 'typed.board.txt': 'RPRP' });
  await code.open('typed.board.txt');
  await code.shows(/total/);
  await press('End');
  await code.page.keyboard.type(' ');
  const suggestions = code.page.locator('.suggest-widget.visible');
  await suggestions.waitFor();
  await code.page.keyboard.type('RPRP');
  await suggestions.waitFor({ state: 'hidden' });
  await press('Enter');
  await code.status('Ln 2, Col 1');
  await code.shows(/^RPRP RPRP .* · /);
  await code.screenshot('hints');
});

scenario('a result is not saved over accents that VS Code could not decode', async () => {
  const text = '# by Anne\n2 3\n...\n...\n\ncat\n';
  code.write({ 'old.puzzle.txt': text });
  await code.open('old.puzzle.txt');
  await code.status('0 of 1 word');
  const bytes = Buffer.from(text.replace('Anne', 'Zoé'), 'latin1');
  code.write({ 'old.puzzle.txt': bytes });
  await code.shows(/Zo\uFFFD/);
  await code.button('Generate').click();
  await code.status('1 of 1 word');
  // A save would have been over by the time that a second job is.
  await code.command('Puzzle: Solve');
  await code.shows(/Resulting/);
  assert.match(code.read('old.puzzle.txt'), /\.\.\.\n\.\.\./);
});

scenario('in a grid, words are suggested only on request', async () => {
  code.write({ 'rows.words.txt': 'cat\ntop\n', 'rows.puzzle.txt': '3 3\nCA\n...\n...\n' });
  await code.open('rows.puzzle.txt');
  await code.editor.locator('.squiggly-error').waitFor();
  await press('ArrowDown');
  await press('End');
  await code.page.keyboard.type('T');
  await code.status('1 of 2 words');
  await press('Enter');
  await code.status('Ln 3, Col 1');
  await code.status('1 of 2 words');
});

scenario('a preview that has the focus comes back on its own lesson, of two that are visible', async () => {
  await code.open('farm.words.txt');
  await code.command('View: Split Editor Down');
  await code.open('zoo.words.txt');
  await code.tab('farm.words.txt').first().click();
  await code.focused('farm.words.txt');
  await code.command('Puzzle: Open Preview');
  await code.preview.getByLabel('Show the worksheet').check();
  await previews('Farm');
  await code.page.locator('.editor-group-container.active .tab.active', { hasText: 'Preview' }).waitFor();
  await Promise.all([code.page.waitForEvent('load'), code.command('Developer: Reload Window')]);
  await previews('Farm');
});
