// `npm run picture`: makes docs/pictures/browser.png from three games as they are played.

import { fileURLToPath } from "node:url";
import { PHONE, command, launch, own, scratch, until, visit } from "./rig.js";

const STONES = "h8 h7 i9 g7 i7 g9 i8 i10 g8 j8 j7 k6 f8 e8 h9 j9 g10 f11 h10 h11 j11";

const [browser, afters, shots] = [await launch(), [], []];
const t = { after: (action) => afters.unshift(action) };

async function shoot(line, typed, colorScheme, play) {
  const home = scratch();
  await command(t, home, line, ...typed);
  const me = await visit(t, browser, (await own(t, home)).link, { ...PHONE, colorScheme, deviceScaleFactor: 2 });
  await me.open("Continue");
  await play(me);
  shots.push((await me.page.screenshot({ animations: "disabled" })).toString("base64"));
}

/** Lets the computer play until the score is so high. */
const autoplay = (score) => async (me) => {
  for (const key of "p+++++") await me.page.keyboard.press(key);
  await until(async () => Number((await me.page.locator(".fact b").first().textContent()).replace(/\D/g, "")) >= score);
  await me.press("autoplay");
  await me.shows("Auto", "nav");
  await me.page.waitForTimeout(500);
};

try {
  await shoot("gomoku --plain --opponent human", STONES.split(" "), "light", (me) => me.has(".stone.last"));
  await shoot("2048 --plain --seed 7", ["left", "down"], "dark", autoplay(9_000));
  await shoot("snake --plain --seed 7 --size 12", ["left"], "light", async (me) => {
    await me.press("new");
    await me.page.locator("#question [data-letter=y]").tap();
    await me.shows("Steer to start");
    for (const key of "p+") await me.page.keyboard.press(key);
    await until(async () => Number(await me.page.locator(".fact b").first().textContent()) >= 24);
  });
  const page = await browser.newPage({ viewport: { width: 1240, height: 720 }, deviceScaleFactor: 1.25 });
  const phone = (shot) => `<img src="data:image/png;base64,${shot}" width="360" style="border-radius: 22px; box-shadow: 0 0 0 7px #111">`;
  await page.setContent(`<body style="display: flex; gap: 40px; margin: 40px; background: #14695a">${shots.map(phone).join("")}`);
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/pictures/browser.png", import.meta.url)) });
} finally {
  for (const action of afters) await action();
  await browser.close();
}
