/** The script of the preview's page. */

import type { Cell, FromPage, ToPage } from './messages';

interface Host {
  postMessage(message: FromPage): void;
  getState(): boolean | undefined;
  setState(worksheet: boolean): void;
}

declare function acquireVsCodeApi(): Host;

const host = acquireVsCodeApi();
const [main, label, checkbox] = [document.querySelector('main'), document.querySelector('label'), document.querySelector('input')];

function show(worksheet: boolean): void {
  host.setState(worksheet);
  host.postMessage({ type: 'show', worksheet });
}

function markCursor(cell?: Cell): void {
  document.querySelector('.cursor')?.classList.remove('cursor');
  document.querySelector(`[data-row="${String(cell?.row)}"][data-column="${String(cell?.column)}"]`)?.classList.add('cursor');
}

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.type === 'cursor') {
    markCursor(data.cell);
    return;
  }
  label?.toggleAttribute('hidden', !data.hasWorksheet);
  main?.replaceChildren(data.svg ? new DOMParser().parseFromString(data.svg, 'image/svg+xml').documentElement : (data.message ?? ''));
});

main?.addEventListener('click', ({ target }) => {
  const cell = target instanceof Element ? target.closest<SVGElement>('[data-row]') : null;
  if (cell) {
    host.postMessage({ type: 'click', cell: { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } });
  }
});

if (checkbox) {
  checkbox.checked = host.getState() ?? false;
  checkbox.addEventListener('change', () => {
    show(checkbox.checked);
  });
  show(checkbox.checked);
}
