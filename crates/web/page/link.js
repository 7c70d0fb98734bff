// The socket: it reconnects by itself, and sends nothing that was not meant for the page as it stands.

/** @import { Intent } from "./dom.js" */
/** @typedef {{ kind: string, words?: string, name?: string, base64?: string }} Effect */
/** @typedef {{ done: number, page: number, depth: number, html: string | null, effects?: Effect[] }} Frame */
/** @typedef {{ frame(frame: Frame): void, lost(): void, ended(html: string): void }} Listener */

/** The server beats every three seconds. */
const SILENCE = 7000;
const LONGEST_PAUSE = 4000;
/** The server holds frames back until it hears that earlier ones have been shown. */
const FRAMES_TO_A_COUNT = 4;

// The link's redirect brings it, and it leaves the address bar as the code does.
const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
if (ticket) {
  localStorage.setItem("ticket", ticket);
  history.replaceState(history.state, "", "/");
}

/** @type {WebSocket | undefined} */
let socket;
/** The page that is shown, once this socket has brought one. @type {number | undefined} */
let page;
let [number, beat, shown, failures, heard, timer] = [0, 0, 0, 0, 0, 0];

/** Returns the request's number, or 0 if there is no link. @param {Intent} intent @param {Blob} [file] */
export function send(intent, file) {
  if (page === undefined || socket?.readyState !== WebSocket.OPEN) return 0;
  const request = JSON.stringify({ number: ++number, page, beat, shown, intent });
  socket.send(file ? new Blob([request, "\n", file]) : request);
  return number;
}

/** @param {Listener} listener */
export function connect(listener) {
  let isOver = false;

  /** @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function close() {
    clearTimeout(timer);
    socket?.close();
    socket = page = undefined;
    shown = 0;
  }

  function lose() {
    close();
    listener.lost();
    next(open, Math.min(LONGEST_PAUSE, 100 * 2 ** failures++));
  }

  /** @param {MessageEvent<string>} event */
  function receive(event) {
    const message = JSON.parse(event.data);
    heard = Date.now();
    next(lose, SILENCE);
    if ("beat" in message) {
      beat = message.beat;
      // The server has been upgraded, and its pages need its own scripts.
      if (!import.meta.url.includes(message.folder)) location.reload();
    } else if ("end" in message) {
      close();
      listener.ended(message.end);
      isOver = !message.mayReturn;
      if (!isOver) next(open, LONGEST_PAUSE);
    } else {
      [page, failures] = [message.page, 0];
      if (++shown % FRAMES_TO_A_COUNT === 0) socket?.send(JSON.stringify({ number, page, beat, shown, intent: null }));
      listener.frame(message);
    }
  }

  function open() {
    close();
    const opened = new WebSocket(`${location.origin.replace("http", "ws")}/-/socket?${localStorage.getItem("ticket") ?? ""}`);
    opened.addEventListener("message", (event) => socket === opened && receive(event));
    opened.addEventListener("close", () => socket === opened && lose());
    socket = opened;
    next(lose, SILENCE);
  }

  // Timers stand still while a phone is locked.
  function wake() {
    if (isOver || document.hidden || (page !== undefined && Date.now() - heard < SILENCE)) return;
    listener.lost();
    open();
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? send("LookAway") : wake()));
  addEventListener("online", wake);
  open();
}
