import type { Client, Origin } from './client';
import type { Editor } from './editor/editor';
import type { Folder } from './folder';
import type { Game, Lesson } from './lessons/lesson';
import type { Choice } from './ui/dialog';
import { warnForNow, withdrawWarnings } from './ui/notices';

/** The server is asked for the picture after this pause in typing. */
const pause = 120;

export type Output = Choice<() => unknown>;

/** One game's part of the page: its two texts, and what is drawn from them. */
export abstract class Pane {
  abstract readonly game: Game;
  /** For the list of lessons, and for downloads. Empty until the server has read the lesson. */
  name = '';
  /** `isOwnWork` is false for what the page does by itself. */
  onChange: (isOwnWork: boolean) => void = () => undefined;
  private timer?: number;

  constructor(
    protected readonly client: Client,
    protected readonly folder: Folder,
    private readonly part: HTMLElement,
    readonly list: Editor,
    readonly grid: Editor,
  ) {
    for (const editor of [list, grid]) {
      editor.onChange = (origin) => { this.edited(editor, origin); };
    }
  }

  get lesson(): Lesson {
    return { game: this.game, list: this.list.text, grid: this.grid.text, follows: false };
  }

  /** The pane's own ways to save its lesson. */
  abstract get outputs(): Output[];

  abstract downloadPdf(): Promise<void>;

  open(lesson: Lesson, isExample: boolean): void {
    this.name = '';
    this.part.hidden = false;
    this.list.open(lesson.list, { isExample });
    this.grid.open(lesson.grid, { isExample });
    this.list.focus();
    this.refreshSoon();
  }

  /** The same lesson, as another tab has changed it. */
  adopt(lesson: Lesson): void {
    this.list.replace(lesson.list, 'store');
    this.grid.replace(lesson.grid, 'store');
  }

  close(): void {
    clearTimeout(this.timer);
    withdrawWarnings();
    this.part.hidden = true;
    this.list.close();
    this.grid.close();
  }

  /** Saves under the lesson's name, with an ending such as `words.txt`. */
  download(blob: Blob, ending: string): void {
    const stem = this.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-').slice(0, 60) ?? 'lesson';
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: `${stem}.${ending}` }).click();
    setTimeout(() => { URL.revokeObjectURL(href); }, 60_000);
  }

  protected textFile(editor: Editor, label: string): Output {
    const value = (): void => { this.download(new Blob([editor.text], { type: 'text/plain' }), `${editor.kind}.txt`); };
    return { label, detail: 'A text file, to open here again or on the command line', value };
  }

  protected async print(options: object): Promise<void> {
    const printout = await this.client.run<{ path: string; remarks: string[] }>('print', this.grid, { ...options, quiet: true });
    if (printout) {
      const ending = printout.path.replace(/.*\./, '');
      this.download(new Blob([this.folder.take(printout.path)], { type: ending === 'pdf' ? 'application/pdf' : 'application/octet-stream' }), ending);
      if (printout.remarks.length > 0) {
        warnForNow(printout.remarks.join('; '));
      }
    }
  }

  protected edited(_editor: Editor, origin: Origin): void {
    if (origin !== 'job') {
      withdrawWarnings();
    }
    if (origin !== 'store') {
      this.onChange(origin !== 'job');
    }
    this.refreshSoon();
  }

  protected refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.refresh(), pause);
  }

  protected abstract refresh(): Promise<void>;

  protected rename(name: string): void {
    this.name = name.slice(0, 80);
    document.title = `${this.name || 'Word search maker'} · puzzle-ls`;
    this.onChange(false);
  }
}
