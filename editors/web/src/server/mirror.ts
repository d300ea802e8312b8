import type { Entries, Entry } from './messages';

/** The files that a worker has been sent. The server reads them without waiting, so what is lacking is only reported. */
export class Mirror {
  private readonly known = new Map<string, { entry: Entry; revision: number }>();
  private revisions = 0;

  constructor(private readonly want: (path: string) => void) {}

  take(entries: Entries): void {
    for (const [path, entry] of entries) {
      this.known.set(normal(path), { entry, revision: ++this.revisions });
    }
  }

  clear(): void {
    this.known.clear();
  }

  revision(path: string): number | undefined {
    return this.entry(path) ? this.known.get(normal(path))?.revision : undefined;
  }

  file(path: string): { size: number; bytes?: Uint8Array } | undefined {
    const entry = this.entry(path);
    return entry && 'size' in entry ? entry : undefined;
  }

  list(path: string): string[] | undefined {
    const entry = this.entry(path);
    return entry && 'names' in entry ? entry.names : undefined;
  }

  private entry(given: string): Entry {
    const path = normal(given);
    if (!this.known.has(path) && !this.isAbsent(path)) {
      this.take([[path, null]]);
      this.want(path);
    }
    return this.known.get(path)?.entry ?? null;
  }

  /** Some file systems take other spellings for the same name. */
  private isAbsent(path: string): boolean {
    const slash = path.lastIndexOf('/');
    const folder = this.known.get(path.slice(0, slash))?.entry;
    const plain = (name: string): string => name.normalize().toLowerCase();
    return !!folder && 'names' in folder && !folder.names.map(plain).includes(plain(path.slice(slash + 1)));
  }
}

/** Without `.`, `..` or a last slash. */
function normal(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') {
      names.pop();
    } else if (name !== '.' && name !== '') {
      names.push(name);
    }
  }
  return `/${names.join('/')}`;
}
