import assert from 'node:assert/strict';
import fs from 'node:fs';
import { example, until, visiting } from './visitor.mjs';

const fruit = 'apple\nbanana\ncherry\ndamson\nlemon\nmango';

visiting('a paste and a click give a PDF', {}, async (user) => {
  await user.sheetShows('flamingo');
  await user.paste(fruit);
  const text = user.pdfText(await user.pdf());
  assert.match(text, /banana[^]*Answer key/);
  assert.doesNotMatch(text, /flamingo/);
});

visiting('the first key replaces the example', {}, async (user, page) => {
  await page.keyboard.type('plum');
  assert.equal(await user.text('Words'), 'plum');
  await user.sheetShows('plum');
});

visiting('a mistake is underlined and explained, and its fix mends it', {}, async (user, page) => {
  await user.paste(`# dificulty: easy\n${fruit}`);
  await page.locator('#words .cm-lintRange').first().waitFor();
  await page.locator('#words .problems').getByRole('button', { name: /difficulty/ }).click();
  await until('the setting', async () => (await user.field('Difficulty').inputValue()) === 'easy');
  await page.locator('#words .problems li').waitFor({ state: 'detached' });
});

visiting('words have hints, a hover and completion', {}, async (user, page) => {
  await user.paste(fruit);
  await user.sheetShows('mango');
  await page.locator('#words .hint').nth(5).waitFor();
  await page.locator('#words .cm-line', { hasText: 'cherry' }).hover({ position: { x: 20, y: 10 } });
  await page.locator('.cm-tooltip .hover', { hasText: /cherry/i }).waitFor();
  await page.keyboard.type('\n# diffi');
  await page.locator('#words').getByRole('option', { name: /difficulty/ }).click();
  assert.match(await user.text('Words'), /^# difficulty:/m);
});

visiting('spreadsheet cells show how they were read, and can be turned round', {}, async (user, page) => {
  await user.paste('Italian\tEnglish\nmela\tapple\npane\tbread\nlatte\tmilk\n');
  await user.click(/Read as a table/);
  await page.getByRole('dialog').getByRole('button', { name: /with a header: apple \(mela\)/ }).click();
  await until('the columns', async () => /columns: hint, word/.test(await user.text('Words')));
  assert.match(user.pdfText(await user.pdf()), /1\. mela[^]*Answer key[^]*1\. apple/);
});

visiting('a dropped file is read in its own encoding', {}, async (user) => {
  await user.drop({ 'list.csv': Buffer.from('\ufeffété\r\nœuf\r\nforêt\r\n', 'utf16le') });
  await user.sheetShows('forêt');
});

visiting('a word that comes or goes leaves the others where they lie', {}, async (user, page) => {
  const places = async () => user.pdfText(await user.pdf()).match(/[a-z]+ \(\d+,\d+\) [NESW]+/g).toSorted();
  await user.paste(fruit);
  const before = await places();
  assert.equal(before.length, 6);
  await user.editor('Words').press('Control+End');
  await page.keyboard.type('\nquince');
  await user.sheetShows('quince');
  assert.deepEqual((await places()).filter((place) => !place.startsWith('quince')), before);
  await user.replace('Words', fruit.replace('apple\n', ''));
  assert.deepEqual(await places(), before.slice(1));
});

visiting('the options write their lines, follow the text, and make a class set', {}, async (user, page) => {
  await user.paste(fruit);
  await user.field('Title').fill('Fruit bowl');
  await user.field('Hidden message').fill('well done');
  await user.field('Different versions').fill('30');
  for (const [label, value] of Object.entries({ Difficulty: 'easy', Size: '15x15', Shape: 'heart', Language: 'fr', Paper: 'letter' })) {
    await user.field(label).selectOption(value);
  }
  await page.getByText('The PDF has 30 different sheets, and then their answer keys').waitFor();
  const pages = user.pdfText(await user.pdf());
  assert.equal(pages.split('\f').filter((each) => /Fruit bowl/.test(each) && /Nom/.test(each)).length, 30);
  const { list } = await user.stored();
  assert.deepEqual(list.match(/^# \w+/gm).toSorted(), ['difficulty', 'language', 'message', 'paper', 'shape', 'size', 'title', 'versions'].map((key) => `# ${key}`));

  await user.replace('Words', 'snow\nfrost');
  assert.match(await user.text('Words'), /^# title: Fruit bowl$[^]*\nsnow\nfrost$/m);
  await user.replace('Words', `# large: yes\n${fruit}`);
  await until('the form', async () => (await user.field('Title').inputValue()) === '');
  assert.equal(await user.field('Large print').isVisible(), false);
  await page.getByText('More options').click();
  assert.ok(await user.field('Large print').isChecked());
  await user.field('Different versions').fill('many');
  await page.keyboard.press('Tab');
  await page.getByRole('alert').getByText('many').waitFor();
});

visiting('a pasted grid is scored, and typing in it is kept', {}, async (user, page) => {
  await user.paste(example('examples/alps/words.txt'));
  await user.sheetShows('BERGSCHRUND');
  await page.getByText('Edit the grid by hand').first().click();
  await user.replace('Grid', example('examples/alps/puzzle.txt'));
  await page.locator('#puzzle .hint', { hasText: 'total 4949' }).waitFor();
  assert.equal(await page.getByLabel('Keep the grid in step').isChecked(), false);
  await page.locator('#grid-jobs').getByRole('button', { name: /Solve/ }).click();
  await page.getByRole('dialog').getByText('Total points: 4949').waitFor();
});

visiting('each download is what the command line reads or writes', {}, async (user) => {
  await user.paste(`# title: Fruit\n${fruit}`);
  await user.sheetShows('mango');
  const [words, grid] = [await user.save('The word list'), await user.save(/^The grid/)];
  assert.deepEqual([words, grid], ['fruit.words.txt', 'fruit.puzzle.txt']);
  assert.deepEqual(JSON.parse(user.native('solve', grid, '--json')).words.map(({ occurrences }) => occurrences), [1, 1, 1, 1, 1, 1]);
  user.native('print', grid, '-o', 'native.pdf');
  assert.ok(user.read(await user.pdf()).equals(user.read('native.pdf')));
  user.native('print', grid, '--play', '-o', 'native.html');
  assert.ok(user.read(await user.save('A page to play on')).equals(user.read('native.html')));
  const png = user.read(await user.save('A picture of the grid'));
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  assert.equal(Math.max(png.readUInt32BE(16), png.readUInt32BE(20)), 2400);
});

visiting('a seed gives the native grid and the native PDF', { from: ['disk'] }, async (user) => {
  const alps = example('examples/alps/words.txt');
  const lists = [
    fruit,
    `# difficulty: hard\n# message: well done\n${fruit}`,
    `# shape: heart\n# versions: 4\n# clues: cipher\n${fruit}`,
    `# pick: 4\n# difficulty: easy\n${fruit}`,
    `# size: 14x15\n${alps}`,
    `# size: 20\n${example('benches/data/states.words.txt')}`,
    `# language: el\nθάλασσα\nήλιος\nβουνό\nποτάμι`,
    example('examples/french/words.txt').replace(/^# seed.*\n/m, ''),
  ];
  for (const [index, list] of [...lists, ...lists].entries()) {
    const text = `# seed: ${index * 268_435_459 + 1}\n${list}`;
    await user.replace('Words', text);
    const pdf = user.read(await user.pdf());
    user.write(`${index}.words.txt`, text);
    user.native('print', `${index}.words.txt`, '-o', `${index}.pdf`);
    assert.ok(pdf.equals(user.read(`${index}.pdf`)), text);
    const size = /^# size/m.test(text) ? [] : ['--size', 'roomy'];
    assert.equal((await user.stored()).grid.replace(/^#.*\n/m, ''), user.native('generate', `${index}.words.txt`, ...size), text);
  }
});

visiting('a dropped font prints another script, also after a reload', {}, async (user) => {
  await user.paste('แมว\nนก\nปลา\nมด');
  await user.click('Download PDF');
  await user.notices.getByText(/font/).waitFor();
  await user.drop({ 'Thai.ttf': fs.readFileSync('/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf') });
  await user.notices.getByText('now printed in').waitFor();
  await user.reload();
  assert.match(user.pdfText(await user.pdf()), /ปลา/);
});

visiting('a word that cannot fit has its fix, and a faulty option stops the download', { from: ['disk'] }, async (user, page) => {
  await user.paste(`# size: 8\n${fruit}\nhippopotamuses`);
  await user.click('Download PDF');
  await user.notices.getByText('cannot fit').waitFor();
  await page.locator('#words .problems').getByRole('button', { name: /Grow the size/ }).click();
  await user.notices.waitFor({ state: 'detached' });
  await user.sheetShows('hippopotamuses');
  await user.field('Different versions').fill('25x');
  await user.click('Download PDF');
  await user.notices.getByText('marked in red').waitFor();
  await user.click(/^New$/);
  await until('a blank form', async () => (await user.field('Different versions').inputValue()) === '');
  assert.equal(await page.locator('#sheet svg').count(), 0);
});

visiting('a new layout is another grid of the same words', { from: ['disk'] }, async (user) => {
  await user.paste(fruit);
  await user.sheetShows('mango');
  const { grid } = await user.stored();
  await user.click('New layout');
  await until('another grid', async () => (await user.stored()).grid !== grid);
  await user.sheetShows('mango');
});
