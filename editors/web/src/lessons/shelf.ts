import type { Pane } from '../pane';
import { part } from '../ui/dom';
import { tell, warn } from '../ui/notices';
import { example, type Game, type Lesson, toJson } from './lesson';
import { takeLink } from './link';
import * as store from './store';

const unsaved = 'Your changes are not being kept: the browser\'s storage is full or switched off. Use "Share or save", or delete old lessons.';

/** Which lesson is open, and keeping it in the store. */
export class Shelf {
  pane: Pane;
  id = '';
  /** The store's JSON as this tab last knew it. An example or a blank lesson has none until it is changed. */
  private json?: string;
  /** Another tab made the last change, and so sees to what follows from it. */
  private isWatching = false;
  private complaint?: HTMLElement;

  constructor(private readonly panes: Record<Game, Pane>) {
    this.pane = panes.wordSearch;
    for (const pane of Object.values(panes)) {
      pane.onChange = (isOwnWork) => { this.save(isOwnWork); };
    }
    store.onChange((id) => {
      const row = id === this.id ? store.read(id) : undefined;
      if (typeof row?.lesson === 'object' && !this.complaint) {
        [this.json, this.isWatching] = [row.json, true];
        this.pane.adopt(row.lesson);
      }
    });
    addEventListener('hashchange', () => void this.openLink());
    addEventListener('beforeunload', (event) => {
      if (this.complaint) {
        event.preventDefault();
      }
    });
  }

  async start(): Promise<void> {
    const rows = store.all();
    if (rows.some(({ lesson }) => lesson === 'newer')) {
      warn('A lesson in this browser was saved by a newer version of this page. It is left as it is; open it in that version.');
    }
    if (!(await this.openLink())) {
      this.openFirst([store.lastOpen(), ...rows], 'wordSearch');
    }
  }

  turnTo(game: Game): void {
    if (game !== this.pane.game) {
      this.openFirst(store.all().filter(({ lesson }) => typeof lesson === 'object' && lesson.game === game), game);
    }
  }

  /** The first that can be read, or else an example. */
  openFirst(rows: (store.Row | undefined)[], game: Game): void {
    const row = rows.find((each) => typeof each?.lesson === 'object');
    if (typeof row?.lesson === 'object') {
      this.open(row.lesson, row);
    } else {
      this.open(example(game), { isExample: true });
    }
  }

  /** Beside the others. Says whether it is open. */
  add(lesson: Lesson): boolean {
    const isOpen = this.open(lesson, {});
    if (isOpen) {
      this.save(Boolean(lesson.list || lesson.grid));
    }
    return isOpen;
  }

  private open(lesson: Lesson, { id = store.newId(), json, isExample = false }: { id?: string; json?: string; isExample?: boolean }): boolean {
    if (this.complaint && !confirm('This lesson could not be kept in the browser. Leave it, and lose its changes?')) {
      return false;
    }
    this.withdrawComplaint();
    this.pane.close();
    [this.id, this.json, this.pane, this.isWatching] = [id, json, this.panes[lesson.game], false];
    store.rememberOpen(id);
    part('to-word-search').ariaPressed = String(lesson.game === 'wordSearch');
    part('to-carcassonne').ariaPressed = String(lesson.game === 'carcassonne');
    this.pane.open(lesson, isExample);
    return true;
  }

  private async openLink(): Promise<boolean> {
    const lesson = await takeLink();
    if (lesson === 'damaged') {
      warn('This link is damaged, perhaps cut short, so its lesson cannot be opened. Ask for it again. Your own lessons are as they were.');
    } else if (lesson === 'newer') {
      warn('This link was made by a newer version of this page, and opens only there. Your own lessons are as they were.');
    } else if (lesson) {
      const same = store.all().find((row) => typeof row.lesson === 'object' && toJson(row.lesson) === toJson(lesson));
      return same ? this.open(lesson, same) : this.add(lesson);
    }
    return false;
  }

  private save(isOwnWork: boolean): void {
    this.isWatching &&= !isOwnWork;
    if (this.isWatching || (this.json === undefined && !isOwnWork && !this.complaint)) {
      return;
    }
    const [lesson, { name }, row] = [this.pane.lesson, this.pane, store.read(this.id)];
    const stored = typeof row?.lesson === 'object' ? row.lesson : undefined;
    const isSame = stored && toJson(stored) === toJson(lesson);
    if (isSame ? !name || stored.name === name : !isOwnWork && row?.json !== this.json) {
      return;
    }
    if (row && row.json !== this.json && !isSame) {
      this.id = store.newId();
      store.rememberOpen(this.id);
      tell('This lesson was also changed in another tab, so both are kept under "My lessons".');
    }
    try {
      this.json = store.write(this.id, { ...lesson, name: name || (stored?.name ?? ''), changed: isSame ? stored.changed : Date.now() });
      this.withdrawComplaint();
    } catch {
      if (!this.complaint || (isOwnWork && !this.complaint.isConnected)) {
        this.complaint = warn(unsaved);
      }
    }
  }

  private withdrawComplaint(): void {
    this.complaint?.remove();
    this.complaint = undefined;
  }
}
