// The points of a board: the cursor, the stone that is aimed, and the one that is shown before the server has it.

import { all, around, centre, grid, one, shape } from "./dom.js";
import { send } from "./link.js";

/** @import { Direction } from "./dom.js" */

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** @type {number | undefined} */
let cursor;
/** Where the page last asked for the cursor. @type {string | undefined} */
let asked;
/** Where a stone is aimed by a finger, or hovers under the mouse. @type {{ cell: number, isTouch: boolean } | undefined} */
let aim;
/** @type {{ cell: number, stone: string, request: number } | undefined} */
let placed;
/** The last request that moved the cursor. */
let aimed = 0;
let touched = -Infinity;

const board = () => one(".board.own");
const points = () => all(".board.own .points button");

export const cursorPoint = () => points()[cursor ?? 0];

/** @param {HTMLElement} within @param {number} cell */
function pointAt(within, cell) {
  const { columns } = grid(within);
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** @param {number} cell */
const isFree = (cell) => points()[cell]?.hasAttribute("data-taken") === false;

function draw() {
  const within = board();
  if (!within || within.matches(".tiles, .field")) return;
  const shapes = [];
  if (aim?.isTouch && cursorPoint()) {
    const [{ x, y }, { rows, columns, side }] = [centre(within, aim.cell), grid(within)];
    const lines = `M${side / 2} ${y}H${(columns - 0.5) * side}M${x} ${side / 2}V${(rows - 0.5) * side}`;
    shapes.push(shape("path", { class: "sights", d: lines }), shape("circle", { class: "sights", cx: x, cy: y, r: side * 0.66 }));
  }
  if (placed) shapes.push(shape("use", { class: "placed", href: `#stone-${placed.stone}`, ...centre(within, placed.cell) }));
  else if (aim && within.dataset.hand && isFree(aim.cell))
    shapes.push(shape("use", { class: "ghost", href: `#stone-${within.dataset.hand}`, ...centre(within, aim.cell) }));
  one(".scratch", within)?.replaceChildren(...shapes);
}

/** @param {number} cell */
function setCursor(cell) {
  cursor = cell;
  for (const point of all(".points [data-at]")) {
    point.removeAttribute("data-at");
    point.tabIndex = -1;
  }
  cursorPoint()?.setAttribute("data-at", "");
  cursorPoint()?.setAttribute("tabindex", "0");
}

/** @param {HTMLElement} within @param {number} cell */
function aimAt(within, cell) {
  setCursor(cell);
  aimed = send({ Aim: pointAt(within, cell) });
}

/** @param {Direction} direction */
export function moveCursor(direction) {
  const within = board();
  if (!within) return;
  const [{ rows, columns }, { row, column }, [down = 0, across = 0]] = [grid(within), pointAt(within, cursor ?? 0), STEPS[direction]];
  const inside = (/** @type {number} */ line, /** @type {number} */ count) => Math.max(0, Math.min(count - 1, line));
  aimAt(within, inside(row + down, rows) * columns + inside(column + across, columns));
  cursorPoint()?.focus();
  aim = { cell: cursor ?? 0, isTouch: false };
  draw();
}

/** @param {MouseEvent} event @param {HTMLElement} point */
export function choosePoint(event, point) {
  const [within, cell] = [board(), points().indexOf(point)];
  if (!within) return;
  // A finger is wider than a point of this board. Keys and screen readers make clicks that nothing has touched.
  const mustAim = within.matches(".goban") && event.detail > 0 && event.timeStamp - touched < 1000;
  if (cell !== cursor) aimAt(within, cell);
  if (mustAim && !(aim?.isTouch && aim.cell === cell)) {
    aim = { cell, isTouch: true };
  } else {
    const [request, stone] = [send({ Point: pointAt(within, cell) }), within.dataset.hand];
    if (request && stone && isFree(cell)) placed ??= { cell, stone, request };
    aim = undefined;
  }
  draw();
}

export function forgetPoints() {
  cursor = asked = aim = placed = undefined;
  aimed = 0;
  draw();
}

/** After each frame. @param {number} done */
export function showPoints(done) {
  const within = board();
  if (!within) return;
  if (placed && placed.request <= done) {
    // It has been seen already, and does not fall a second time.
    const stone = one(`[data-key="${placed.stone}${placed.cell}"]`, within);
    for (const animation of stone?.getAnimations({ subtree: true }) ?? []) animation.finish();
    placed = undefined;
  }
  const { rows, columns } = grid(within);
  // A page that only echoes an earlier step must not pull the cursor back.
  if (within.dataset.cursor && within.dataset.cursor !== asked && aimed <= done) cursor = Number(within.dataset.cursor);
  asked = within.dataset.cursor;
  setCursor(cursor !== undefined && cursor < rows * columns ? cursor : Math.floor(rows / 2) * columns + Math.floor(columns / 2));
  draw();
}

addEventListener("pointerup", (event) => {
  touched = event.pointerType === "touch" ? event.timeStamp : -Infinity;
});

addEventListener("pointerover", (event) => {
  if (event.pointerType === "touch") return;
  const point = around(event, ".points button");
  if (!point && !aim) return;
  aim = point ? { cell: points().indexOf(point), isTouch: false } : undefined;
  draw();
});
