import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import type { CodeAction, Diagnostic, TextEdit } from 'vscode-languageserver-protocol';
import type { Client, OpenDocument, Origin } from '../client';
import { folderPath } from '../folder';
import { mostCharacters, tooLong } from '../lessons/lesson';
import { choose, showText } from '../ui/dialog';
import { button, element, part } from '../ui/dom';
import { tell, warn } from '../ui/notices';
import { completion, explanation, hover } from './assistance';
import { decorate, decorations } from './decorations';
import { example, holdsExample, selectExample } from './example';
import { keepOptions } from './options';
import { origin, originOf } from './origin';
import { toChanges, toOffset, toPosition, toRange, toSpan } from './positions';
import { messageOf, Problems, severityOf } from './problems';

export type Kind = 'words' | 'puzzle' | 'tiles' | 'board';

const kinds: Record<Kind, { label: string; prompt: string }> = {
  words: { label: 'Words', prompt: 'Type or paste your words here' },
  puzzle: { label: 'Grid', prompt: 'Paste a grid, or type a row to a line' },
  tiles: { label: 'Tiles', prompt: 'Type or paste tiles, as in RPRP x2' },
  board: { label: 'Board', prompt: 'A row to a line, with a dot for an empty cell' },
};

/** The list of problems waits for a pause in typing. */
const pause = 350;

/** One of a lesson's texts, which the server has open. It stands in the part of the page that is named for its kind. */
export class Editor implements OpenDocument {
  readonly uri: string;
  version = 0;
  /** A few words below the text. */
  readonly caption = element('span', {});
  onChange: (origin: Origin) => void = () => undefined;
  isWorthShowing: (diagnostic: Diagnostic) => boolean = () => true;

  private readonly view = new EditorView();
  private readonly problems: Problems;
  private diagnostics?: Diagnostic[];
  private problemTimer?: number;

  constructor(
    private readonly client: Client,
    readonly kind: Kind,
  ) {
    this.uri = `file://${folderPath}/${kind}.txt`;
    this.problems = new Problems(client, this, ({ range }) => {
      this.view.dispatch({ selection: { anchor: toOffset(this.view.state.doc, range.start) }, scrollIntoView: true });
      this.view.focus();
    });
    client.documents.set(this.uri, this);
    const actions = button('Actions', () => this.offerActions(), 'link');
    Object.assign(actions, { ariaLabel: `Actions at the cursor in ${kinds[kind].label}`, title: 'At the cursor (Ctrl+.)' });
    part(kind).append(this.view.dom, element('div', { className: 'below' }, this.caption, actions), this.problems.list);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get holdsExample(): boolean {
    return holdsExample(this.view.state);
  }

  /** Starts anew, with nothing to undo. */
  open(text: string, { isExample = false } = {}): void {
    this.close();
    this.view.setState(EditorState.create({ doc: text, extensions: [this.extensions(), isExample ? example : []] }));
    const textDocument = { uri: this.uri, languageId: '', version: ++this.version, text: this.text };
    this.client.notify('textDocument/didOpen', { textDocument });
  }

  close(): void {
    this.version++;
    this.diagnostics = undefined;
    void this.problems.show([]);
    this.client.notify('textDocument/didClose', { textDocument: { uri: this.uri } });
  }

  focus(): void {
    this.view.focus();
    selectExample(this.view);
  }

  paste(text: string): void {
    this.focus();
    const { state } = this.view;
    const start = this.holdsExample || state.doc.line(state.doc.lines).length === 0 ? '' : '\n';
    const from = this.holdsExample ? state.selection.main.from : state.doc.length;
    this.view.dispatch({ changes: { from, to: state.doc.length, insert: start + text } });
  }

  replace(text: string, from: Origin): void {
    if (text !== this.text) {
      const annotations = [origin.of(from), Transaction.addToHistory.of(from !== 'store')];
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, annotations });
    }
  }

  undo(): void {
    undo(this.view);
  }

  applyEdits(edits: TextEdit[], from: Origin): void {
    this.view.dispatch({ changes: toChanges(this.view.state.doc, edits), annotations: [origin.of(from), isolateHistory.of('full')] });
  }

  showDiagnostics(diagnostics: Diagnostic[]): void {
    this.diagnostics = diagnostics;
    const { state } = this.view;
    const shown = this.text.trim() ? diagnostics.filter(this.isWorthShowing) : [];
    const marks = shown.map((found) => ({ ...toSpan(state.doc, found.range), severity: severityOf(found), message: messageOf(found) }));
    this.view.dispatch(setDiagnostics(state, marks));
    clearTimeout(this.problemTimer);
    this.problemTimer = window.setTimeout(() => void this.problems.show(shown), shown.length ? pause : 0);
  }

  /** For when this text or its partner has changed. */
  refresh(): Promise<void> {
    if (this.diagnostics) {
      this.showDiagnostics(this.diagnostics);
    }
    return decorate(this.client, this, this.view);
  }

  private extensions(): Extension {
    const { label, prompt } = kinds[this.kind];
    const keys = [
      { key: 'Mod-.', run: () => Boolean(this.offerActions()) },
      { key: 'F1', run: () => Boolean(this.explain()) },
    ];
    return [
      history(),
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      placeholder(prompt),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      this.kind === 'words' ? [EditorView.lineWrapping, EditorState.tabSize.of(24), keepOptions] : [],
      EditorState.transactionFilter.of(withinLimit),
      EditorView.updateListener.of((update) => { this.updated(update); }),
      decorations,
      hover(this.client, this),
      completion(this.client, this),
    ];
  }

  private updated({ docChanged, viewportChanged, transactions }: ViewUpdate): void {
    if (docChanged) {
      this.diagnostics = undefined;
      clearTimeout(this.problemTimer);
      const textDocument = { uri: this.uri, version: ++this.version };
      this.client.notify('textDocument/didChange', { textDocument, contentChanges: [{ text: this.text }] });
      this.onChange(transactions.filter((each) => each.docChanged).map(originOf)[0] ?? 'user');
    } else if (viewportChanged) {
      void decorate(this.client, this, this.view);
    }
  }

  /** The page has a button of its own for printing. */
  private async offerActions(): Promise<void> {
    const { doc, selection } = this.view.state;
    const params = { range: toRange(doc, selection.main), context: { diagnostics: [] } };
    const all = (await this.client.ask<CodeAction[]>('textDocument/codeAction', this, params)) ?? [];
    const actions = all.filter(({ command }) => command?.command !== 'puzzle-ls.print');
    const choices = actions.map((action) => ({ label: action.title, value: () => this.client.perform(action) }));
    const chosen = await choose('Actions at the cursor', [...choices, { label: 'Explain what is at the cursor', value: () => this.explain() }]);
    await chosen?.();
  }

  /** The hover, for those with no pointer. */
  private async explain(): Promise<void> {
    const { doc, selection } = this.view.state;
    const text = await explanation(this.client, this, toPosition(doc, selection.main.head));
    if (text) {
      showText('At the cursor', text);
    } else {
      tell('There is nothing to explain at the cursor.');
    }
  }
}

function withinLimit(transaction: Transaction): Transaction | [] {
  if (transaction.docChanged && transaction.newDoc.length > mostCharacters) {
    warn(`Nothing was changed: ${tooLong}`);
    return [];
  }
  return transaction;
}
