import type { Entries, FromWorker, Platform, Rpc, WorkerHandle } from './messages';

export type News = Exclude<FromWorker, { type: 'catchUp' }>;

/** One instance of the server, as the supervisor sees it. Once it is stopped, nothing more is heard of it. */
export class Thread {
  private worker?: WorkerHandle;

  constructor(
    platform: Platform,
    public hear: (news: News) => void,
  ) {
    this.worker = platform.spawn((message) => {
      if (message.type === 'catchUp') {
        this.worker?.postMessage({ type: 'caughtUp' });
      } else if (this.worker) {
        if (message.type === 'died') {
          this.stop();
        }
        this.hear(message);
      }
    });
    this.worker.postMessage({ type: 'start', module: platform.module, scratchFolder: platform.scratchFolder });
  }

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  send(message: Rpc): void {
    this.worker?.postMessage({ type: 'rpc', message });
  }

  addFiles(entries: Entries): void {
    this.worker?.postMessage({ type: 'files', entries, areAll: false });
  }

  replaceFiles(entries: Entries): void {
    this.worker?.postMessage({ type: 'files', entries, areAll: true });
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
