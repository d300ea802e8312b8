/** The lessons in the browser's local storage, one to a key. */

import { fromJson, type Lesson, toJson, type Unreadable } from './lesson';

const prefix = 'puzzle-ls.lesson.';
const ownLesson = 'puzzle-ls.open';

export interface Stored extends Lesson {
  name: string;
  /** Milliseconds since 1970. */
  changed: number;
}

export interface Row {
  id: string;
  json: string;
  lesson: Stored | Unreadable;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Even to look at the store is an error where the browser refuses it. Writing reports that. */
function quietly<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function read(id: string): Row | undefined {
  const json = quietly(() => localStorage.getItem(prefix + id));
  if (!json) {
    return undefined;
  }
  const lesson = fromJson(json);
  if (typeof lesson === 'string') {
    return { id, json, lesson };
  }
  return { id, json, lesson: { ...lesson, name: typeof lesson.name === 'string' ? lesson.name : '', changed: Number(lesson.changed) || 0 } };
}

/** The latest first. */
export function all(): Row[] {
  const keys = (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  const changed = ({ lesson }: Row): number => (typeof lesson === 'object' ? lesson.changed : 0);
  return keys.flatMap((key) => read(key.slice(prefix.length)) ?? []).sort((a, b) => changed(b) - changed(a));
}

/** Returns what it has written, or throws. */
export function write(id: string, lesson: Stored): string {
  const json = toJson(lesson, { name: lesson.name, changed: lesson.changed });
  localStorage.setItem(prefix + id, json);
  return json;
}

export function remove(id: string): void {
  localStorage.removeItem(prefix + id);
}

/** Another tab has written or removed a lesson. */
export function onChange(hear: (id: string) => void): void {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(prefix)) {
      hear(key.slice(prefix.length));
    }
  });
}

/** Each tab comes back to its own lesson after a reload. */
export function rememberOpen(id: string): void {
  quietly(() => { sessionStorage.setItem(ownLesson, id); });
}

export function lastOpen(): Row | undefined {
  return read(quietly(() => sessionStorage.getItem(ownLesson)) ?? '');
}
