// Slides tiles along the ways that the server has traced, so that a slide shows before it is answered.

import { all, centre, isStill, one } from "./dom.js";

/** @import { Direction } from "./dom.js" */

const SLIDING = 110;
const POPPING = 160;

/** @typedef {{ began: number, ends: Set<string>, request: number, timer?: number }} Slide */
/** The slide that each board is showing. @type {Map<HTMLElement, Slide>} */
const showing = new Map();
/** The slides that the server has not answered, the oldest first. @type {{ direction: Direction, request: number }[]} */
let waiting = [];
/** The tiles as they stood before the frame. @type {Map<HTMLElement, Element[]>} */
let before = new Map();

/** @param {HTMLElement} board */
const tilesOf = (board) => all(".pieces .tile", board);
/** @param {Element} element */
const copy = (element) => /** @type {Element} */ (element.cloneNode(true));

/** @param {HTMLElement} board */
function finish(board) {
  clearTimeout(showing.get(board)?.timer);
  showing.delete(board);
  one(".scratch", board)?.replaceChildren();
  for (const tile of tilesOf(board)) tile.style.visibility = "";
}

/** Copies move, while the tiles themselves are hidden. @param {HTMLElement} board @param {HTMLElement} traced @param {Element[]} tiles @param {number} request */
function begin(board, traced, tiles, request) {
  finish(board);
  const [scratch, pace] = [one(".scratch", board), isStill() ? 0 : 1];
  const ways = new Map(traced.dataset.ways?.split(" ").map((way) => /** @type {[string, string]} */ (way.split("-"))));
  const place = (/** @type {string} */ cell) => {
    const { x, y } = centre(board, Number(cell));
    return `translate(${x}px, ${y}px)`;
  };
  for (const tile of tiles) {
    const from = tile.getAttribute("data-cell") ?? "";
    const transform = [place(from), place(ways.get(from) ?? from)];
    scratch?.appendChild(tile).animate({ transform }, { duration: SLIDING * pace, easing: "cubic-bezier(.3,.5,.4,1)", fill: "both" });
  }
  for (const merged of [...traced.children].map(copy)) {
    const swelling = { opacity: [0, 1, 1, 1], scale: [1, 1.02, 1.15, 1], offset: [0, 0.01, 0.4, 1] };
    scratch?.appendChild(merged).firstElementChild?.animate(swelling, { delay: SLIDING * 0.85 * pace, duration: POPPING * pace, fill: "both" });
  }
  for (const tile of tilesOf(board)) tile.style.visibility = "hidden";
  showing.set(board, { began: performance.now(), ends: new Set(ways.values()), request });
}

/** The board has its answer: the new tile appears, and the copies go once they have arrived. @param {HTMLElement} board @param {Slide} slide */
function conclude(board, slide) {
  if (isStill()) return finish(board);
  const passed = performance.now() - slide.began;
  for (const tile of tilesOf(board)) {
    const isNew = !slide.ends.has(tile.dataset.cell ?? "");
    tile.style.visibility = isNew ? "" : "hidden";
    const timing = { delay: Math.max(0, SLIDING * 0.8 - passed), duration: POPPING, easing: "cubic-bezier(.2,.9,.4,1.15)" };
    if (isNew) tile.firstElementChild?.animate({ scale: [0, 1] }, { ...timing, fill: "backwards" });
  }
  slide.timer = setTimeout(() => finish(board), SLIDING + POPPING - passed);
}

/** Only the oldest can be shown: the next depends on a tile that is yet to come. */
function foresee() {
  const [board, next] = [one(".tiles.own"), waiting[0]];
  if (!board || !next || showing.get(board)?.request === next.request) return;
  const traced = one(`[data-slide="${next.direction}"]`, board);
  if (traced) begin(board, traced, tilesOf(board).map(visibleCopy), next.request);
}

/** @param {HTMLElement} tile */
function visibleCopy(tile) {
  const copied = copy(tile);
  copied.removeAttribute("style");
  return copied;
}

/** @param {Direction} direction @param {number} request */
export function expectSlide(direction, request) {
  if (!request) return;
  waiting.push({ direction, request });
  foresee();
}

export function forgetSlides() {
  waiting = [];
  for (const board of showing.keys()) finish(board);
}

export function rememberTiles() {
  before = new Map(all(".tiles").map((board) => [board, tilesOf(board).map(visibleCopy)]));
}

/** After each frame. @param {number} done */
export function showSlides(done) {
  waiting = waiting.filter(({ request }) => request > done);
  for (const [board, tiles] of before) {
    const [made, shown] = [one('[data-slide="made"]', board), showing.get(board)];
    const isAnswered = shown !== undefined && shown.timer === undefined && shown.request <= done;
    const look = (/** @type {Element[]} */ some) => some.map((tile) => tile.getAttribute("data-cell") + "=" + tile.textContent).join();
    if (made && !isAnswered) begin(board, made, tiles, 0);
    const slide = showing.get(board);
    if (made && slide) conclude(board, slide);
    else if (isAnswered || look(tiles) !== look(tilesOf(board))) finish(board);
    made?.remove();
  }
  foresee();
}
