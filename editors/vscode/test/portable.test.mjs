// The package with no program: in the browser's extension host, as on vscode.dev, and under Node.js, as on a desktop.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, describe } from 'node:test';
import { until, Workbench } from './workbench.mjs';

const example = (name) => fs.readFileSync(path.join(import.meta.dirname, '../../..', name), 'utf8');
const textOf = (pdf) => execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' });

for (const [host, kind] of Object.entries({ browser: 'web', desktop: 'workspace' })) {
  describe(`the portable package in a ${host}`, () => {
    const code = new Workbench({ target: 'portable', settings: { 'remote.extensionKind': { 'puzzle-ls.puzzle-ls': [kind] } } });
    const scenario = (name, body) => code.scenario(`${name} in a ${host}`, body);

    before(async () => {
      await code.start({ 'puzzle.txt': example('examples/alps/puzzle.txt'), 'words.txt': example('examples/alps/words.txt') });
      code.write({ 'tiles.txt': example('benches/data/base72.tiles.txt'), 'board.txt': 'PCPC PRRC\n' }, code.second);
    });
    after(() => code.stop());

    scenario('a grid is scored with a list that is closed, and follows it on disk', async () => {
      await code.open('puzzle.txt');
      await code.shows(/total 4949/);
      // An extension in the browser leaves no log on the disk.
      const logs = fs.readdirSync(path.join(code.home, 'data/logs'), { recursive: true });
      assert.equal(logs.some((file) => file.endsWith('puzzle-ls.log')), host === 'desktop');
      code.write({ 'words.txt': 'nowhere\n' });
      await code.status('0 of 1');
    });

    scenario('a board is completed', async () => {
      await code.open('board.txt', code.second);
      await code.shows(/total 6, bound 285/);
      await code.button('Complete Board').click();
      await until('the saved board', () => /score 2\d\d/.test(code.read('board.txt', code.second)));
    });

    scenario('a list is generated, solved and printed as the program prints it', async () => {
      code.write({ 'zoo.words.txt': '# seed: 5\ntiger\notter\nzebra\n' });
      await code.open('zoo.words.txt');
      await code.command('Puzzle: Generate Puzzle');
      await code.focused('zoo.puzzle.txt');
      await until('the saved grid', () => code.read('zoo.puzzle.txt'));
      await code.command('Puzzle: Print');
      const pdf = await code.printAsUsual('zoo.puzzle.pdf');
      execFileSync(process.env.PUZZLE_LS, ['print', 'zoo.puzzle.txt', '-o', 'native.pdf'], { cwd: code.folder, stdio: 'pipe' });
      assert.ok(fs.readFileSync(pdf).equals(fs.readFileSync(path.join(code.folder, 'native.pdf'))));
      await code.open('zoo.puzzle.txt');
      await code.command('Puzzle: Solve');
      await code.page.locator('.view-line', { hasText: /zebra.*\d/i }).first().waitFor();
    });

    scenario('a folder of lessons becomes a booklet', async () => {
      await code.command('Notifications: Clear All Notifications');
      const term = path.join(code.folder, 'autumn');
      fs.mkdirSync(term);
      code.write({ '10.words.txt': '# title: Winter\nsnow\nfrost\n', '9.words.txt': '# title: Harvest\ncorn\nplough\n' }, term);
      await code.page.locator('.explorer-folders-view').getByText('autumn', { exact: true }).click({ button: 'right' });
      await code.menu('Make a Puzzle Booklet');
      await code.input('Booklet (1/2)').press('Enter');
      await code.pick('Paper', 'A5');
      assert.match(textOf(await code.download('booklet.pdf')), /Harvest[^]*Winter/);
    });
  });
}
