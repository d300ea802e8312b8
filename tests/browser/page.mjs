// A page that the real binary has printed, open in real Chromium, and a pupil who finds words on it by eye.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'puzzle-ls-play-'));
let printed = 0;

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

/** Prints a word list or a one-file puzzle, and returns the page's address. */
export function print(text, flags = []) {
  const [input, output] = ['txt', 'html'].map((extension) => path.join(folder, `${printed}.${extension}`));
  printed++;
  fs.writeFileSync(input, text);
  execFileSync(process.env.PUZZLE_LS, ['print', input, '--play', '-o', output, ...flags], { stdio: 'pipe' });
  return pathToFileURL(output).href;
}

/** A test, which also fails if the page throws or asks for any other file. It leaves a screenshot. */
export function playing(name, { text, flags, device = DESKTOP }, play) {
  test(name, async (t) => {
    const context = await browser.newContext({ ...device, offline: true });
    t.after(() => context.close());
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    await page.goto(print(text, flags));
    try {
      await play(new Pupil(page), page);
    } finally {
      const file = path.join(import.meta.dirname, 'screenshots', `${name.replaceAll(/\W+/g, '-')}.png`);
      await page.screenshot({ path: file, animations: 'disabled' });
    }
    assert.deepEqual(faults, []);
  });
}

class Pupil {
  constructor(page) {
    this.page = page;
  }

  cell([row, column]) {
    return this.page.getByRole('row').nth(row).getByRole('gridcell').nth(column);
  }

  /** The first and last cells of a word. */
  async ends(word) {
    const rows = await this.page
      .getByRole('row')
      .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
    const letters = [...word];
    const ways = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));
    for (const [row, cells] of rows.entries()) {
      for (const column of cells.keys()) {
        for (const [down, across] of ways) {
          const points = letters.map((_, step) => [row + step * down, column + step * across]);
          if (points.every(([y, x], step) => rows[y]?.[x] === letters[step])) {
            return [points[0], points.at(-1)];
          }
        }
      }
    }
    assert.fail(`${word} is not in the grid`);
  }

  async centre(point) {
    const { x, y, width, height } = await this.cell(point).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** With the mouse, which ends so many pixels too low. */
  async drag(ends, slip = 0) {
    const [from, to] = await Promise.all(ends.map((point) => this.centre(point)));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y + slip, { steps: 4 });
    await this.page.mouse.up();
  }

  /** With a finger. Playwright itself can only tap. */
  async swipe(ends) {
    const [from, to] = await Promise.all(ends.map((point) => this.centre(point)));
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch('touchMove', to);
    await touch('touchEnd');
  }

  async tap(ends) {
    for (const point of ends) {
      await this.cell(point).tap();
    }
  }

  async click(ends) {
    for (const point of ends) {
      await this.cell(point).click();
    }
  }

  async press(keys) {
    for (const key of keys.split(' ')) {
      await this.page.keyboard.press(key);
    }
  }

  /** The text of each clue that is ticked off. */
  ticked() {
    return this.page.locator('li:has(:checked)').evaluateAll((all) => all.map((item) => item.innerText.replaceAll(/\s+/g, ' ')));
  }

  /** Whether the one ring lies around these two cells' centres, and no further. */
  async assertRinged(ends) {
    const ring = await this.page.locator('#rings .found').boundingBox();
    const { width } = await this.cell(ends[0]).boundingBox();
    const [from, to] = await Promise.all(ends.map((point) => this.centre(point)));
    const errors = [
      ring.x + ring.width / 2 - (from.x + to.x) / 2,
      ring.y + ring.height / 2 - (from.y + to.y) / 2,
      ring.width - width - Math.abs(to.x - from.x),
      ring.height - width - Math.abs(to.y - from.y),
    ];
    assert.ok(errors.every((error) => Math.abs(error) < width / 2), `the ring is off by ${errors}`);
  }

  sees(text) {
    return this.page.getByText(text).isVisible();
  }
}
