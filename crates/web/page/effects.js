// What happens once: notices, words for a listener, a chime, confetti, the clipboard and downloads.

import { all, isStill, one } from "./dom.js";

/** @import { Effect } from "./link.js" */

const MOST_NOTICES = 2;
const MOST_HEARD = 8;
const CONFETTI = 70;

/** @param {string} selector @param {string} words @param {number} most */
function append(selector, words, most) {
  const [within, line] = [one(selector), document.createElement("p")];
  line.textContent = words;
  within?.append(line);
  for (const old of all(`${selector} p`).slice(0, -most)) old.remove();
  return line;
}

/** @param {string} words @param {string} kind */
export function notify(words, kind) {
  for (const old of one("#notices")?.querySelectorAll("p") ?? []) if (old.textContent === words) old.remove();
  const line = append("#notices", words, MOST_NOTICES);
  line.className = kind;
  if (kind === "said") setTimeout(() => line.remove(), 2500 + 60 * words.length);
}

/** A notice lasts until the next thing is done. */
export const clearNotices = () => one("#notices")?.replaceChildren(...all("#notices .lost"));

/** @type {AudioContext | undefined} */
let audio;

function ring() {
  // Browsers refuse both until the page has been touched.
  if (!navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.(30);
  audio ??= new AudioContext();
  const [tone, loudness, now] = [new OscillatorNode(audio, { frequency: 740 }), new GainNode(audio), audio.currentTime];
  loudness.gain.setValueAtTime(0.07, now).exponentialRampToValueAtTime(0.0001, now + 0.35);
  tone.connect(loudness).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.35);
}

function celebrate() {
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  const flights = Array.from({ length: CONFETTI }, () => {
    const [across, height, spin] = [(Math.random() - 0.5) * 110, 15 + Math.random() * 45, Math.random() * 1440];
    const flight = [
      { translate: "0 0", rotate: "1 1 1 0deg", easing: "ease-out" },
      { translate: `${across * 0.6}vmin ${-height}vh`, opacity: 1, offset: 0.3, easing: "ease-in" },
      { translate: `${across}vmin 40vh`, rotate: `1 1 1 ${spin}deg`, opacity: 0 },
    ];
    return shower.appendChild(document.createElement("i")).animate(flight, { duration: 1500 + Math.random() * 1000, fill: "both" }).finished;
  });
  void Promise.allSettled(flights).then(() => shower.remove());
}

/** The clipboard's own interface is not there on plain HTTP, which is how a friend comes. @param {string} words */
function copy(words) {
  const write = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", words);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  if (!document.execCommand("copy")) navigator.clipboard?.writeText(words).catch(() => notify(words, "warned"));
  document.removeEventListener("copy", write);
}

/** @param {string} name @param {string} base64 */
function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (symbol) => symbol.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Effect} effect */
export function perform({ kind, words = "", name = "", base64 = "" }) {
  if (kind === "said" || kind === "warned") notify(words, kind);
  if (kind === "heard" || kind === "triumph") append("#heard", words, MOST_HEARD);
  if (kind === "triumph" && !isStill()) celebrate();
  if (kind === "ring") ring();
  if (kind === "copy") copy(words);
  if (kind === "file") download(name, base64);
}
