import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { pageFile, visiting } from './visitor.mjs';

async function audit(page, state) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(grave.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`), [], state);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${state} scrolls sideways`);
}

for (const width of [360, 768, 1440]) {
  for (const colorScheme of ['light', 'dark']) {
    const device = { viewport: { width, height: 800 }, colorScheme };
    visiting(`axe finds nothing grave at ${width} in ${colorScheme}`, { from: ['disk'], device }, async (user, page) => {
      await user.click('Carcassonne');
      await user.click(/^Lay a tile/);
      await page.getByRole('dialog').waitFor();
      await audit(page, 'the tiles that fit');
      await page.keyboard.press('Escape');
      await audit(page, 'the board');
      await user.click('Word search');
      await user.paste('# titel: Fruit\napple\nmango');
      await user.drop({ 'empty.txt': '' });
      await page.getByText('More options').click();
      await page.getByText('Edit the grid by hand').first().click();
      await page.locator('#words .problems li').waitFor();
      await user.sheetShows('mango');
      await audit(page, 'the word search');
      await user.click('My lessons');
      await audit(page, 'the lessons');
      await page.keyboard.press('Escape');
    });
  }
}

visiting('the keyboard alone makes a sheet and lays a tile', {}, async (user, page) => {
  const reach = async (name, key) => {
    for (let presses = 0; !(await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)).startsWith(name); presses++) {
      assert.ok(presses < 60, `${name} cannot be reached`);
      await page.keyboard.press(key);
    }
  };
  await page.keyboard.type('apple\nmango');
  await user.sheetShows('mango');
  await reach('Title', 'Tab');
  await page.keyboard.type('Fruit');
  await reach('Download PDF', 'Shift+Tab');
  assert.match(user.pdfText(await user.download(() => page.keyboard.press('Enter'))), /Fruit[^]*mango/);

  await reach('Carcassonne', 'Shift+Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Lay a tile/ }).first().waitFor();
  const before = await user.text('Board');
  await reach('Lay a tile', 'Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.notEqual(await user.text('Board'), before);
});

test('the file is at most 4 MB gzipped', () => {
  assert.ok(gzipSync(fs.readFileSync(pageFile)).length <= 4_000_000);
});
