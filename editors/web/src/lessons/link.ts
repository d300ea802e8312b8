/** A lesson in a link's fragment, which a browser never sends to a server. Gzip's checksum shows any damage. */

import { toBase64, unzipped, zipped } from '../bytes';
import { fromJson, type Lesson, mostCharacters, toJson, type Unreadable } from './lesson';

const prefix = '#lesson=';
/** Three texts, in letters of up to three bytes. */
const mostBytes = 9 * mostCharacters;

export async function linkTo(lesson: Lesson): Promise<string> {
  const base64 = await toBase64(await zipped(toJson(lesson)));
  return location.href.replace(/#.*/, '') + prefix + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The lesson in the page's address, which then loses it, so that a reload shows the user's changes. */
export async function takeLink(): Promise<Lesson | Unreadable | undefined> {
  const { hash } = location;
  if (!hash.startsWith(prefix)) {
    return undefined;
  }
  const lesson = await read(hash);
  if (typeof lesson === 'object') {
    history.replaceState(null, '', location.href.replace(/#.*/, ''));
  }
  return lesson;
}

async function read(hash: string): Promise<Lesson | Unreadable> {
  try {
    // A mail program may take the sentence's full stop along.
    const base64 = hash.slice(prefix.length).replace(/[.,)]+$/, '').replaceAll('-', '+').replaceAll('_', '/');
    return fromJson(await unzipped(base64, mostBytes).text());
  } catch {
    return 'damaged';
  }
}
