// Real VS Code (code-server in Chromium) with the built .vsix installed, and no server on PATH.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';

const vsix = path.join(import.meta.dirname, `../puzzle-ls-${process.platform}-${process.arch}.vsix`);

const userSettings = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Light Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
};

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

  async start() {
    const prefix = process.env.CODE_SERVER;
    const inHome = (name) => path.join(this.home, name);
    [this.folder, this.second, inHome('data/User')].forEach((folder) => fs.mkdirSync(folder, { recursive: true }));
    fs.writeFileSync(inHome('config'), 'auth: none\n');
    fs.writeFileSync(inHome('data/User/settings.json'), JSON.stringify(userSettings));
    this.configure({});
    const options = { env: { HOME: this.home, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', EXTENSIONS_GALLERY: '{}' } };
    const node = path.join(prefix, 'bin/node');
    const common = [path.join(prefix, 'share/code-server/out/node/entry.js'), '--config', inHome('config'), '--user-data-dir', inHome('data')];
    common.push('--extensions-dir', inHome('extensions'), '--disable-telemetry', '--disable-update-check');
    execFileSync(node, [...common, '--install-extension', vsix], options);
    const flags = ['--bind-addr', '127.0.0.1:0', '--disable-proxy', '--disable-getting-started-override', '--disable-workspace-trust'];
    this.process = spawn(node, [...common, ...flags], { ...options, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    let output = '';
    this.process.stdout.on('data', (data) => (output += data));
    await until('code-server', () => /127\.0\.0\.1:\d+/.test(output));
    this.browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    this.page = await this.browser.newPage({ viewport: { width: 1360, height: 760 } });
    this.page.setDefaultTimeout(40_000);
    await this.page.goto(`http://${output.match(/127\.0\.0\.1:\d+/)[0]}/?workspace=${encodeURIComponent(inHome('puzzles.code-workspace'))}`);
    await this.page.locator('.explorer-folders-view').waitFor();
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
    fs.writeFileSync(path.join(this.home, 'puzzles.code-workspace'), JSON.stringify({ folders, settings }));
  }

  write(files, folder = this.folder) {
    Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text));
  }

  /** Types into the quick input, and takes the row with this label. A change of focus closes it, so it tries again. */
  async pick(typed, label = typed, openWith = undefined) {
    const input = this.page.locator('.quick-input-widget input:visible').first();
    const row = this.page.locator('.quick-input-list .monaco-list-row:visible', { hasText: label }).first();
    const attempt = async () => {
      if (openWith && !(await input.isVisible())) {
        await this.page.keyboard.press(openWith);
      }
      await input.fill('', { timeout: 4000 });
      await input.fill(typed, { timeout: 4000 });
      await row.click({ timeout: 4000 });
    };
    await until(`the choice ${label}`, () => attempt().then(() => true, () => false));
  }

  async command(title) {
    await this.pick(`>${title}`, title, 'F1');
  }

  async open(name, folder = this.folder) {
    await this.pick(path.join(folder, name), new RegExp(`^\\s*${name}`), 'F1');
    await this.page.locator('.editor-group-container.active .tab.active', { hasText: name }).waitFor();
    await this.editor.locator('.view-line').first().waitFor();
  }

  get editor() {
    return this.page.locator('.editor-group-container.active .monaco-editor').first();
  }

  get preview() {
    return this.page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
  }

  /** Waits until the active editor's text, hints included, matches or does not. */
  async shows(pattern, expected = true) {
    const text = async () => (await this.editor.locator('.view-line').allInnerTexts()).join('\n').replace(/[^\S\n]+/g, ' ').replace(/\u200c/g, '');
    await until(`${pattern} to be ${expected}`, async () => pattern.test(await text()) === expected);
  }

  async status(text) {
    await this.page.locator('.statusbar-item:visible', { hasText: text }).first().waitFor();
  }

  async screenshot(name) {
    await this.page.screenshot({ path: path.join(import.meta.dirname, `../screenshots/${name}.png`) });
  }
}
