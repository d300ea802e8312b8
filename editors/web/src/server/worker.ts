/** The script of a worker, which runs one instance of the server. `src/host/web.rs` has the other side of `machine`. */

import { initSync, Instance } from '../../dist/module/server.js';
import type { FromWorker, Rpc, ToWorker } from './messages';
import { Mirror } from './mirror';

/** Around long work, the worker first hears all that has been sent: answers before it, and edits after it. */
type Phase = 'free' | 'beforeWork' | 'afterWork';

const mirror = new Mirror((path) => {
  post({ type: 'wanted', path });
});
let server: Instance | undefined;
let phase: Phase = 'free';
let timer: ReturnType<typeof setTimeout> | undefined;
let panic: string | undefined;

function post(message: FromWorker): void {
  self.postMessage(message);
}

function machine(scratchFolder: string): object {
  return {
    now: () => performance.now(),
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    revision: (path: string) => mirror.revision(path),
    isFolder: (path: string) => !!mirror.list(path),
    list: (path: string) => mirror.list(path),
    size: (path: string) => Math.min(mirror.file(path)?.size ?? 0, 2 ** 32 - 1),
    read: (path: string, start: number, end: number) => mirror.file(path)?.bytes?.subarray(start, end),
    write(path: string, bytes: Uint8Array<ArrayBuffer>) {
      post({ type: 'written', path, bytes });
    },
    scratchFolder: () => scratchFolder,
    send(message: string) {
      post({ type: 'rpc', message: JSON.parse(message) as Rpc });
    },
    log: (text: string) => (panic = text),
  };
}

function hear(message: ToWorker): void {
  switch (message.type) {
    case 'start':
      initSync({ module: message.module });
      server = new Instance(machine(message.scratchFolder));
      break;
    case 'rpc':
      server?.receive(JSON.stringify({ jsonrpc: '2.0', ...message.message }));
      break;
    case 'files':
      if (message.areAll) {
        mirror.clear();
      }
      mirror.take(message.entries);
      break;
    case 'caughtUp':
      if (phase === 'beforeWork') {
        server?.work();
        enter('afterWork');
      } else {
        phase = 'free';
      }
  }
  run();
}

function enter(next: Phase): void {
  phase = next;
  post({ type: 'catchUp' });
}

function run(): void {
  clearTimeout(timer);
  if (phase === 'afterWork') {
    return;
  }
  const wait = server?.run();
  if (wait !== undefined) {
    timer = setTimeout(guarded, Math.ceil(wait), run);
  }
  if (phase === 'free' && server?.hasWork()) {
    enter('beforeWork');
  }
}

/** After a panic, the instance is of no more use. */
function guarded(step: () => void): void {
  try {
    step();
  } catch (error) {
    server = undefined;
    post({ type: 'died', reason: panic ?? String(error) });
  }
}

self.addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  guarded(() => {
    hear(data);
  });
});
