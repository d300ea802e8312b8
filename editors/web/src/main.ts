/** Starts the server, and joins the parts of the page. */

import { packed } from './bytes';
import { Carcassonne } from './carcassonne';
import { Client } from './client';
import { Folder } from './folder';
import { blank } from './lessons/lesson';
import { linkTo } from './lessons/link';
import { showLessons } from './lessons/list';
import { Shelf } from './lessons/shelf';
import { Opener } from './opener';
import type { Pane } from './pane';
import { choose, openDialog, showText } from './ui/dialog';
import { element, part } from './ui/dom';
import { reason, warn } from './ui/notices';
import { WordSearch } from './word-search/pane';

async function start(): Promise<void> {
  const folder = new Folder();
  const [client] = await Promise.all([Client.start(folder), folder.loadFonts()]);
  const panes = { wordSearch: new WordSearch(client, folder), carcassonne: new Carcassonne(client, folder) };
  const shelf = new Shelf(panes);
  panes.carcassonne.onDeal = (lesson) => shelf.add(lesson);
  new Opener(client, folder, shelf);
  const buttons: Record<string, () => unknown> = {
    'to-word-search': () => { shelf.turnTo('wordSearch'); },
    'to-carcassonne': () => { shelf.turnTo('carcassonne'); },
    new: () => shelf.add(blank(shelf.pane.game)),
    'show-lessons': () => { showLessons(shelf); },
    pdf: oneAtATime(() => shelf.pane.downloadPdf()),
    more: () => offerOutputs(shelf.pane),
    licences: async () => { showText('Licences', await packed('licences').text()); },
  };
  for (const [id, onclick] of Object.entries(buttons)) {
    part(id).onclick = onclick;
  }
  document.addEventListener('paste', (event) => { pasteAnywhere(event, shelf.pane); });
  await shelf.start();
  part('starting').hidden = true;
}

/** A double click downloads once. */
function oneAtATime(work: () => Promise<void>): () => void {
  let running: Promise<unknown> | undefined;
  return () => {
    running ??= work().finally(() => (running = undefined));
  };
}

/** What is pasted beside the fields is meant for the list. */
function pasteAnywhere({ target, clipboardData, defaultPrevented }: ClipboardEvent, pane: Pane): void {
  const text = clipboardData?.getData('text/plain');
  if (text && !defaultPrevented && !(target instanceof Element && target.closest('input, dialog, .cm-editor'))) {
    pane.list.paste(text);
  }
}

async function offerOutputs(pane: Pane): Promise<void> {
  const link = { label: 'A link to this lesson', detail: 'For a colleague or another device. It shows the answers', value: () => shareLink(pane) };
  const chosen = await choose('Share or save', [link, ...pane.outputs]);
  await chosen?.();
}

async function shareLink(pane: Pane): Promise<void> {
  const value = await linkTo(pane.lesson);
  const isCopied = await Promise.resolve().then(() => navigator.clipboard.writeText(value)).then(() => true, () => false);
  const field = element('input', { value, readOnly: true, ariaLabel: 'The link' });
  const reach = location.protocol === 'file:' ? ' This page is a file on your disk, so the link works only where that file is in the same place.' : '';
  openDialog(isCopied ? 'The link is copied' : 'Copy this link', field, element('p', { className: 'advice' }, `The whole lesson is inside the link.${reach}`));
  field.select();
}

addEventListener('unhandledrejection', (event) => warn(`Something went wrong: ${reason(event.reason)}`));

start().catch((error: unknown) => {
  part('starting').textContent = `The page could not start (${reason(error)}). It needs a browser from 2023 or later.`;
});
