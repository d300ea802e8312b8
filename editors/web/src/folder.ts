import { createStore, entries, set } from 'idb-keyval';
import type { Entries, Files } from './server/messages';
import { warn } from './ui/notices';

export const folderPath = '/lesson';

/** The folder that the server sees around the open texts. It holds the user's fonts, and takes the printouts. */
export class Folder implements Files {
  private readonly fonts = new Map<string, Uint8Array<ArrayBuffer>>();
  private readonly written = new Map<string, Uint8Array<ArrayBuffer>>();
  private shown?: { name: string; face: FontFace };

  /** Fonts are too large for the lessons' store. If the browser refuses this one too, that has been said of the other. */
  async loadFonts(): Promise<void> {
    try {
      for (const [name, bytes] of await entries<string, Uint8Array<ArrayBuffer>>(fontStore())) {
        this.fonts.set(name, bytes);
      }
    } catch {
      // A sheet that needs one says so.
    }
  }

  async addFont(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    this.fonts.set(name, bytes);
    try {
      await set(name, bytes, fontStore());
    } catch {
      warn(`The browser would not keep ${name}, so open it again next time.`);
    }
  }

  font(name: string): Uint8Array<ArrayBuffer> | undefined {
    return this.fonts.get(name);
  }

  /** The server's drawings ask first for the family `worksheet`. */
  drawWith(name: string): void {
    if (this.shown?.name === name) {
      return;
    }
    if (this.shown) {
      document.fonts.delete(this.shown.face);
    }
    const bytes = this.fonts.get(name);
    this.shown = bytes && { name, face: new FontFace('worksheet', bytes) };
    if (this.shown) {
      document.fonts.add(this.shown.face);
    }
  }

  /** What the server has written there, once. */
  take(path: string): Blob {
    const blob = new Blob([this.written.get(path) ?? '']);
    this.written.delete(path);
    return blob;
  }

  near(): Promise<Entries> {
    return Promise.resolve([[folderPath, { names: [...this.fonts.keys()] }]]);
  }

  fetch(path: string): Promise<Entries> {
    const bytes = this.fonts.get(path.replace(`${folderPath}/`, ''));
    return Promise.resolve([[path, bytes ? { size: bytes.length, bytes } : null]]);
  }

  write(path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    this.written.set(path, bytes);
    return Promise.resolve();
  }
}

function fontStore(): ReturnType<typeof createStore> {
  return createStore('puzzle-ls', 'fonts-1');
}
