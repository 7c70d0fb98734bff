// Keeps one entry of the browser's history for each open page, so that its Back goes back.

import { send } from "./link.js";

const level = () => Number(history.state ?? 1);

let depth = 1;
/** Whether the script itself is moving through the history. */
let isMoving = false;
/** The request that a Back has become. */
let asked = 0;

function align() {
  if (isMoving) return;
  while (level() < depth) history.pushState(level() + 1, "");
  isMoving = level() > depth;
  if (isMoving) history.go(depth - level());
}

/** After each frame. @param {number} pages @param {number} done */
export function showDepth(pages, done) {
  depth = Math.max(1, pages);
  if (asked <= done) align();
}

export function forgetBack() {
  asked = 0;
}

addEventListener("popstate", () => {
  const wasMoving = isMoving;
  isMoving = false;
  if (!wasMoving && level() < depth) asked = send({ Do: "back" });
  else align();
});
