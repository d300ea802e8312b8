/** The form of options. The server says which there are, and writes their lines into the text. */

import type { WorkspaceEdit } from 'vscode-languageserver-protocol';
import type { Client } from '../client';
import type { Editor } from '../editor/editor';
import { button, element, marked, part, sentence } from '../ui/dom';
import { reason } from '../ui/notices';

interface Control {
  name: string;
  label: string;
  help: string;
  input: 'text' | 'number' | 'choice' | 'switch' | 'font';
  main: boolean;
  value: string;
  usual: string;
  choices: { value: string; label: string }[];
}

interface Field {
  input: HTMLInputElement | HTMLSelectElement;
  fault: HTMLElement;
}

export class Controls {
  private readonly fields = new Map<string, Field>();
  private values = new Map<string, string>();
  /** Each edit is made for the text that the one before it left. */
  private turn = Promise.resolve();
  private waiting = 0;
  /** What was entered for one lesson is nothing to the next. */
  private lesson = 0;

  /** The settings are asked of the grid, since a pasted one may hold its own words and settings. */
  constructor(
    private readonly client: Client,
    private readonly grid: Editor,
  ) {}

  /** Once what the user has entered is in the text. A field that is not gets the focus. */
  async areSound(): Promise<boolean> {
    await this.turn;
    const faulty = [...this.fields.values()].find(({ fault }) => fault.textContent)?.input;
    faulty?.closest('details')?.setAttribute('open', '');
    faulty?.focus();
    return !faulty;
  }

  value(name: string): string {
    return this.values.get(name) ?? '';
  }

  async refresh(): Promise<void> {
    const controls = await this.client.ask<Control[]>('puzzle-ls/settings', this.grid);
    if (!controls || this.waiting > 0) {
      return;
    }
    this.values = new Map(controls.map(({ name, value }) => [name, value]));
    for (const control of controls) {
      show(control, this.fields.get(control.name) ?? this.add(control));
    }
  }

  /** For another lesson. */
  forget(): void {
    this.lesson++;
    for (const field of this.fields.values()) {
      complain(field, '');
    }
  }

  /** Says what is wrong with the value, if anything is. */
  set(name: string, value: string): Promise<string> {
    this.waiting++;
    const { lesson } = this;
    const write = async (): Promise<string> => {
      const params = { textDocument: { uri: this.grid.uri }, name, value };
      const edit = lesson === this.lesson && (await this.client.request<WorkspaceEdit | null>('puzzle-ls/setSetting', params));
      return edit && this.client.apply(edit, 'control') ? '' : 'the text changed meanwhile; please try again';
    };
    const fault = this.turn.then(write).catch(reason).then((why) => (lesson === this.lesson ? why : ''));
    this.turn = fault.then(() => { this.waiting--; });
    return fault;
  }

  private add(control: Control): Field {
    const field = { input: inputFor(control), fault: element('span', { className: 'fault', role: 'alert' }) };
    const { input, fault } = field;
    const entered = (): string => (input instanceof HTMLInputElement && input.type === 'checkbox' ? (input.checked ? 'yes' : '') : input.value);
    // Half a value is often no value, so a fault is shown only once it is finished.
    input.addEventListener('input', () => void this.set(control.name, entered()).then((why) => why || complain(field, '')));
    input.addEventListener('change', () => void this.set(control.name, entered()).then((why) => complain(field, why)));
    const text = element('span', {}, control.label);
    const label = control.input === 'switch' ? element('label', { className: 'switch' }, input, text) : element('label', {}, text, input);
    if (control.input === 'font') {
      label.append(button('Choose a font file', () => { part('chooser').click(); }, 'link'));
    }
    label.append(fault);
    input.ariaLabel = control.label;
    part(control.main ? 'main-controls' : 'more-controls').append(label);
    this.fields.set(control.name, field);
    return field;
  }
}

function inputFor({ input, usual, help }: Control): Field['input'] {
  if (input === 'choice') {
    return element('select', {});
  }
  if (input === 'switch') {
    return element('input', { type: 'checkbox' });
  }
  const isNumber = input === 'number';
  return element('input', { type: isNumber ? 'tel' : 'text', inputMode: isNumber ? 'numeric' : 'text', placeholder: usual, title: help, dir: 'auto', autocomplete: 'off' });
}

function show({ value, usual, choices }: Control, { input, fault }: Field): void {
  if (input instanceof HTMLSelectElement) {
    const all = [{ value: '', label: usual }, ...choices];
    // Replacing them would close a list that is open.
    if ([...input.options].map((option) => option.value).join() !== all.map((choice) => choice.value).join()) {
      input.replaceChildren(...all.map((choice) => new Option(choice.label, choice.value)));
    }
    input.value = value;
  } else if (input.type === 'checkbox') {
    input.checked = value !== '';
  } else if (!(input === document.activeElement && document.hasFocus()) && !fault.textContent) {
    input.value = value;
  }
}

function complain({ input, fault }: Field, why: string): boolean {
  input.ariaInvalid = String(why !== '');
  fault.replaceChildren(...(why ? marked(sentence(why)) : []));
  return why !== '';
}
