/** Each job runs in a worker of its own, so that it holds nothing up and can be ended at any time. */

import type { Entries, Id, Rpc } from './messages';
import { messageTypes, ownId, type Session } from './session';
import type { News, Thread } from './thread';

/** Of all that a job's instance says, only this concerns the client. */
const relayed = ['workspace/applyEdit', 'window/showDocument', 'window/showMessage', 'window/showMessageRequest'];
const requestCancelled = -32800;

interface Progress {
  token: string;
  value: { kind: string };
}

/** The command, and the file or files that it is for. */
function taskOf({ params }: Rpc): [string, unknown] {
  const { command, arguments: given = [] } = params as { command: string; arguments?: unknown[] };
  return [command, given[0]];
}

export class Jobs {
  private readonly running = new Set<Job>();
  /** The last job's worker, which is warm. */
  private spare?: Thread;

  constructor(private readonly session: Session) {}

  async start(request: Rpc): Promise<void> {
    const [command, target] = taskOf(request);
    if ([...this.running].some((job) => String(taskOf(job.request)) === String([command, target]))) {
      this.session.tell(messageTypes.info, 'That job is running already; wait for it, or cancel it.');
      this.session.toClient({ id: request.id, result: null });
      return;
    }
    const entries = await this.session.files([target].flat().filter((uri) => typeof uri === 'string'));
    const job = new Job(this.session, request, entries, (thread) => {
      this.running.delete(job);
      if (thread.isRunning) {
        this.spare?.stop();
        this.spare = thread;
      }
    });
    this.running.add(job);
    job.run(this.spare?.isRunning ? this.spare : undefined);
    this.spare = undefined;
  }

  /** A job must know of edits, since it applies nothing to a text that has changed. */
  get threads(): Thread[] {
    return [...this.running].flatMap((job) => job.thread ?? []);
  }

  /** The one that shows its progress under this token, or else all. */
  cancel(token?: string): void {
    const jobs = [...this.running].filter((job) => token === undefined || job.token === token);
    if (jobs.length > 0) {
      this.session.tell(messageTypes.info, 'Cancelled; nothing was changed.');
    }
    for (const job of jobs) {
      job.abort({ result: null });
    }
  }

  cancelRequest(id: Id): void {
    [...this.running].find((job) => job.request.id === id)?.abort({ error: { code: requestCancelled, message: 'Cancelled' } });
  }

  stop(): void {
    this.cancel();
    this.spare?.stop();
  }
}

class Job {
  thread?: Thread;
  private isOver = false;
  private hasWritten = false;
  /** What the instance says is passed on in order, and waits for the files that it has written. */
  private turn = Promise.resolve();
  /** The tokens of the progress that is shown. The instances all use the same ones, so the client gets another. */
  private progress?: { own: string; shown: string };
  private steps = 0;

  constructor(
    private readonly session: Session,
    readonly request: Rpc,
    private readonly entries: Entries,
    private readonly release: (thread: Thread) => void,
  ) {}

  get token(): string | undefined {
    return this.progress?.shown;
  }

  run(warm?: Thread): void {
    const thread = warm ?? this.session.newThread(() => undefined);
    thread.hear = (news) => {
      this.hear(thread, news);
    };
    this.thread = thread;
    thread.replaceFiles(this.entries);
    this.session.openDocuments(thread);
    thread.send(this.request);
  }

  abort(response: Rpc): void {
    this.thread?.stop();
    this.finish(response);
  }

  private hear(thread: Thread, news: News): void {
    if (news.type === 'rpc') {
      this.receive(thread, news.message);
    } else if (news.type === 'written') {
      this.hasWritten = true;
      this.inTurn(() => this.session.platform.files.write(news.path, news.bytes));
    } else if (news.type === 'died') {
      this.session.log(news.reason);
      this.fail('the job failed because of a bug, or for lack of memory; nothing was changed');
    } else if (!this.isOver && !this.hasWritten) {
      // It has gone on without that file, so it starts again with it.
      thread.stop();
      this.endProgress();
      this.inTurn(async () => {
        this.entries.push(...(await this.session.platform.files.fetch(news.path)));
        if (!this.isOver) {
          this.run();
        }
      });
    }
  }

  private receive(thread: Thread, message: Rpc): void {
    if (message.method === '$/progress') {
      this.showProgress(message.params as Progress);
    } else if (message.method === undefined) {
      if (message.id !== ownId) {
        this.inTurn(() => {
          this.finish(message);
        });
      }
    } else if (relayed.includes(message.method)) {
      this.inTurn(() => {
        if (thread.isRunning) {
          this.session.relay(thread, message);
        }
      });
    } else if (message.id !== undefined) {
      thread.send({ id: message.id, result: message.method === 'workspace/configuration' ? [] : null });
    }
  }

  private inTurn(step: () => void | Promise<void>): void {
    this.turn = this.turn.then(step).catch((error: unknown) => {
      this.fail(error instanceof Error ? error.message : String(error));
    });
  }

  private showProgress({ token, value }: Progress): void {
    if (value.kind === 'begin' && !this.isOver) {
      this.endProgress();
      const shown = `job ${String(this.request.id)}, step ${String(++this.steps)}`;
      this.progress = { own: token, shown };
      this.session.toClient({ id: shown, method: 'window/workDoneProgress/create', params: { token: shown } });
    }
    if (this.progress?.own === token) {
      this.session.toClient({ method: '$/progress', params: { token: this.progress.shown, value } });
      this.progress = value.kind === 'end' ? undefined : this.progress;
    }
  }

  private endProgress(): void {
    if (this.progress) {
      this.showProgress({ token: this.progress.own, value: { kind: 'end' } });
    }
  }

  private fail(why: string): void {
    if (!this.isOver) {
      this.session.tell(messageTypes.warning, `puzzle-ls: ${why}`);
      this.abort({ result: null });
    }
  }

  private finish(response: Rpc): void {
    if (this.isOver || !this.thread) {
      return;
    }
    this.isOver = true;
    this.endProgress();
    this.session.closeDocuments(this.thread);
    this.release(this.thread);
    this.session.toClient({ ...response, id: this.request.id });
  }
}
