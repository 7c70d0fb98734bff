// `npm run bench`: what a first visit transfers, and how soon and how evenly the page moves, on a phone's screen.
// GRIDCADE names the binary, which should be a release build.

import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, host, launch, own, relay, visit } from "./rig.js";

const SLOWDOWN = 4;
const ROUND_TRIP = 100;
const ROUNDS = 5;
const POINTS = "h8 a1 c1 a3 c3 a5 c5 a7 c7 e1 g1 e3 g3 e5 g5 k1 m1 k3 m3 k5".split(" ");

const [browser, afters] = [await launch(), []];
const t = { after: (action) => afters.unshift(action) };

function report(what, values, unit = "ms") {
  const sorted = values.toSorted((one, other) => one - other);
  console.log(`${what}: median ${sorted[sorted.length >> 1].toFixed(0)} ${unit}, worst ${sorted.at(-1).toFixed(0)} ${unit} (${sorted.length} tries)`);
}

async function slow(page) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** In the page: the time from the last `start` event to the end of the first frame after a change that `selector` matches. */
function timePaint([start, selector]) {
  let began;
  addEventListener(start, (event) => (began = event.timeStamp), true);
  window.painted = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      watcher.disconnect();
      const since = began ?? 0;
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - since)));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

async function timed(me, watched, action) {
  await me.page.evaluate(timePaint, watched);
  await action();
  const time = await me.page.evaluate(() => window.painted);
  await sleep(500);
  return time;
}

async function firstVisits() {
  const [bytes, times] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const line = await relay(t, (await host(t, "gomoku")).link);
    const page = await (await browser.newContext(PHONE)).newPage();
    await slow(page);
    await page.addInitScript(timePaint, ["none", ".points button"]);
    await page.goto(line.link);
    times.push(await page.evaluate(() => window.painted));
    await sleep(500);
    bytes.push(line.bytes() / 1024);
    await page.context().close();
  }
  report("A first visit to a table of Gomoku, both ways, with headers", bytes, "KiB");
  report(`From the link to a usable board, ${SLOWDOWN} times slowed`, times);
}

async function moves() {
  const me = await visit(t, browser, (await relay(t, (await own(t)).link, ROUND_TRIP / 2)).link);
  const [aims, stones, slides, setting] = [[], [], [], `${SLOWDOWN} times slowed, ${ROUND_TRIP} ms of delay`];
  await me.begin("Gomoku", { Opponent: "two people" });
  await slow(me.page);
  for (const point of POINTS) {
    aims.push(await timed(me, ["pointerup", ".sights"], () => me.point(point).tap()));
    stones.push(await timed(me, ["pointerup", ".placed"], () => me.point(point).tap()));
  }
  report(`From a tap to its aim, ${setting}`, aims);
  report(`From a tap to its stone, ${setting}`, stones);

  await me.leave(() => me.press("back"));
  await me.begin("2048");
  for (let turn = 0; turn < POINTS.length; turn++) {
    const ways = await me.page.locator("[data-slide]:not([data-slide=made])").evaluateAll((all) => all.map((one) => one.dataset.slide));
    const way = ways[turn % ways.length];
    slides.push(await timed(me, ["pointermove", ".scratch .tile"], () => me.swipe(way)));
  }
  report(`From a swipe to its slide, ${setting}`, slides);
}

/** The head's speed in each frame, as a share of the median. */
async function gliding() {
  const me = await visit(t, browser, (await relay(t, (await own(t)).link, ROUND_TRIP / 2)).link);
  await me.begin("Snake", { Walls: "wrap" });
  await me.swipe("left");
  await sleep(1500);
  const places = await me.page.evaluate(async () => {
    const seen = [];
    while (seen.length < 300) {
      const time = await new Promise(requestAnimationFrame);
      await new Promise((next) => setTimeout(next));
      seen.push([time, document.querySelector(".head").transform.baseVal[0].matrix.e]);
    }
    return seen;
  });
  const speeds = places.slice(1).map(([time, x], frame) => (places[frame][1] - x) / (time - places[frame][0]));
  const forward = speeds.filter((speed) => speed > -10).toSorted((one, other) => one - other);
  const share = (part) => ((100 * forward[Math.floor(part * (forward.length - 1))]) / forward[forward.length >> 1]).toFixed(0);
  const still = forward.filter((speed) => speed <= 0).length;
  console.log(`Snake, ${ROUND_TRIP} ms of delay: nine frames in ten move at ${share(0.05)}% to ${share(0.95)}% of the median speed, and ${still} of ${forward.length} stand still`);
}

try {
  for (const measure of [firstVisits, moves, gliding]) {
    await measure();
    for (const action of afters.splice(0)) await action();
  }
} finally {
  for (const action of afters) await action();
  await browser.close();
}
