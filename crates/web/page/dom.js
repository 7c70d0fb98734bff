// Small helpers for finding things in the page.

/** @typedef {"up" | "down" | "left" | "right"} Direction */
/** @typedef {string | Record<string, unknown>} Intent */

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | null} */
export const one = (selector, within = document) => within.querySelector(selector);

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** The nearest element around an event's target. @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const around = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** Whether the settings or the system ask for no motion. */
export const isStill = () => one("[data-still]") !== null || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The rows and columns of a board, and the side of a cell in its picture. @param {HTMLElement} board */
export function grid(board) {
  const { rows, columns, cellSize } = board.dataset;
  return { rows: Number(rows), columns: Number(columns), side: Number(cellSize) };
}

/** The middle of a cell in its board's picture. @param {HTMLElement} board @param {number} cell */
export function centre(board, cell) {
  const { columns, side } = grid(board);
  return { x: ((cell % columns) + 0.5) * side, y: (Math.floor(cell / columns) + 0.5) * side };
}

/** @param {string} name @param {Record<string, string | number>} attributes */
export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}
