import { button, element, marked } from './dom';

export interface Choice<T> {
  label: string;
  value: T;
  detail?: string;
  picture?: Element;
}

/** It leaves the page when it is closed. */
export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const heading = element('h2', {}, ...marked(title));
  const close = button('Close', () => { dialog.close(); });
  const dialog = element('dialog', { ariaLabel: heading.textContent }, element('div', { className: 'heading' }, heading, close), ...content);
  dialog.addEventListener('close', () => { dialog.remove(); });
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>('.choice, input')?.focus();
  return dialog;
}

export function choiceButton({ label, detail, picture }: Omit<Choice<unknown>, 'value'>, onclick: () => unknown): HTMLButtonElement {
  const made = button(label, onclick, 'choice');
  picture?.setAttribute('aria-hidden', 'true');
  made.prepend(picture ?? '');
  made.append(detail ? element('small', {}, detail) : '');
  return made;
}

/** Nothing if the user closes it. */
export function choose<T>(title: string, choices: Choice<T>[]): Promise<T | undefined> {
  return new Promise((resolve) => {
    const buttons = choices.map((choice) =>
      choiceButton(choice, () => {
        dialog.close();
        resolve(choice.value);
      }),
    );
    const dialog = openDialog(title, element('div', { className: 'choices' }, ...buttons));
    dialog.addEventListener('close', () => { resolve(undefined); });
  });
}

export function showText(title: string, text: string): void {
  openDialog(title, element('pre', { tabIndex: 0 }, text));
}
