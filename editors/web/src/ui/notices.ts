/** Messages at the edge of the page. Good news goes by itself, and a warning stays until it is closed. */

import { button, element, marked, part, sentence } from './dom';

const mostShown = 3;
const readingTime = 8000;

function add(message: string, className: string): HTMLElement {
  const text = element('span', {}, ...marked(sentence(message)));
  const notice = element('div', { className: `notice ${className}` }, text, button('Close', () => { notice.remove(); }));
  const all = part('messages');
  const others = [...all.children].filter((other) => other.textContent !== notice.textContent).slice(1 - mostShown);
  for (const old of [...all.children].filter((other) => !others.includes(other))) {
    old.remove();
  }
  all.append(notice);
  return notice;
}

export function tell(message: string): void {
  const notice = add(message, '');
  setTimeout(() => { notice.remove(); }, readingTime + 40 * message.length);
}

export function warn(message: string): HTMLElement {
  return add(message, 'warning');
}

/** A warning about the texts as they are, which goes when they change. */
export function warnForNow(message: string): void {
  add(message, 'warning passing');
}

export function withdrawWarnings(): void {
  for (const notice of part('messages').querySelectorAll('.passing')) {
    notice.remove();
  }
}

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The work that is going on, with a way to cancel it. Brief work is never shown. */
export class Progress {
  private static readonly quietTime = 400;
  private readonly running = new Map<unknown, { title: string; state?: string; isShown: boolean }>();
  private readonly notice = part('progress');

  constructor(cancel: () => unknown) {
    this.notice.lastElementChild?.addEventListener('click', cancel);
  }

  begin(token: unknown, title: string): void {
    const work = { title, isShown: false };
    this.running.set(token, work);
    setTimeout(() => {
      work.isShown = true;
      this.show();
    }, Progress.quietTime);
  }

  report(token: unknown, state?: string): void {
    Object.assign(this.running.get(token) ?? {}, { state });
    this.show();
  }

  end(token: unknown): void {
    this.running.delete(token);
    this.show();
  }

  private show(): void {
    const work = [...this.running.values()].find(({ isShown }) => isShown);
    this.notice.hidden = !work;
    this.notice.firstElementChild?.replaceChildren(work ? `${work.title}… ${work.state ?? ''}` : '');
  }
}
