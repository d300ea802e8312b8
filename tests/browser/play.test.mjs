import assert from 'node:assert/strict';
import fs from 'node:fs';
import { PHONE, playing, print } from './page.mjs';

const PETS = `# title: Pets
# message: Good job
CATGO
OODJD
WOBXO
QZKVG
HSIFY

cat: It purrs
cow: It gives milk
dog: It barks
fish: It swims
`;
const CAT = [[0, 0], [0, 2]];
const COW = [[0, 0], [2, 0]];
const DOG = [[1, 4], [3, 4]];
const FISH = [[4, 3], [4, 0]];

const PLANETS = ['MERCURY', 'VENUS', 'EARTH', 'MARS', 'JUPITER', 'SATURN', 'URANUS', 'NEPTUNE'];
const SPACE = `# title: The planets\n# seed: 1\n# message: Reach for the stars\n${PLANETS.join('\n')}`;
const HEBREW = '# title: חיות 2025\n# language: he\n# level: primary\n# seed: 1\nחתול\nכלב\nארנב\nציפור\nפרה';
const STATES = fs.readFileSync(new URL('../../benches/data/states.words.txt', import.meta.url), 'utf8');

playing('a drag rings a word, ticks it off and gives its answer', { text: PETS }, async (pupil) => {
  assert.deepEqual(await pupil.ticked(), []);
  await pupil.drag(DOG);
  await pupil.assertRinged(DOG);
  assert.deepEqual(await pupil.ticked(), ['3. It barks dog']);
  assert.ok(await pupil.sees('Found: 1 of 4'));
});

playing('a word counts from either end, from an unsteady hand, and once', { text: PETS }, async (pupil) => {
  await pupil.drag(FISH.toReversed(), -40);
  await pupil.drag(FISH);
  await pupil.assertRinged(FISH);
  assert.ok(await pupil.sees('Found: 1 of 4'));
});

playing('a wrong run, and a part of a word, find nothing', { text: PETS }, async (pupil, page) => {
  await pupil.drag([[0, 0], [3, 3]]);
  await pupil.drag([[0, 0], [0, 1]]);
  await pupil.drag([[0, 0], [0, 3]]);
  assert.deepEqual(await pupil.ticked(), []);
  await page.locator('#rings rect').last().waitFor({ state: 'detached' });
});

playing('a click out of line starts afresh', { text: PETS }, async (pupil) => {
  await pupil.click([[2, 1], ...CAT]);
  assert.deepEqual(await pupil.ticked(), ['1. It purrs cat']);
});

playing('the mouse solves a puzzle, and only then the message shows', { text: SPACE }, async (pupil, page) => {
  for (const planet of PLANETS) {
    assert.doesNotMatch(await page.content(), /Reach for the stars/i);
    assert.ok(!(await pupil.sees('Well done!')));
    await pupil.drag(await pupil.ends(planet));
  }
  assert.deepEqual(await pupil.ticked(), PLANETS);
  assert.ok(await pupil.sees('Reach for the stars'));
  assert.ok(await pupil.sees('Well done!'));
  assert.equal((await page.locator('.in-message').allTextContents()).join(''), 'REACHFORTHESTARS');
});

playing('a finger swipes without scrolling the page', { text: SPACE, device: PHONE }, async (pupil, page) => {
  for (const planet of PLANETS.slice(1)) {
    await pupil.swipe(await pupil.ends(planet));
  }
  assert.deepEqual(await pupil.ticked(), PLANETS.slice(1));
  assert.equal(await page.evaluate(() => scrollY), 0);
});

playing('taps on the two ends solve a puzzle', { text: PETS, device: PHONE }, async (pupil, page) => {
  await pupil.tap([...CAT, ...COW, ...DOG, ...FISH]);
  const message = await page.getByText('Good job').boundingBox();
  assert.ok(message.y + message.height <= PHONE.viewport.height, 'the message is in sight');
});

playing('the keyboard alone solves a puzzle, and starts again', { text: PETS }, async (pupil) => {
  await pupil.press('Tab ArrowUp ArrowLeft Enter ArrowRight ArrowRight Enter');
  await pupil.press('Home Space ArrowDown ArrowDown Space');
  await pupil.press('End Enter Escape ArrowUp Enter ArrowDown ArrowDown Enter');
  await pupil.press('PageDown ArrowLeft Enter Home Enter');
  assert.ok(await pupil.sees('Good job'));
  await pupil.press('Tab Enter');
  assert.deepEqual(await pupil.ticked(), []);
  await pupil.press('Enter ArrowRight ArrowRight ArrowRight Enter');
  assert.deepEqual(await pupil.ticked(), ['4. It swims fish']);
});

playing('progress survives a reload, and is of one puzzle', { text: PETS }, async (pupil, page) => {
  await pupil.drag(COW);
  await page.reload();
  await pupil.assertRinged(COW);
  await page.goto(print(PETS.replace('QZKV', 'VKZQ')));
  assert.deepEqual(await pupil.ticked(), []);
  await page.goBack();
  assert.deepEqual(await pupil.ticked(), ['2. It gives milk cow']);
});

playing('starting again asks first, and lasts', { text: PETS }, async (pupil, page) => {
  await pupil.drag(COW);
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.getByRole('button', { name: 'Start again' }).click();
  assert.ok(await pupil.sees('Found: 1 of 4'));
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Start again' }).click();
  await page.reload();
  assert.ok(await pupil.sees('Found: 0 of 4'));
});

playing('it works where storage is refused', { text: PETS }, async (pupil, page) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('refused', 'SecurityError');
      },
    });
  });
  await page.reload();
  await pupil.drag(CAT);
  assert.ok(await pupil.sees('Found: 1 of 4'));
});

playing('a bonus word shows once found, and is not needed', { text: `# bonus: fish\n${PETS}` }, async (pupil) => {
  await pupil.click([...CAT, ...COW, ...DOG]);
  assert.ok(await pupil.sees('Good job'));
  assert.ok(!(await pupil.sees('fish')));
  await pupil.click(FISH);
  assert.deepEqual((await pupil.ticked()).at(-1), 'fish');
});

playing('with no clues, the list grows as words are found', { text: PETS, flags: ['--clues', 'none'] }, async (pupil, page) => {
  await pupil.drag(DOG);
  assert.deepEqual(await page.getByRole('listitem').allInnerTexts(), ['dog']);
});

playing('a found word is struck from the bank', { text: `# help: bank\n${PETS}`, flags: ['--lowercase'] }, async (pupil, page) => {
  await pupil.drag(await pupil.ends('dog'));
  assert.equal(await page.locator('#bank li').count(), 4);
  assert.deepEqual(await page.locator('#bank .used').allInnerTexts(), ['dog']);
});

playing('a Hebrew page is mirrored, for the finger and the keys', { text: HEBREW, device: PHONE }, async (pupil, page) => {
  assert.equal(await page.locator('html[lang=he][dir=rtl]').count(), 1);
  assert.doesNotMatch(await page.locator('body').innerText(), /[a-z]/i);
  assert.ok((await pupil.centre([0, 0])).x > (await pupil.centre([0, 1])).x);
  await pupil.press('Tab ArrowLeft');
  assert.ok(await pupil.cell([0, 1]).evaluate((cell) => cell === document.activeElement));
  await pupil.swipe(await pupil.ends('ציפור'));
  await pupil.assertRinged(await pupil.ends('ציפור'));
  assert.deepEqual(await pupil.ticked(), ['ציפור']);
});

const MARKUP = '</script><img src=x onerror="window.ran=1"> <!-- & {title}';
const marked = PETS.replace('Pets', MARKUP).replace('It purrs', MARKUP);
playing('titles, hints and labels stay text', { text: `# label: grid = ${MARKUP}\n${marked}` }, async (pupil, page) => {
  await pupil.drag(CAT);
  assert.equal(await page.title(), MARKUP);
  assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), MARKUP);
  assert.equal(await page.getByRole('grid').getAttribute('aria-label'), MARKUP);
  assert.deepEqual(await pupil.ticked(), [`1. ${MARKUP} cat`]);
  assert.equal(await page.locator('img').count(), 0);
});

const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };
for (const [name, text, device] of [
  ['fifty words fit a phone', `# size: 22\n# seed: 1\n${STATES}`, PHONE],
  ['a heart in large print fits a dark phone', `# shape: heart\n# large: yes\n${SPACE}`, { ...PHONE, colorScheme: 'dark' }],
  ['a puzzle fits a phone on its side', SPACE, LANDSCAPE],
]) {
  playing(name, { text, device }, async (_, page) => {
    const grid = await page.getByRole('grid').boundingBox();
    assert.ok(grid.x >= 0 && grid.x + grid.width <= device.viewport.width && grid.height <= device.viewport.height);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
  });
}
