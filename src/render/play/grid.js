// The grid on the page: where its cells lie, what a run of them spells, and the rings over it.

/* exported Grid, isStraight, samePoint */

/** @typedef {{ row: number, column: number }} Point Counted from 0, in reading order. */
/** @typedef {{ from: Point, to: Point }} Run */

/** @type {(one: Point, other: Point) => boolean} */
const samePoint = (one, other) => one.row === other.row && one.column === other.column;

/** @param {Run} run */
function isStraight({ from, to }) {
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.column - from.column)];
  return down === 0 || across === 0 || down === across;
}

class Grid {
  /**
   * @param {HTMLElement} element
   * @param {Element} rings An SVG that lies over it, one unit to a cell.
   */
  constructor(element, rings) {
    this.element = element;
    this.rings = rings;
    this.cells = [...element.querySelectorAll('span')];
    this.rows = element.children.length;
    this.columns = this.cells.length / this.rows;
    this.isMirrored = element.dir === 'rtl';
  }

  /** @param {Point} point */
  cell({ row, column }) {
    return column >= 0 && column < this.columns ? this.cells[row * this.columns + column] : undefined;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Point | undefined}
   */
  pointOf(target) {
    const offset = this.cells.findIndex((cell) => cell === target);
    return offset < 0 ? undefined : { row: Math.floor(offset / this.columns), column: offset % this.columns };
  }

  /**
   * The straight run from a cell that comes nearest to the pointer, so that a hand need not be steady.
   * @param {Point} from
   * @param {MouseEvent} pointer
   * @returns {Run}
   */
  runTowards(from, { clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const side = box.width / this.columns;
    const down = (clientY - box.top) / side - 0.5 - from.row;
    const across = (this.isMirrored ? box.right - clientX : clientX - box.left) / side - 0.5 - from.column;
    const eighth = Math.PI / 4;
    const angle = Math.round(Math.atan2(down, across) / eighth) * eighth;
    const step = { row: Math.round(Math.sin(angle)), column: Math.round(Math.cos(angle)) };
    const steps = Math.round((down * step.row + across * step.column) / (step.row ** 2 + step.column ** 2));
    let to = from;
    for (let taken = 0; taken < steps; taken++) {
      const next = { row: to.row + step.row, column: to.column + step.column };
      if (!this.cell(next)?.textContent) {
        break;
      }
      to = next;
    }
    return { from, to };
  }

  /**
   * A hole gives `*`, which no word has.
   * @param {Run} run
   */
  spell({ from, to }) {
    const [down, across] = [to.row - from.row, to.column - from.column];
    let letters = '';
    for (let step = 0; step <= Math.max(Math.abs(down), Math.abs(across)); step++) {
      const cell = this.cell({ row: from.row + step * Math.sign(down), column: from.column + step * Math.sign(across) });
      letters += cell?.textContent || '*';
    }
    return letters;
  }

  /**
   * @param {Run} run
   * @param {string} classes
   */
  ring({ from, to }, classes) {
    const [down, across] = [to.row - from.row, to.column - from.column];
    // Diagonals lie closer together than rows do.
    const radius = down !== 0 && across !== 0 ? 0.35 : 0.41;
    const degrees = (Math.atan2(down, across) * 180) / Math.PI;
    const attributes = {
      class: classes,
      x: -radius,
      y: -radius,
      width: Math.hypot(down, across) + 2 * radius,
      height: 2 * radius,
      rx: radius,
      transform: `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${degrees})`,
    };
    const ring = document.createElementNS(this.rings.namespaceURI, 'rect');
    for (const [name, value] of Object.entries(attributes)) {
      ring.setAttribute(name, String(value));
    }
    return this.rings.appendChild(ring);
  }
}
