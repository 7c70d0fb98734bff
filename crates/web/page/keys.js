// The terminal's keys. The page says which verb each has, and a verb presses its button.

import { cancelDialog, openDialog } from "./dialogs.js";
import { all, around, one } from "./dom.js";
import { clearNotices } from "./effects.js";
import { send } from "./link.js";
import { steer } from "./pointer.js";
import { cursorPoint, moveCursor } from "./points.js";

/** @import { Direction } from "./dom.js" */

/** The settings' names for keys, where they are not the browser's. @type {Record<string, string | undefined>} */
const NAMES = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", Escape: "Esc", " ": "Space" };
/** @type {Record<string, number | undefined>} */
const ROWS = { PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };

/** @param {string | undefined} verb @returns {verb is Direction} */
const isDirection = (verb) => verb === "up" || verb === "down" || verb === "left" || verb === "right";

/** A letter without a verb acts as the Latin one in its place, and a capital as its small letter. @param {KeyboardEvent} event */
function verbOf({ key, code, ctrlKey }) {
  const words = one(".bindings")?.textContent?.split(" ") ?? [];
  const latin = key.length === 1 && key > "~" ? /^Key(.)$/.exec(code)?.[1]?.toLowerCase() : undefined;
  const names = ctrlKey ? [`Ctrl-${(latin ?? key).toUpperCase()}`] : [NAMES[key] ?? key, latin, key.length === 1 && key.toLowerCase()];
  const places = names.map((name) => words.findIndex((word, place) => place % 2 === 0 && word === name));
  const place = places.find((found) => found >= 0);
  return place === undefined ? undefined : words[place + 1];
}

/** @param {HTMLElement | null | undefined} button */
function press(button) {
  button?.click();
  return Boolean(button);
}

/** @param {HTMLElement | null | undefined} row */
export const focusRow = (row) => row && one("[aria-pressed=true], select, button.line", row)?.focus();

const currentRow = () => one(".row:focus-within") ?? one(".row.selected");

/** @param {number} by */
function moveInList(by) {
  const [rows, current] = [all(".row"), currentRow()];
  const place = (current ? rows.indexOf(current) : -1) + by;
  const wraps = Math.abs(by) === 1 && !one(".archive");
  const row = rows.at(wraps ? place % rows.length : Math.max(0, Math.min(rows.length - 1, place)));
  focusRow(row);
  if (row) send({ Select: Number(row.dataset.row) });
  return Boolean(row);
}

/** @param {number} by */
function turnValue(by) {
  const row = currentRow();
  const values = row ? all("option, .segments button", row) : [];
  const next = values.at((values.findIndex((value) => value.matches("[selected], [aria-pressed=true]")) + by) % values.length);
  if (next) send(JSON.parse(next.dataset.send ?? next.getAttribute("value") ?? ""));
  return Boolean(next);
}

/** @param {Direction} direction @param {boolean} isArrow */
function go(direction, isArrow) {
  const [steers, by] = [one("[data-steers]:not(button)") !== null, direction === "up" || direction === "left" ? -1 : 1];
  const isUpright = direction === "up" || direction === "down";
  if (one(".list") && isUpright) return moveInList(by);
  if (one(".list") && turnValue(by)) return true;
  if (cursorPoint() && !(steers && isArrow)) moveCursor(direction);
  else if (steers) steer(direction, isArrow ? "Arrows" : "Letters");
  else if (isUpright) one(".content, .panel")?.scrollBy(0, by * 60);
  return true;
}

function confirm() {
  const row = currentRow();
  if (press(one('[data-verb="confirm"]:not(.off)'))) return true;
  if (row) return send({ Choose: Number(row.dataset.row) }) > 0;
  return press(one("nav .primary") ?? cursorPoint());
}

/** @param {KeyboardEvent} event @param {HTMLElement} dialog */
function inDialog(event, dialog) {
  const form = dialog.querySelector("form");
  if (form) {
    const isDone = event.key === "Enter" && !event.shiftKey && event.target instanceof HTMLTextAreaElement;
    if (isDone) form.requestSubmit();
    return isDone;
  }
  const [verb, buttons] = [verbOf(event), all("button:not([hidden])", dialog)];
  if (press(buttons.find(({ dataset }) => dataset.letter === event.key.toLowerCase() || dataset.digit === event.key))) return true;
  const by = verb === "up" || verb === "left" ? -1 : 1;
  if (isDirection(verb)) buttons.at((buttons.findIndex((button) => button === event.target) + by) % buttons.length)?.focus();
  if (verb === "back") cancelDialog(dialog);
  return isDirection(verb) || verb === "back";
}

/** Whether the key has been used. @param {KeyboardEvent} event */
function onPage(event) {
  const { key, ctrlKey } = event;
  const [verb, rows] = [verbOf(event), ROWS[key]];
  const isPress = key === "Enter" || key === " ";
  if (isPress && around(event, "a, button, select") && !(key === "Enter" && around(event, ".row, .points") && verb === "confirm")) return false;
  if (key.startsWith("Arrow") && around(event, "input, .latest")) return false;
  clearNotices();
  if (!ctrlKey && press(all(".offer [data-letter]").find(({ dataset }) => dataset.letter === key))) return true;
  if (!ctrlKey && /^\d$/.test(key)) {
    if (press(one(`[data-digit="${key}"]:not([data-letter], dialog *)`))) return true;
    const entry = one("dialog[data-on-digit]");
    openDialog(entry, key);
    if (entry) return true;
  }
  if (isDirection(verb)) return go(verb, key.startsWith("Arrow"));
  if (verb === "confirm") return confirm();
  if (press(one(`[data-verb="${verb}"]`))) return true;
  if (rows !== undefined) return moveInList(rows);
  return key === " " && press(cursorPoint());
}

addEventListener("keydown", (event) => {
  if (event.metaKey || event.isComposing || (event.altKey && !event.getModifierState("AltGraph"))) return;
  const dialog = one("dialog[open]");
  if (dialog ? inDialog(event, dialog) : onPage(event)) event.preventDefault();
});

addEventListener("keyup", (event) => {
  const verb = verbOf(event);
  if (isDirection(verb) && one("[data-steers] .field.own") && !one("dialog[open]")) send({ Release: verb });
});
