// The words that are found: their rings and ticks, the saved progress, and the ending.

/* global Grid, Picker, fingerprint, unveil */

/** @typedef {{ run: Run, letters: string }} Find */

/** As many as the style sheet has. */
const COLOURS = 6;
const CONFETTI = 60;

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} selector */
function one(selector) {
  const [element] = all(selector);
  if (!element) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

const grid = new Grid(one('#grid'), one('#rings'));
const picker = new Picker(grid, guess);
const news = one('#news');
const entries = all('[data-word]');
const required = all('#clues [data-word]');
/** @type {Map<HTMLElement, Find>} By the word's entry, in the order of finding. */
const finds = new Map();
/** Pages that are opened from files may share their storage. */
const storageKey = `puzzle-ls ${fingerprint(grid.element.textContent + entries.map((entry) => entry.dataset.word).join())}`;

/** @param {Run} run */
function guess(run) {
  const wasDone = isDone();
  const entry = record(run);
  if (!entry) {
    const ring = grid.ring(run, 'missed');
    ring.addEventListener('animationend', () => ring.remove());
    news.textContent = '✗';
    return;
  }
  save();
  showProgress();
  news.textContent = `✓\u00a0${answerOf(entry)}`;
  if (isDone() && !wasDone) {
    celebrate();
  }
}

/**
 * Ticks off the word that a run spells from either end, and returns its entry.
 * @param {Run} picked
 */
function record(picked) {
  const matches = [picked, { from: picked.to, to: picked.from }].flatMap((run) => {
    const letters = grid.spell(run);
    const word = fingerprint(letters);
    return entries.filter((entry) => entry.dataset.word === word).map((entry) => ({ entry, run, letters }));
  });
  // A list may have both STAR and RATS.
  const fresh = matches.find(({ entry }) => !finds.has(entry));
  if (fresh) {
    const colour = `colour-${finds.size % COLOURS}`;
    finds.set(fresh.entry, { run: fresh.run, letters: fresh.letters });
    grid.ring(fresh.run, `found ${colour} ${required.includes(fresh.entry) ? '' : 'bonus'}`);
    fresh.entry.className = `found ${colour}`;
    showEntry(fresh.entry);
  }
  return (fresh ?? matches[0])?.entry;
}

/**
 * The word as the teacher typed it, once it is found.
 * @param {HTMLElement} entry
 */
function answerOf(entry) {
  const find = finds.get(entry);
  return find ? unveil(entry.dataset.answer ?? '', find.letters) : '';
}

/** @param {HTMLElement} entry */
function showEntry(entry) {
  const [tick, slot] = [entry.querySelector('input'), entry.querySelector('.answer')];
  if (tick) {
    tick.checked = finds.has(entry);
  }
  if (slot) {
    slot.textContent = answerOf(entry);
  }
}

function isDone() {
  return required.every((entry) => finds.has(entry));
}

function showProgress() {
  const count = required.filter((entry) => finds.has(entry)).length;
  const counter = one('#count');
  counter.textContent = (counter.dataset.label ?? '').replaceAll('{n}', String(count));
  one('progress').setAttribute('value', String(count));
  one('#again').hidden = finds.size === 0;
  one('#praise').hidden = !isDone();
  const answers = [...finds.keys()].map(answerOf);
  for (const word of all('#bank li')) {
    word.classList.toggle('used', answers.includes(word.textContent));
  }
  document.body.classList.toggle('done', isDone());
  showMessage();
}

/** Its key is all the words together. */
function showMessage() {
  const message = one('#message');
  const veiled = message.dataset.veiled;
  const key = required.map((entry) => finds.get(entry)?.letters).join(' ');
  /** @type {{ text: string, cells: number[] }} */
  const { text, cells } = veiled && isDone() ? JSON.parse(unveil(veiled, key)) : { text: '', cells: [] };
  message.textContent = text;
  const spelling = new Set(cells);
  for (const [offset, cell] of grid.cells.entries()) {
    cell.classList.toggle('in-message', spelling.has(offset));
  }
}

function celebrate() {
  one('#ending').scrollIntoView({ block: 'nearest' });
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = document.createElement('i');
    piece.className = `colour-${index % COLOURS}`;
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.animationDelay = `${Math.random()}s`;
    piece.style.animationDuration = `${1.5 + Math.random() * 1.5}s`;
    return piece;
  });
  one('#confetti').replaceChildren(...pieces);
}

function startAgain() {
  if (!isDone() && !confirm(one('#again').textContent)) {
    return;
  }
  finds.clear();
  save();
  picker.cancel();
  grid.rings.replaceChildren();
  news.textContent = '';
  for (const entry of entries) {
    entry.className = '';
    showEntry(entry);
  }
  showProgress();
  // The button has gone.
  one('#grid [tabindex="0"]').focus();
}

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify([...finds.values()].map((find) => find.run)));
  } catch {
    // A browser may refuse storage. The game then lasts as long as the page.
  }
}

/** The saved runs are played again, so that only true finds count. */
function restore() {
  try {
    for (const run of JSON.parse(localStorage.getItem(storageKey) ?? '[]')) {
      record(run);
    }
  } catch {
    // Storage is refused, or holds something else.
  }
}

one('#again').addEventListener('click', startAgain);
restore();
showProgress();
