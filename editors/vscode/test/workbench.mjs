// Real VS Code (code-server in Chromium) with the built .vsix installed, and no server on PATH.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';

const screenshots = path.join(import.meta.dirname, '../screenshots');

const userSettings = {
  'workbench.startupEditor': 'none',
  'window.autoDetectColorScheme': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  // Otherwise a walkthrough takes the focus when its animation ends.
  'workbench.reduceMotion': 'on',
  'chat.disableAIFeatures': true,
  // Otherwise the explorer's focus goes back to the active file, at a time of its own.
  'explorer.autoReveal': false,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
};

// The preview takes the focus back late, which would close a palette that was opened meanwhile. A window with no folder
// keeps the default, so the extension's own questions must still stay open by themselves.
const workspaceSettings = { 'workbench.quickOpen.closeOnFocusLost': false };

const keybindings = [{ key: 'f9', command: 'puzzle-ls.print' }];

export async function until(what, done) {
  for (const deadline = Date.now() + 40_000; !(await done()); await new Promise((resolve) => setTimeout(resolve, 50))) {
    if (Date.now() > deadline) {
      throw new Error(`timed out waiting for ${what}`);
    }
  }
}

export class Workbench {
  home = fs.mkdtempSync(path.join(os.tmpdir(), 'puzzle-ls-'));
  folder = path.join(this.home, 'class 5 été');
  second = path.join(this.home, 'second');

  /** @param {{ target?: string, settings?: object }} [choices] Which package to install, and further settings of the user's. */
  constructor({ target = `${process.platform}-${process.arch}`, settings = {} } = {}) {
    this.vsix = path.join(import.meta.dirname, `../puzzle-ls-${target}.vsix`);
    this.settings = { ...userSettings, ...settings };
  }

  /** @param {Record<string, string>} [files] For the first folder; one is `puzzle.txt`. Without them, no folder is open. */
  async start(files) {
    const prefix = process.env.CODE_SERVER;
    const inHome = (name) => path.join(this.home, name);
    [this.folder, this.second, inHome('data/User')].forEach((folder) => fs.mkdirSync(folder, { recursive: true }));
    fs.writeFileSync(inHome('config'), 'auth: none\n');
    fs.writeFileSync(inHome('data/User/settings.json'), JSON.stringify(this.settings));
    fs.writeFileSync(inHome('data/User/keybindings.json'), JSON.stringify(keybindings));
    this.configure({});
    this.write(files ?? {});
    const options = { env: { HOME: this.home, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', EXTENSIONS_GALLERY: '{}' } };
    const node = path.join(prefix, 'bin/node');
    const common = [path.join(prefix, 'share/code-server/out/node/entry.js'), '--config', inHome('config'), '--user-data-dir', inHome('data')];
    common.push('--extensions-dir', inHome('extensions'), '--disable-telemetry', '--disable-update-check');
    execFileSync(node, [...common, '--install-extension', this.vsix], options);
    const flags = ['--bind-addr', '127.0.0.1:0', '--disable-proxy', '--disable-getting-started-override', '--disable-workspace-trust'];
    this.process = spawn(node, [...common, ...flags], { ...options, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    let output = '';
    this.process.stdout.on('data', (data) => (output += data));
    await until('code-server', () => /127\.0\.0\.1:\d+/.test(output));
    this.browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    this.page = await this.browser.newPage({ viewport: { width: 1360, height: 760 } });
    this.page.setDefaultTimeout(40_000);
    const address = `http://${output.match(/127\.0\.0\.1:\d+/)[0]}/`;
    if (!files) {
      this.folder = this.home;
      await this.page.goto(`${address}?ew=true`);
      await this.page.locator('.editor-group-watermark').getByText('Show All Commands').waitFor();
      return;
    }
    await this.page.goto(`${address}?workspace=${encodeURIComponent(inHome('puzzles.code-workspace'))}`);
    // The explorer knows the language once the extension's manifest has been read.
    await this.page.locator('.explorer-folders-view .puzzle-grid-lang-file-icon').first().waitFor();
  }

  /** @type {(name: string, body: () => Promise<void>) => void} */
  scenario(name, body) {
    test(name, async () => {
      await body().catch(async (error) => {
        await this.page.screenshot({ path: path.join(screenshots, `failed ${name}.png`) });
        throw error;
      });
    });
  }

  async stop() {
    await this.browser?.close();
    if (this.process) {
      process.kill(-this.process.pid, 'SIGKILL');
    }
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Sets the workspace's settings, which VS Code watches. */
  configure(settings) {
    const folders = [{ path: this.folder }, { path: this.second }];
    fs.writeFileSync(path.join(this.home, 'puzzles.code-workspace'), JSON.stringify({ folders, settings: { ...workspaceSettings, ...settings } }));
  }

  write(files, folder = this.folder) {
    Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text));
  }

  read(name, folder = this.folder) {
    const file = path.join(folder, name);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  }

  /** @param {string} question The title or placeholder of a quick pick or an input box. */
  input(question) {
    return this.page.locator(`.quick-input-widget input[aria-label*="${question}"]:visible`);
  }

  get rows() {
    return this.page.locator('.quick-input-list .monaco-list-row:visible');
  }

  /** @param {string} label */
  async choose(label) {
    // Only a list that has been filtered has highlights, and until then its rows may move.
    await this.rows.filter({ hasText: label, has: this.page.locator('.highlight') }).first().click();
  }

  /** @type {(question: string, label: string) => Promise<void>} */
  async pick(question, label) {
    await this.input(question).fill(label);
    await this.choose(label);
  }

  /**
   * With no folder open, a change of focus closes the palette, so whatever came before must have finished.
   * @param {string} typed
   */
  async palette(typed) {
    await this.page.keyboard.press('F1');
    await this.input('name of a command').fill(typed);
  }

  async command(title) {
    await this.palette(`>${title}`);
    await this.choose(title);
  }

  /** Returns the language that VS Code gave the file by its name alone. */
  async open(name, folder = this.folder) {
    await this.palette(path.join(folder, name));
    const label = this.rows.locator('.monaco-icon-label.file-icon', { has: this.page.getByText(name, { exact: true }) }).first();
    const [, language] = (await label.getAttribute('class')).match(/(\S+)-lang-file-icon/);
    await label.click();
    await this.focused(name, folder);
    return language;
  }

  /** @type {(name: string, folder?: string) => Promise<void>} */
  async focused(name, folder = this.folder) {
    const ending = [path.basename(folder), name].map(encodeURIComponent).join('/');
    await this.page.locator(`.editor-group-container.active .monaco-editor.focused[data-uri$="/${ending}"]`).waitFor();
  }

  /** The active editor's language. */
  language() {
    return this.editor.locator('..').getAttribute('data-mode-id');
  }

  /**
   * Takes the usual answer to each of Print's questions, and returns the path of the download.
   * @param {string} name
   */
  async printAsUsual(name) {
    for (const question of ['How many different grids', 'Paper', 'Answer key']) {
      await this.input(question).waitFor();
      await this.rows.first().click();
    }
    return this.download(name);
  }

  /** @param {string} name */
  async download(name) {
    const started = this.page.waitForEvent('download');
    await this.toast(`${name} is ready`).getByRole('button', { name: 'Download' }).click();
    const download = await started;
    assert.equal(download.suggestedFilename(), name);
    return download.path();
  }

  /** @param {string} text */
  toast(text) {
    return this.page.locator('.notification-toast:visible', { hasText: text });
  }

  /** @param {string} name An item of the open context menu, which ignores the mouse for its first moments. */
  async menu(name) {
    const item = this.page.locator('.monaco-menu').getByRole('menuitem', { name });
    await item.hover();
    await this.page.locator('.monaco-menu .action-item.focused', { hasText: name }).waitFor();
    await this.page.keyboard.press('Enter');
  }

  get dialog() {
    return this.page.locator('.monaco-dialog-box');
  }

  /** @param {string} name A button in the active editor's title bar. */
  button(name) {
    return this.page.locator('.editor-group-container.active .editor-actions').getByRole('button', { name });
  }

  /** @param {string} name */
  tab(name) {
    return this.page.locator('.tab', { has: this.page.getByText(name, { exact: true }) });
  }

  get editor() {
    return this.page.locator('.editor-group-container.active .monaco-editor').first();
  }

  get preview() {
    return this.page.frameLocator('iframe.webview.ready[src*="extensionId=puzzle-ls"]').frameLocator('#active-frame');
  }

  /** Waits until the active editor's text, hints included, matches or does not. */
  async shows(pattern, expected = true) {
    const text = async () => (await this.editor.locator('.view-line').allInnerTexts()).join('\n').replace(/[^\S\n]+/g, ' ').replace(/\u200c/g, '');
    await until(`${pattern} to be ${expected}`, async () => pattern.test(await text()) === expected);
  }

  async status(text) {
    await this.page.locator('.statusbar-item:visible', { hasText: text }).first().waitFor();
  }

  /** One in each theme. The theme follows the browser's, so nothing takes the focus. */
  async screenshot(name) {
    for (const [colorScheme, theme] of Object.entries({ dark: 'vs-dark', light: 'vs' })) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.locator(`.monaco-workbench.${theme}`).waitFor();
      await this.page.screenshot({ path: path.join(screenshots, `${name}-${colorScheme}.png`) });
    }
  }
}
