/** Building the page. Users' text only ever becomes a text node. */

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

export function part(id: string): HTMLElement {
  return byId(id, HTMLElement);
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => unknown, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, ...marked(label));
}

/** The server quotes in backticks. */
export function marked(text: string): (Node | string)[] {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? element('code', {}, piece) : piece));
}

/** One of the server's messages, which start in small letters and have no full stop. */
export function sentence(message: string): string {
  const text = message.replace(/^puzzle-ls: /, '');
  const start = /^\p{Ll}+\b(?![.-]\p{L})/u.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return /[.?!…]$/.test(start) ? start : `${start}.`;
}

const textNames: Record<string, string> = { words: 'the word list', puzzle: 'the grid', tiles: 'the tile set', board: 'the board' };

/** The server calls the page's texts by the names of files, which the user has never seen. */
export function withoutFileNames(message: string): string {
  return message.replace(/\b(words|puzzle|tiles|board)\.txt\b/g, (name, kind: string) => textNames[kind] ?? name);
}

/** A drawing of the server's. */
export function drawing(svg: string): Element {
  return new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
}

/** A screen reader would otherwise read the same text again, and the focus would be lost. */
export function replaceIfOther(parent: HTMLElement, children: (Node | string)[]): void {
  const next = element('div', {}, ...children);
  if (next.innerHTML !== parent.innerHTML) {
    parent.replaceChildren(...next.childNodes);
  }
}
