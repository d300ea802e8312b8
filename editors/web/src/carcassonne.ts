import type { WorkspaceEdit } from 'vscode-languageserver-protocol';
import type { Client, Origin } from './client';
import { Editor } from './editor/editor';
import type { Folder } from './folder';
import type { Lesson } from './lessons/lesson';
import { type Output, Pane } from './pane';
import { choose } from './ui/dialog';
import { byId, drawing, part } from './ui/dom';
import { reason, tell, warn } from './ui/notices';

interface Cell {
  row: number;
  column: number;
}

interface Preview {
  svg?: string;
  message?: string;
  open?: Cell[];
}

interface Move {
  title: string;
  svg: string;
  edit: WorkspaceEdit;
}

export class Carcassonne extends Pane {
  readonly game = 'carcassonne';
  onDeal: (lesson: Lesson) => unknown = () => undefined;
  private drawn?: string;

  constructor(client: Client, folder: Folder) {
    super(client, folder, part('carcassonne'), new Editor(client, 'tiles'), new Editor(client, 'board'));
    part('complete').onclick = () => client.run('completeBoard', this.grid);
    part('rearrange').onclick = () => client.run('rearrangeBoard', this.grid);
    part('undo').onclick = () => { this.grid.undo(); };
    part('picture').parentElement?.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
      if (key === 'z' && (ctrlKey || metaKey)) {
        this.grid.undo();
      }
    });
    part('deal').onsubmit = (event) => {
      event.preventDefault();
      void this.deal();
    };
  }

  get outputs(): Output[] {
    return [
      { label: 'A picture of the board', detail: 'An SVG, to paste into a document or a slide', value: () => this.print({}) },
      this.textFile(this.list, 'The tiles'),
      this.textFile(this.grid, 'The board'),
    ];
  }

  downloadPdf(): Promise<void> {
    return this.print({ pdf: true });
  }

  protected override edited(editor: Editor, origin: Origin): void {
    // The example's board is of no use to other tiles.
    if (editor === this.list && this.grid.holdsExample) {
      this.grid.replace('', 'store');
    }
    // Here every job is one that the user has asked for.
    super.edited(editor, origin === 'job' ? 'user' : origin);
  }

  protected async refresh(): Promise<void> {
    const [preview, status] = await Promise.all([
      this.client.ask<Preview>('puzzle-ls/preview', this.grid, { playable: true }),
      this.client.ask<string>('puzzle-ls/status', this.grid),
      this.list.refresh(),
      this.grid.refresh(),
    ]);
    if (preview && status !== undefined) {
      this.draw(preview);
      part('picture-status').textContent = status;
      this.rename(`Board, ${status}`);
    }
  }

  private draw({ svg, message = '', open = [] }: Preview): void {
    const picture = part('picture');
    if ((svg ?? message) === this.drawn) {
      return;
    }
    this.drawn = svg ?? message;
    part('laying').hidden = open.length === 0;
    const hadFocus = picture.contains(document.activeElement);
    picture.replaceChildren(svg ? drawing(svg) : message);
    picture.firstElementChild?.setAttribute('role', 'group');
    for (const cell of open) {
      const square = picture.querySelector<SVGElement>(`[data-row="${String(cell.row)}"][data-column="${String(cell.column)}"]`);
      const onclick = (): Promise<void> => this.offerTiles(cell);
      const onkeydown = (event: KeyboardEvent): void => {
        if (event.key === 'Enter' || event.key === ' ') {
          event.preventDefault();
          void onclick();
        }
      };
      Object.assign(square ?? {}, { role: 'button', tabIndex: 0, ariaLabel: `Lay a tile at ${place(cell)}`, onclick, onkeydown });
    }
    if (hadFocus) {
      picture.querySelector<SVGElement>('[role=button]')?.focus();
    }
  }

  private async offerTiles(cell: Cell): Promise<void> {
    const moves = (await this.client.ask<Move[]>('puzzle-ls/moves', this.grid, cell)) ?? [];
    if (moves.length === 0) {
      tell(`No spare tile fits at ${place(cell)}.`);
      return;
    }
    const move = await choose(`Tiles that fit at ${place(cell)}`, moves.map((each) => ({ label: each.title, picture: drawing(each.svg), value: each })));
    await this.client.perform(move ?? {});
  }

  private async deal(): Promise<void> {
    const params = { set: byId('deal-set', HTMLSelectElement).value, count: byId('deal-count', HTMLInputElement).valueAsNumber };
    try {
      this.onDeal({ game: this.game, list: await this.client.request('puzzle-ls/deal', params), grid: '', follows: false });
    } catch (error) {
      warn(reason(error));
    }
  }
}

function place({ row, column }: Cell): string {
  return `row ${String(row)}, column ${String(column)}`;
}
