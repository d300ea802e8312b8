import type { CodeLens, Command, DocumentSymbol } from 'vscode-languageserver-protocol';
import type { Client, Origin } from '../client';
import { Editor } from '../editor/editor';
import type { Folder } from '../folder';
import type { Lesson } from '../lessons/lesson';
import { type Output, Pane } from '../pane';
import { button, byId, drawing, element, marked, part, replaceIfOther, sentence, withoutFileNames } from '../ui/dom';
import { tell, warnForNow } from '../ui/notices';
import { Controls } from './controls';
import { Follower } from './follower';
import { toPng } from './png';

interface Preview {
  svg?: string;
  message?: string;
}

/** While the grid lags behind the words, these only say so. */
const signsOfLag = ['word-not-found', 'missing-words', 'near-miss', 'unlisted-word', 'unmet-setting', 'message-mismatch', 'wrong-direction', 'repeated-word', 'nested-word', 'rude-word'];

export class WordSearch extends Pane {
  readonly game = 'wordSearch';
  readonly controls: Controls;
  private readonly follower: Follower;
  private readonly follows = byId('follows', HTMLInputElement);
  private isUpdateDue = false;
  private svg?: string;

  constructor(client: Client, folder: Folder) {
    super(client, folder, part('word-search'), new Editor(client, 'words'), new Editor(client, 'puzzle'));
    this.controls = new Controls(client, this.grid);
    this.follower = new Follower(client, this.list);
    this.list.isWorthShowing = this.grid.isWorthShowing = ({ code }) => this.isWorthShowing(String(code));
    this.follows.onchange = () => {
      this.follow(this.follows.checked);
      this.onChange(true);
    };
    part('shuffle').onclick = () => this.shuffle();
  }

  override get lesson(): Lesson {
    return { ...super.lesson, follows: this.follows.checked, madeFor: this.lags ? this.follower.madeFor : undefined };
  }

  get outputs(): Output[] {
    const prepared = (save: () => unknown) => async () => (await this.prepare()) && save();
    const gridFile = this.textFile(this.grid, 'The grid');
    return [
      { label: 'A page to play on', detail: 'One file, which pupils open and solve on a screen', value: prepared(() => this.print({ play: true })) },
      { label: 'A picture of the grid', detail: 'A PNG, to paste into a document or a slide', value: prepared(() => this.downloadPng()) },
      this.textFile(this.list, 'The word list'),
      { ...gridFile, value: prepared(gridFile.value) },
    ];
  }

  private get lags(): boolean {
    return this.follows.checked && this.follower.isBehind;
  }

  override open(lesson: Lesson, isExample: boolean): void {
    super.open(lesson, isExample);
    this.controls.forget();
    this.svg = undefined;
    part('sheet').replaceChildren();
    this.follow(lesson.follows, lesson.madeFor);
    byId('puzzle', HTMLDetailsElement).open = !lesson.follows;
  }

  override adopt(lesson: Lesson): void {
    super.adopt(lesson);
    this.follow(lesson.follows, lesson.madeFor);
    // The other tab is seeing to it.
    this.isUpdateDue = false;
  }

  override close(): void {
    super.close();
    this.follower.reset('');
  }

  async downloadPdf(): Promise<void> {
    if (await this.prepare()) {
      await this.print({});
    }
  }

  protected override edited(editor: Editor, origin: Origin): void {
    if (editor === this.grid && origin === 'user' && this.follows.checked) {
      this.follow(false);
      byId('puzzle', HTMLDetailsElement).open = true;
    }
    this.isUpdateDue ||= editor === this.list && origin !== 'store';
    super.edited(editor, origin);
  }

  protected async refresh(): Promise<void> {
    if (this.isUpdateDue && this.follows.checked && this.list.text.trim()) {
      this.isUpdateDue = false;
      const slow = setTimeout(() => void this.show(), 400);
      await this.follower.update();
      clearTimeout(slow);
      this.onChange(false);
    }
    await this.show();
  }

  /** A word that is too long for the old grid matters only if no new one can be made. */
  private isWorthShowing(code: string): boolean {
    return !this.lags || (code === 'unplaceable-word' ? this.follower.failure !== undefined : !signsOfLag.includes(code));
  }

  private follow(follows: boolean, madeFor?: string): void {
    this.follows.checked = follows;
    this.follower.reset(madeFor ?? (this.grid.text.trim() ? this.list.text : ''));
    this.isUpdateDue = follows;
    this.refreshSoon();
  }

  /** Brings the grid up to date for a download, and says whether it is. */
  private async prepare(): Promise<boolean> {
    if (!(await this.controls.areSound())) {
      warnForNow('Correct the option that is marked in red first.');
      return false;
    }
    if (!this.list.text.trim() && (this.follows.checked || !this.grid.text.trim())) {
      warnForNow('Type or paste some words first.');
      return false;
    }
    if (!this.grid.text.trim()) {
      this.follow(true);
    }
    const isReady = !this.follows.checked || (await this.follower.update({ quiet: false })) !== undefined;
    // A grid that is handed out is worth keeping, even the example's.
    this.onChange(true);
    await this.show();
    return isReady;
  }

  private async shuffle(): Promise<void> {
    if (!this.follows.checked) {
      await this.client.run('generate', this.grid);
      return;
    }
    const update = await this.follower.update({ quiet: false, anew: true });
    if (update && !update.changed && this.controls.value('seed')) {
      tell('The seed, under "More options", fixes this layout. Change or clear it for another.');
    }
    this.onChange(true);
    await this.show();
  }

  private async downloadPng(): Promise<void> {
    const { svg, message } = (await this.client.ask<Preview>('puzzle-ls/preview', this.grid, { grid: true })) ?? {};
    if (svg) {
      this.download(await toPng(svg, this.folder.font(this.controls.value('font'))), 'png');
    } else {
      warnForNow(message ?? 'The grid changed meanwhile; please try again.');
    }
  }

  private async show(): Promise<void> {
    await Promise.all([this.list.refresh(), this.grid.refresh(), this.showSheet(), this.showLenses(), this.controls.refresh()]);
    await this.showExtent();
    this.folder.drawWith(this.controls.value('font'));
    const words = await this.client.ask<DocumentSymbol[]>('textDocument/documentSymbol', this.list);
    if (words) {
      this.rename(this.controls.value('title') || words.slice(0, 3).map(({ name }) => name).join(', '));
    }
  }

  private async showSheet(): Promise<void> {
    const isEmpty = !this.list.text.trim() && (this.follows.checked || !this.grid.text.trim());
    const [preview, status] = await Promise.all([
      isEmpty || this.lags ? Promise.resolve<Preview>({}) : this.client.ask<Preview>('puzzle-ls/preview', this.grid.text.trim() ? this.grid : this.list, { worksheet: true }),
      this.client.ask<string>('puzzle-ls/status', this.grid),
    ] as const);
    if (!preview) {
      return;
    }
    const { svg = this.lags && !isEmpty ? this.svg : undefined, message }: Preview = preview;
    if (svg !== this.svg) {
      this.svg = svg;
      const label = 'The worksheet and its answer key. Its letters can be read under "Edit the grid by hand".';
      part('sheet').replaceChildren(svg ? element('div', { role: 'img', ariaLabel: label }, drawing(svg)) : '');
    }
    part('sheet').classList.toggle('outdated', this.lags);
    const { failure, remarks } = this.follower;
    const notes = [message, ...(this.lags ? [failure] : remarks)].flatMap((note) => (note ? element('p', {}, ...marked(sentence(withoutFileNames(note)))) : []));
    replaceIfOther(part('sheet-note'), isEmpty ? [element('p', { className: 'calm' }, 'Your sheet appears here as you type.')] : notes);
    const summary = isEmpty || this.lags ? '' : (status ?? '');
    replaceIfOther(part('sheet-status'), [summary]);
    this.grid.caption.textContent = summary;
  }

  /** Only the first sheet is drawn, so this says what else the PDF has. */
  private async showExtent(): Promise<void> {
    const { versions = 1, key } = (await this.client.ask<{ versions: number; key: boolean }>('puzzle-ls/printChoices', this.grid)) ?? {};
    const each = this.controls.value('difficulty').includes(',') ? ' for each difficulty' : '';
    const sheets = versions > 1 ? `${String(versions)} different sheets` : 'a sheet';
    const text = `The PDF has ${sheets}${each}${key ? ', and then their answer keys' : ''}. The first is shown.`;
    replaceIfOther(part('sheet-extent'), versions > 1 || each ? [text] : []);
  }

  /** How the list was read, and the jobs for a grid that is written by hand. */
  private async showLenses(): Promise<void> {
    const commands = async (editor: Editor): Promise<Command[] | undefined> =>
      (await this.client.ask<CodeLens[]>('textDocument/codeLens', editor))?.flatMap(({ command }) => command ?? []);
    const [ofList, ofGrid] = await Promise.all([commands(this.list), commands(this.grid)]);
    const buttons = (all: Command[], names: string[], className?: string): HTMLElement[] =>
      all.filter(({ command }) => names.includes(command.replace('puzzle-ls.', '')))
        .map((command) => button(command.title, () => this.client.perform({ command }), className));
    if (ofList && ofGrid) {
      replaceIfOther(this.list.caption, buttons(ofList, ['changeReading'], 'link'));
      replaceIfOther(part('grid-jobs'), buttons(ofGrid, this.follows.checked ? ['solve'] : ['fillGrid', 'addWords', 'solve', 'changeReading']));
    }
  }
}
