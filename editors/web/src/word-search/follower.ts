import { CancellationTokenSource } from 'vscode-languageserver-protocol/browser';
import type { Client } from '../client';
import type { Editor } from '../editor/editor';

interface Update {
  changed?: boolean;
  remarks?: string[];
  /** Why there is no new grid. */
  message?: string;
}

/** An update that has run for longer is not waited for once the words have changed. */
const patience = 300;

/** Has the server keep the grid in step with the words, one update at a time. */
export class Follower {
  /** The words that the grid was made for. */
  madeFor = '';
  /** What the last update had to say. */
  remarks: string[] = [];
  failure?: string;
  private running?: { done: Promise<unknown>; cancel: CancellationTokenSource; since: number };

  constructor(
    private readonly client: Client,
    private readonly words: Editor,
  ) {}

  get isBehind(): boolean {
    return this.madeFor !== this.words.text;
  }

  /** For a grid that has come from elsewhere. */
  reset(madeFor: string): void {
    this.running?.cancel.cancel();
    [this.madeFor, this.remarks, this.failure] = [madeFor, [], undefined];
  }

  /** Unless it is `quiet`, the server asks about a list that can be read in two ways, and says why it fails. Nothing comes of one that fails so. */
  async update({ quiet = true, anew = false } = {}): Promise<Update | undefined> {
    while (this.running) {
      const { done, cancel, since } = this.running;
      const timer = setTimeout(() => { cancel.cancel(); }, since + patience - performance.now());
      await done;
      clearTimeout(timer);
    }
    const cancel = new CancellationTokenSource();
    const done = this.run({ quiet, madeFor: anew ? undefined : this.madeFor }, cancel).finally(() => (this.running = undefined));
    // The user is waiting for one that is not quiet, and may be answering its question.
    this.running = { done, cancel, since: quiet ? performance.now() : performance.now() + 86_400_000 };
    return done;
  }

  private async run(options: object, { token }: CancellationTokenSource): Promise<Update | undefined> {
    const { text } = this.words;
    const update = await this.client.run<Update>('updateGrid', this.words, options, token);
    if (token.isCancellationRequested) {
      return undefined;
    }
    if (update?.remarks) {
      [this.madeFor, this.failure] = [text, undefined];
      this.remarks = update.changed ? update.remarks : this.remarks;
    } else if (text === this.words.text) {
      this.failure = update?.message ?? this.failure ?? 'The grid has not been made for these words yet. Choose "New layout".';
    }
    return update;
  }
}
