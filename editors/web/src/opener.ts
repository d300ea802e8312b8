/** Files that are dropped on the page or chosen. The server says what each is. */

import { toBase64 } from './bytes';
import type { Client } from './client';
import type { Kind } from './editor/editor';
import type { Folder } from './folder';
import { blank, type Lesson, mostCharacters, tooLong } from './lessons/lesson';
import type { Shelf } from './lessons/shelf';
import { byId, part } from './ui/dom';
import { reason, tell, warn } from './ui/notices';
import { WordSearch } from './word-search/pane';

type Read = { kind: Kind; text: string; remark: string | null } | { kind: 'font' };

/** The server refuses a larger one too, but only after it has been copied there. */
const mostBytes = 32 << 20;

export class Opener {
  constructor(
    private readonly client: Client,
    private readonly folder: Folder,
    private readonly shelf: Shelf,
  ) {
    const chooser = byId('chooser', HTMLInputElement);
    part('open').onclick = () => { chooser.click(); };
    chooser.onchange = () => this.openAll([...(chooser.files ?? [])]).finally(() => (chooser.value = ''));
    // Before the editors, which would put a file's bytes at the cursor.
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => { this.drag(event); }, { capture: true });
    }
  }

  private drag(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) {
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle('dragging', event.type === 'dragover');
      if (event.type === 'drop') {
        void this.openAll([...event.dataTransfer.files]);
      }
    }
  }

  private async openAll(files: File[]): Promise<void> {
    const all: { file: File; read: Read }[] = [];
    for (const file of files) {
      try {
        all.push({ file, read: await this.read(file) });
      } catch (error) {
        warn(`\`${file.name}\` was not opened: ${reason(error)}`);
      }
    }
    // A grid belongs to the list of its name, and a font to the last lesson.
    const turn = ({ file, read: { kind } }: (typeof all)[0]): string =>
      kind === 'font' ? '1' : `0${file.name.toLowerCase().replace(/words?(list|search)?|puzzle|tiles|board/g, '')}\0${isList(kind) ? '0' : '1'}`;
    for (const { file, read } of all.toSorted((a, b) => (turn(a) < turn(b) ? -1 : 1))) {
      if (read.kind === 'font') {
        await this.useFont(file);
      } else {
        this.place(read.kind, read.text);
        if (read.remark) {
          warn(`\`${file.name}\`: ${read.remark}`);
        }
      }
    }
  }

  private async read(file: File): Promise<Read> {
    if (file.size > mostBytes) {
      throw new Error('it is too large. A text may have 2 MB, and a font 32 MB');
    }
    const read = await this.client.request<Read>('puzzle-ls/readFile', { name: file.name, base64: await toBase64(file) });
    if (read.kind !== 'font' && !read.text.trim()) {
      throw new Error('it is empty');
    }
    if (read.kind !== 'font' && read.text.length > mostCharacters) {
      throw new Error(tooLong);
    }
    return read;
  }

  /** It joins the open lesson where that lacks it, and otherwise starts another. A grid takes the list along. */
  private place(kind: Kind, text: string): void {
    const { pane } = this.shelf;
    const game = kind === 'words' || kind === 'puzzle' ? 'wordSearch' : 'carcassonne';
    const open: Lesson = pane.game === game && !pane.list.holdsExample ? pane.lesson : blank(game);
    const isFree = isList(kind) ? !open.list.trim() : !open.grid.trim();
    if (isFree && (open.list.trim() || open.grid.trim())) {
      (isList(kind) ? pane.list : pane.grid).replace(text, 'user');
    } else {
      this.shelf.add(isList(kind) ? { ...blank(game), list: text } : { game, list: open.list, grid: text, follows: false });
    }
  }

  private async useFont(file: File): Promise<void> {
    const { pane } = this.shelf;
    if (!(pane instanceof WordSearch)) {
      warn('A font is for a word search. Turn to one, and open the font there.');
      return;
    }
    await this.folder.addFont(file.name, new Uint8Array(await file.arrayBuffer()));
    const fault = await pane.controls.set('font', file.name);
    if (fault) {
      warn(fault);
    } else {
      tell(`This lesson is now printed in \`${file.name}\`.`);
    }
  }
}

function isList(kind: Kind): boolean {
  return kind === 'words' || kind === 'tiles';
}
