/** What passes between a client, the supervisor and its workers. */

export type Id = number | string;

export interface Rpc {
  id?: Id;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

/** A file with no bytes is there, but cannot be read. `null` says that nothing is. */
export type Entry = { size: number; bytes?: Uint8Array } | { names: string[] } | null;

/** Each with its path. */
export type Entries = [string, Entry][];

export type ToWorker =
  | { type: 'start'; module: WebAssembly.Module; scratchFolder: string }
  | { type: 'rpc'; message: Rpc }
  | { type: 'files'; entries: Entries; areAll: boolean }
  | { type: 'caughtUp' };

export type FromWorker =
  | { type: 'rpc'; message: Rpc }
  /** The server has looked at a path that the worker knows nothing of. */
  | { type: 'wanted'; path: string }
  | { type: 'written'; path: string; bytes: Uint8Array<ArrayBuffer> }
  /** Asks for `caughtUp`, which comes after all that was sent before it. */
  | { type: 'catchUp' }
  | { type: 'died'; reason: string };

export interface Files {
  /** A document's folder, with the files in it that the server is likely to want. */
  near(uri: string): Promise<Entries>;
  fetch(path: string): Promise<Entries>;
  write(path: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
}

export interface WorkerHandle {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
}

/** What a page or an editor gives the supervisor. */
export interface Platform {
  module: WebAssembly.Module;
  /** Starts `worker.ts`. An error that escapes from it is heard as its death. */
  spawn(hear: (message: FromWorker) => void): WorkerHandle;
  files: Files;
  scratchFolder: string;
  /** The server's settings. */
  settings(): unknown;
}
