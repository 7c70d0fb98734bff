// Lets each snake glide along its own line, a little behind where the server has it, so that late frames do not show.

import { all, grid, isStill, one } from "./dom.js";

/** How many cells behind a snake is drawn just after a step. */
const BEHIND = 1.15;
const MOST_STEPS = 3;
const USUAL_STEP = 110;

/** @typedef {[number, number]} Place */
/**
 * `trail` runs from the head back over the ground that the tail has left. `head` and `tail` count the cells that each lags.
 * @typedef {{ trail: Place[], length: number, head: number, tail: number, began: number, lasts: number }} Glide
 */
/** @type {Map<HTMLElement, Glide>} */
let glides = new Map();
/** What each snake looked like as the server sent it. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();
let request = 0;

/** @param {Place[]} trail @param {number} cells @returns {Place} */
function along(trail, cells) {
  const whole = Math.max(0, Math.min(Math.floor(cells), trail.length - 1));
  const [x, y] = trail[whole] ?? [0, 0];
  const [[toX, toY], part] = [trail[whole + 1] ?? [x, y], Math.max(0, cells - whole)];
  return [x + (toX - x) * part, y + (toY - y) * part];
}

/** The share of its lag that a snake still has. @param {Glide} glide @param {number} now */
const left = (glide, now) => Math.max(0, Math.min(1, 1 - (now - glide.began) / glide.lasts));

/** @param {number} now */
function draw(now) {
  cancelAnimationFrame(request);
  for (const [snake, glide] of glides) {
    const { trail, length } = glide;
    const [from, to] = [glide.head * left(glide, now), length - 1 + glide.tail * left(glide, now)];
    const [head, ahead, behind] = [along(trail, from), along(trail, from - 0.25), along(trail, from + 0.3)];
    const line = [head, ...trail.slice(Math.ceil(from), Math.floor(to) + 1), along(trail, to)].join(" ");
    const spine = one("polyline", snake);
    if (!spine || trail.length < 2) continue;
    spine.setAttribute("points", line);
    drawn.set(spine, line);
    const turn = (Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]) * 180) / Math.PI;
    if (glide.head > 0) one(".head", snake)?.setAttribute("transform", `translate(${head})rotate(${turn})`);
  }
  if ([...glides.values()].some((glide) => left(glide, now) > 0)) request = requestAnimationFrame(draw);
}

/** @param {HTMLElement} board @param {Place[]} body @param {Glide | undefined} old @param {number} now @returns {Glide} */
function follow(board, body, old, now) {
  const [{ rows, columns, side }, [oldX, oldY] = [NaN, NaN]] = [grid(board), old?.trail[0]];
  const isOldHead = (/** @type {Place} */ [x, y]) => (x - oldX) % (columns * side) === 0 && (y - oldY) % (rows * side) === 0;
  const known = body.slice(0, MOST_STEPS + 1);
  // A snake of one cell has no neck where its head was.
  if (body.length === 1 && !known.some(isOldHead)) {
    const [x, y] = body[0] ?? [0, 0];
    known.push(.../** @type {Place[]} */ ([[x - side, y], [x + side, y], [x, y - side], [x, y + side]]).filter(isOldHead));
  }
  const steps = known.findIndex(isOldHead);
  const [x, y] = known[steps] ?? [];
  if (!old || x === undefined || y === undefined || (steps === 0 && body.length !== old.length)) {
    return { trail: body, length: body.length, head: 0, tail: 0, began: 0, lasts: 1 };
  }
  if (steps === 0) return old;
  const trail = [...known.slice(0, steps), ...old.trail.map((at) => /** @type {Place} */ ([at[0] + x - oldX, at[1] + y - oldY]))];
  const lag = (/** @type {number} */ cells, /** @type {number} */ more) => Math.min(MOST_STEPS, cells * left(old, now) + more);
  return {
    trail: trail.slice(0, body.length + MOST_STEPS + 1),
    length: body.length,
    head: lag(old.head, steps),
    tail: lag(old.tail, steps + old.length - body.length),
    began: now,
    lasts: Math.max(1, Number(board.dataset.step ?? Math.min(USUAL_STEP, now - old.began))) * BEHIND,
  };
}

/** After each frame. */
export function showSnakes() {
  const [board, now, old] = [one(".field.own"), performance.now(), glides];
  glides = new Map();
  if (!board || isStill()) return;
  for (const snake of all(".snake", board)) {
    const spine = one("polyline", snake);
    const [line, glide] = [spine?.getAttribute("points") ?? "", old.get(snake)];
    // The line ends twice on its last point, so that one of a single cell is drawn too.
    const body = line.split(" ").slice(0, -1).map((place) => /** @type {Place} */ (place.split(",").map(Number)));
    glides.set(snake, glide && spine && drawn.get(spine) === line ? glide : follow(board, body, glide, now));
  }
  draw(now);
}
