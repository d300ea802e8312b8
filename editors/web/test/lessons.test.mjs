import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { until, visiting } from './visitor.mjs';

const linkTo = (user, lesson) => `${user.address}#lesson=${gzipSync(JSON.stringify(lesson)).toString('base64url')}`;
/** As version 1 has it. Later versions must still open it. */
const first = { version: 1, game: 'wordSearch', list: 'cat\ndog', grid: '2 3\nCAT\nDOG\n', follows: false };

async function write(user, words) {
  await user.replace('Words', words);
  await user.sheetShows(words.split('\n').at(-1));
}

visiting('a lesson survives a reload, with its grid', {}, async (user) => {
  await write(user, 'apple\nmango');
  const { grid } = await user.stored();
  await user.reload();
  await user.sheetShows('mango');
  assert.equal(user.read(await user.save(/^The grid/)).toString(), grid);
});

visiting('a second tab follows the lesson, and a new one leaves it alone', {}, async (user) => {
  await write(user, 'apple\nmango');
  const other = await user.newTab();
  await write(other, 'apple\nmango\nlemon');
  await user.sheetShows('lemon');
  await other.click(/^New$/);
  await write(other, 'snow\nfrost');
  await user.reload();
  assert.equal(await user.text('Words'), 'apple\nmango\nlemon');
  await user.click('My lessons');
  await user.click(/^snow, frost/);
  await user.sheetShows('frost');
  assert.equal((await user.lessons()).length, 2);
});

visiting('a link opens beside the lessons, and its text stays text', {}, async (user) => {
  const markup = '<img src=x onerror=alert(1)>';
  await write(user, `# title: ${markup}\napple: <script>alert(2)</script>\nmango`);
  const [link, sent] = [await user.link(), await user.stored()];
  await write(user, '# title: Winter\nsnow\nfrost');
  const other = await user.newTab(link);
  await other.sheetShows(markup);
  await other.sheetShows('<script>');
  await other.click('My lessons');
  await other.page.getByRole('dialog').getByText(markup).waitFor();
  assert.equal(await other.page.locator('img[src=x], svg script').count(), 0);
  assert.deepEqual((await other.lessons()).map(({ list }) => list).toSorted(), [sent.list, '# title: Winter\nsnow\nfrost']);
  assert.equal((await other.stored()).grid, sent.grid);
});

visiting('the first format of links and of the store opens', { from: ['disk'] }, async (user, page) => {
  await page.evaluate((lesson) => localStorage.setItem('puzzle-ls.lesson.1-2', JSON.stringify(lesson)), { ...first, list: 'dog', name: 'Old', changed: 1 });
  await user.reload();
  assert.deepEqual([await user.text('Words'), await user.text('Grid')], ['dog', first.grid]);
  const other = await user.newTab(linkTo(user, first));
  assert.deepEqual([await other.text('Words'), await other.text('Grid')], [first.list, first.grid]);
});

visiting('a damaged or newer link gets one message, and loses nothing', {}, async (user) => {
  await write(user, 'apple\nmango');
  const [link, lessons] = [await user.link(), await user.lessons()];
  const cases = [[link.slice(0, -9), /damaged/], [linkTo(user, { ...first, list: 7 }), /damaged/], [linkTo(user, { version: 2 }), /newer version/]];
  for (const [address, message] of cases) {
    const other = await user.newTab(address);
    await other.sheetShows('mango');
    assert.match((await other.notices.allTextContents()).join('\n'), new RegExp(`^.*${message.source}.*$`));
    assert.deepEqual(await other.lessons(), lessons);
  }
});

visiting('a stored lesson of a newer version is named and left as it is', {}, async (user, page) => {
  const newer = { version: 2, texts: ['cat'] };
  await page.evaluate((lesson) => localStorage.setItem('puzzle-ls.lesson.1-2', JSON.stringify(lesson)), newer);
  await user.reload();
  await user.notices.getByText('newer version').waitFor();
  await write(user, 'apple\nmango');
  assert.deepEqual((await user.lessons()).filter(({ version }) => version === 2), [newer]);
});

visiting('a full store is reported, until there is room again', {}, async (user, page) => {
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler${size}`, '1'.repeat(size));
      } catch {
        continue;
      }
    }
  });
  await write(user, 'apple\nmango');
  await user.notices.getByText('not being kept').waitFor();
  await page.evaluate(() => localStorage.clear());
  await write(user, 'apple\nlemon');
  await user.notices.waitFor({ state: 'detached' });
  assert.equal((await user.stored()).list, 'apple\nlemon');
});

function refuseStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, { get: () => { throw new DOMException('refused', 'SecurityError'); } });
  }
}

visiting('a refused store is reported, and the page still prints', { prepare: refuseStorage }, async (user) => {
  await write(user, 'apple\nmango');
  await user.notices.getByText('not being kept').waitFor();
  assert.match(user.pdfText(await user.pdf()), /mango/);
});

visiting('a workbook, a picture and a huge file each get one message, and lose nothing', {}, async (user, page) => {
  await write(user, 'apple\nmango');
  await until('its name', async () => (await user.stored()).name === 'apple, mango');
  const lessons = await user.lessons();
  const cases = [
    ['class.xlsx', Buffer.from('PK\x03\x04\x14\0\0\0[Content_Types].xml', 'latin1'), /workbook/],
    ['photo.png', await page.screenshot(), /a picture/],
    ['film.txt', 100 << 20, /too large/],
  ];
  for (const [name, content, message] of cases) {
    await user.drop({ [name]: content });
    await user.notices.getByText(name).first().waitFor();
    assert.match(await user.notices.textContent(), message);
    await user.notices.getByRole('button', { name: 'Close' }).click();
  }
  assert.deepEqual(await user.lessons(), lessons);
  assert.equal(await user.text('Words'), 'apple\nmango');
});

visiting('a worker that dies is started again, and the text is kept', {}, async (user, page) => {
  await write(user, 'apple\nmango');
  const dead = page.workers();
  for (const worker of dead) {
    await worker.evaluate(() => void setTimeout(() => { throw new Error('out of memory'); }));
  }
  await until('new workers', () => page.workers().length > 0 && page.workers().every((worker) => !dead.includes(worker)));
  await page.keyboard.type('\nlemon');
  await user.sheetShows('lemon');
  assert.match(user.pdfText(await user.pdf()), /apple/);
});

visiting('dropped files are paired by name, and a lesson can be deleted', { from: ['disk'] }, async (user, page) => {
  await user.drop({ 'b.puzzle.txt': 'HEN\nFOX', 'a.words.txt': 'cat\ndog', 'b.words.txt': 'hen\nfox', 'a.puzzle.txt': 'CAT\nDOG', '<b>.txt': '' });
  await user.notices.getByText('<b>.txt').waitFor();
  await user.sheetShows('fox');
  assert.deepEqual((await user.lessons()).map(({ list, grid }) => `${list} ${grid}`).toSorted(), ['cat\ndog CAT\nDOG', 'hen\nfox HEN\nFOX']);
  await user.click('My lessons');
  await user.click(/^Delete hen/);
  await user.click('Delete it');
  await page.keyboard.press('Escape');
  await user.sheetShows('dog');
  assert.equal((await user.lessons()).length, 1);
});
