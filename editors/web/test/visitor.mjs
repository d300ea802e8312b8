// The built page in real Chromium, from the disk and from a local server, and someone who uses it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const pageFile = path.join(import.meta.dirname, '../dist/puzzle-ls.html');
export const example = (name) => fs.readFileSync(path.join(import.meta.dirname, '../../..', name), 'utf8');

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const home = fs.mkdtempSync(path.join(os.tmpdir(), 'puzzle-ls-web-'));
const server = http.createServer((_, response) => fs.createReadStream(pageFile).pipe(response.setHeader('Content-Type', 'text/html')));
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const addresses = { disk: pathToFileURL(pageFile).href, server: `http://127.0.0.1:${server.address().port}/puzzle-ls.html` };

after(async () => {
  await browser.close();
  server.close();
  fs.rmSync(home, { recursive: true });
});

export async function until(what, done) {
  for (const deadline = Date.now() + 30_000; !(await done()); await new Promise((resolve) => setTimeout(resolve, 25))) {
    assert.ok(Date.now() < deadline, `timed out waiting for ${what}`);
  }
}

/** A test for each address, which also fails if the page throws, breaks its own policy or asks for any other file. */
export function visiting(name, { from = Object.keys(addresses), device = {}, prepare }, visit) {
  for (const source of from) {
    test(`${name} (${source})`, async (t) => {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...device });
      t.after(() => context.close());
      context.setDefaultTimeout(30_000);
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
      if (prepare) {
        await context.addInitScript(prepare);
      }
      const visitor = await Visitor.arrive(context, addresses[source]);
      try {
        await visit(visitor, visitor.page);
      } finally {
        await visitor.page.screenshot({ path: path.join(import.meta.dirname, '../screenshots', `${name.replaceAll(/\W+/g, '-')}.png`) });
      }
      assert.deepEqual(faults, []);
    });
  }
}

class Visitor {
  folder = fs.mkdtempSync(path.join(home, 'downloads-'));

  static async arrive(context, address) {
    const visitor = Object.assign(new Visitor(), { page: await context.newPage(), address });
    await visitor.page.goto(address);
    await visitor.ready();
    return visitor;
  }

  ready() {
    return this.page.locator('#starting').waitFor({ state: 'hidden' });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  newTab(address = this.address) {
    return Visitor.arrive(this.page.context(), address);
  }

  editor(name) {
    return this.page.getByRole('textbox', { name, exact: true, includeHidden: true });
  }

  /** The lesson that was changed last, as the store holds it. */
  async stored() {
    return (await this.lessons()).toSorted((a, b) => b.changed - a.changed)[0] ?? {};
  }

  lessons() {
    return this.page.evaluate(() => Object.values(localStorage).map((json) => JSON.parse(json)));
  }

  /** What an editor shows, without its hints. */
  text(name) {
    const lines = (all) => all.map((line) => [...line.childNodes].filter((node) => !node.matches?.('.hint, .cm-placeholder')).map((node) => node.textContent).join(''));
    return this.editor(name).locator('.cm-line').evaluateAll(lines).then((all) => all.join('\n'));
  }

  /** Wherever the focus is. */
  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async replace(name, text) {
    await this.editor(name).focus();
    await this.page.keyboard.press('Control+a');
    await this.paste(text);
  }

  /** Each file is its text, its bytes, or a number of zero bytes. */
  drop(files) {
    const encoded = Object.entries(files).map(([name, content]) => [name, typeof content === 'number' ? content : Buffer.from(content).toString('base64')]);
    return this.page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of all) {
        const bytes = typeof content === 'number' ? new Uint8Array(content) : Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
      }
      document.activeElement.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
  }

  click(name) {
    return this.page.getByRole('button', { name }).first().click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  sheetShows(text) {
    return this.page.locator('#sheet:not(.outdated) text', { hasText: text }).first().waitFor();
  }

  get notices() {
    return this.page.locator('#messages .notice');
  }

  /** Returns the file's name in `folder`. */
  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    await download.saveAs(path.join(this.folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }

  pdf() {
    return this.download(() => this.click('Download PDF'));
  }

  async save(label) {
    await this.click('Share or save');
    return this.download(() => this.click(label));
  }

  async link() {
    await this.click('Share or save');
    await this.click('A link to this lesson');
    const link = await this.field('The link').inputValue();
    await this.page.keyboard.press('Escape');
    return link;
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name));
  }

  write(name, content) {
    fs.writeFileSync(path.join(this.folder, name), content);
  }

  pdfText(name) {
    return execFileSync('pdftotext', ['-layout', name, '-'], { cwd: this.folder, encoding: 'utf8' });
  }

  /** The command line, among the downloads. */
  native(...given) {
    return execFileSync(process.env.PUZZLE_LS, given, { cwd: this.folder, encoding: 'utf8', stdio: 'pipe' });
  }
}
