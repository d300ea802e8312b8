import assert from 'node:assert/strict';
import { example, until, visiting } from './visitor.mjs';

const total = async (page) => Number((await page.locator('#picture-status').textContent()).match(/\d+/)?.[0]);

visiting('a deal is completed, and the command line gives the same score', {}, async (user, page) => {
  await user.click('Carcassonne');
  await user.field('How many tiles to deal').fill('30');
  await user.field('What to deal from').selectOption('base');
  await user.click('Deal');
  await until('an empty board', async () => (await total(page)) === 0);
  await user.click('Complete');
  await until('the score', async () => (await total(page)) > 50);
  await user.save('The tiles');
  assert.equal(JSON.parse(user.native('score', await user.save(/^The board/), '--json'))[0].total, await total(page));
  assert.match(user.pdfText(await user.pdf()), new RegExp(`Score ${await total(page)}`));
  assert.match(user.read(await user.save('A picture of the board')).toString(), /<svg/);
});

visiting('an empty cell offers the tiles that fit, and a board is rearranged', {}, async (user, page) => {
  await user.drop({ 'tiles.txt': 'PCPP x2\nRPRP\n', 'board.txt': 'PCPP\n' });
  await user.click('Lay a tile at row 1, column 0');
  await page.getByRole('dialog').getByRole('button', { name: /RPRP/ }).click();
  await until('the road', async () => /RPRP +PCPP/.test(await user.text('Board')));
  await user.click('Lay a tile at row 1, column 3');
  await page.getByRole('dialog').waitFor();
  assert.deepEqual(await page.locator('.choice:has(svg)').allInnerTexts(), ['PPPC (+3 points)']);
  await page.keyboard.press('Escape');
  await user.click('Rearrange');
  await until('the closed city', async () => (await total(page)) === 5);
  await user.click('Undo');
  await until('the board before', async () => (await total(page)) === 2);
});

visiting('a job lets one type, and can be cancelled', {}, async (user, page) => {
  await user.drop({ 'tiles.txt': example('benches/data/course30-1.tiles.txt'), 'board.txt': '' });
  await user.click('Complete');
  const progress = page.locator('#progress');
  await progress.getByText(/Arranging… best \d+/).waitFor();
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await user.notices.getByText('Cancelled').waitFor();
  await progress.waitFor({ state: 'hidden' });
  assert.equal((await user.stored()).grid, '');

  // These words take the whole ten seconds not to fit.
  await user.click('Word search');
  await user.replace('Words', `# size: 14\n${example('examples/alps/words.txt')}`);
  await progress.getByText('Placing words').waitFor();
  await page.keyboard.type('\n# titel: Alps');
  await page.locator('#words .problems').getByText('titel').first().waitFor();
  await progress.getByText('Placing words').waitFor();
});

visiting('a job runs once however often it is asked for, and one that dies changes nothing', { from: ['disk'] }, async (user, page) => {
  await user.click('Carcassonne');
  await user.paste(example('benches/data/course30-1.tiles.txt'));
  assert.equal(await user.text('Board'), '');
  await page.getByRole('button', { name: 'Complete' }).dblclick();
  await user.notices.getByText('running already').waitFor();
  await user.notices.getByText(/Score \d+/).waitFor();
  const before = await user.stored();
  for (const worker of page.workers().slice(1)) {
    await worker.evaluate(() => void (performance.now = () => { throw new Error('out of memory'); }));
  }
  await user.click('Rearrange');
  await user.notices.getByText('job failed').waitFor();
  assert.equal((await user.stored()).grid, before.grid);
});
