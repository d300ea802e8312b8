/** The script of the preview's page. */

import { buttons, type Cell, type Download, type Drawing, type FromPage, type PageState, type ToPage } from './messages';

interface Host {
  postMessage(message: FromPage): void;
  getState(): Partial<PageState> | undefined;
  setState(state: PageState): void;
}

declare function acquireVsCodeApi(): Host;

const host = acquireVsCodeApi();
const [main, checkbox] = [document.querySelector('main'), document.querySelector('input')];
const state: PageState = { worksheet: false, ...host.getState() };

function draw({ svg, message, game, uri }: Drawing): void {
  state.uri = uri;
  host.setState(state);
  for (const control of document.querySelectorAll<HTMLElement>('[data-games]')) {
    control.hidden = !game || !control.dataset.games?.includes(game);
  }
  main?.replaceChildren(svg ? new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement : (message ?? ''));
}

function markCursor(cell?: Cell): void {
  for (const marked of document.querySelectorAll('.cursor')) {
    marked.classList.remove('cursor');
  }
  for (const square of document.querySelectorAll(`[data-row="${String(cell?.row)}"][data-column="${String(cell?.column)}"]`)) {
    square.classList.add('cursor');
  }
}

/** The link stays outside the document, where VS Code would take the click for its own. */
function download({ name, bytes }: Download): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
}

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.type === 'draw') {
    draw(data);
  } else if (data.type === 'cursor') {
    markCursor(data.cell);
  } else {
    download(data);
  }
});

main?.addEventListener('click', ({ target }) => {
  const cell = target instanceof Element ? target.closest<SVGElement>('[data-row]') : null;
  if (cell) {
    host.postMessage({ type: 'click', cell: { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } });
  }
});

for (const job of buttons) {
  document.getElementById(job)?.addEventListener('click', () => {
    host.postMessage({ type: 'run', job });
  });
}

if (checkbox) {
  checkbox.checked = state.worksheet;
  checkbox.addEventListener('change', () => {
    state.worksheet = checkbox.checked;
    host.setState(state);
    host.postMessage({ type: 'show', worksheet: state.worksheet });
  });
}
host.postMessage({ type: 'show', worksheet: state.worksheet });
