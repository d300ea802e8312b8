/** The dialog that lists the stored lessons. */

import { choiceButton, choose, openDialog } from '../ui/dialog';
import { button, element } from '../ui/dom';
import type { Shelf } from './shelf';
import * as store from './store';

const unreadable = { newer: 'Saved by a newer version of this page', damaged: 'A damaged lesson' };
const games = { wordSearch: 'Word search', carcassonne: 'Carcassonne' };

export function showLessons(shelf: Shelf): void {
  const line = (row: store.Row): HTMLElement => {
    const { lesson } = row;
    const label = typeof lesson === 'string' ? unreadable[lesson] : lesson.name || 'No name yet';
    const detail = typeof lesson === 'string' ? 'It is kept, but cannot be opened here' : `${games[lesson.game]}, ${when(lesson.changed)}`;
    const open = choiceButton({ label, detail }, () => {
      dialog.close();
      shelf.openFirst([store.read(row.id)], shelf.pane.game);
    });
    Object.assign(open, { disabled: typeof lesson === 'string', ariaCurrent: String(row.id === shelf.id) });
    const remove = button('Delete', async () => {
      dialog.close();
      await deleteIfSure(shelf, row.id, label);
      showLessons(shelf);
    });
    remove.ariaLabel = `Delete ${label}`;
    return element('div', {}, open, remove);
  };
  const lines = store.all().map(line);
  const advice = lines.length ? 'They are kept in this browser only. To keep one for good, save its link or its files.' : 'A lesson is kept here as soon as you type.';
  const dialog = openDialog('My lessons', element('div', { className: 'choices' }, ...lines, element('p', { className: 'advice' }, advice)));
}

async function deleteIfSure(shelf: Shelf, id: string, name: string): Promise<void> {
  if (await choose(`Delete "${name}" for good?`, [{ label: 'Keep it', value: false }, { label: 'Delete it', value: true }])) {
    store.remove(id);
    if (id === shelf.id) {
      shelf.openFirst(store.all(), shelf.pane.game);
    }
  }
}

function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
