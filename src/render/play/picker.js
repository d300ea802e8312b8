// Picking a run of cells: by dragging, by tapping its two ends, or by keyboard.

/* global isStraight, samePoint */
/* exported Picker */

class Picker {
  /** @type {Point | undefined} The end that was tapped first. */
  #anchor;
  /** @type {Point | undefined} Where the pointer that is down went down. */
  #pressed;
  /** A browser may follow a short drag with a click. */
  #hasDragged = false;
  /** @type {Element | undefined} */
  #ring;
  #grid;
  #onPick;

  /**
   * @param {Grid} grid
   * @param {(run: Run) => void} onPick
   */
  constructor(grid, onPick) {
    this.#grid = grid;
    this.#onPick = onPick;
    grid.element.addEventListener('pointerdown', (event) => this.#press(event));
    // A drag may leave the grid.
    window.addEventListener('pointermove', (event) => this.#move(event));
    window.addEventListener('pointerup', (event) => this.#release(event));
    window.addEventListener('pointercancel', () => this.cancel());
    // Taps are taken as clicks, which is all that a screen reader may send.
    grid.element.addEventListener('click', (event) => this.#click(event));
    grid.element.addEventListener('keydown', (event) => this.#key(event));
  }

  cancel() {
    this.#pressed = undefined;
    this.#setAnchor(undefined);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A second finger is for zooming.
    this.#pressed = event.isPrimary && event.button === 0 ? this.#grid.pointOf(event.target) : undefined;
    this.#hasDragged = false;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#pressed) {
      this.#show(this.#grid.runTowards(this.#pressed, event));
    } else if (this.#anchor) {
      this.#stretchTo(this.#grid.pointOf(event.target));
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const run = this.#pressed && this.#grid.runTowards(this.#pressed, event);
    this.#pressed = undefined;
    if (run && !samePoint(run.from, run.to)) {
      this.#hasDragged = true;
      this.#pick(run);
    } else {
      this.#stretchTo(undefined);
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const point = this.#grid.pointOf(event.target);
    if (point && !this.#hasDragged) {
      this.#focus(point);
      this.#mark(point);
    }
    this.#hasDragged = false;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const point = this.#grid.pointOf(event.target);
    if (!point || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const next = this.#destination(point, event.key);
    if (next) {
      this.#focus(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#mark(point);
    } else if (event.key === 'Escape') {
      this.cancel();
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @type {(point: Point, key: string) => Point | undefined} */
  #destination({ row, column }, key) {
    const right = this.#grid.isMirrored ? -1 : 1;
    return {
      ArrowUp: { row: row - 1, column },
      ArrowDown: { row: row + 1, column },
      ArrowLeft: { row, column: column - right },
      ArrowRight: { row, column: column + right },
      Home: { row, column: 0 },
      End: { row, column: this.#grid.columns - 1 },
      PageUp: { row: 0, column },
      PageDown: { row: this.#grid.rows - 1, column },
    }[key];
  }

  /**
   * The grid is one stop for Tab. Holes take the focus too, so that every part of a shape can be reached.
   * @param {Point} point
   */
  #focus(point) {
    const cell = this.#grid.cell(point);
    if (cell) {
      this.#grid.element.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
      cell.tabIndex = 0;
      cell.focus();
      this.#stretchTo(point);
    }
  }

  /**
   * Takes a cell as a word's first or last end. One that is out of line with the first starts afresh.
   * @param {Point} to
   */
  #mark(to) {
    const from = this.#anchor;
    if (!this.#grid.cell(to)?.textContent || (from && samePoint(from, to))) {
      this.cancel();
    } else if (from && isStraight({ from, to })) {
      this.#pick({ from, to });
    } else {
      this.#setAnchor(to);
    }
  }

  /** @param {Run} run */
  #pick(run) {
    this.cancel();
    this.#onPick(run);
  }

  /** @param {Point | undefined} point */
  #setAnchor(point) {
    this.#grid.element.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    this.#anchor = point;
    if (point) {
      this.#grid.cell(point)?.setAttribute('aria-selected', 'true');
    }
    this.#stretchTo(undefined);
  }

  /**
   * Rings the anchor, and with it the cells up to a point that is in line.
   * @param {Point | undefined} to
   */
  #stretchTo(to) {
    const from = this.#anchor;
    this.#show(from && { from, to: to && isStraight({ from, to }) ? to : from });
  }

  /** @param {Run | undefined} run */
  #show(run) {
    this.#ring?.remove();
    this.#ring = run && this.#grid.ring(run, 'picking');
  }
}
