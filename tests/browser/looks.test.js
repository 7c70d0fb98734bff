// Every activity opens, fits its window, and gives axe-core nothing serious to find.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, PHONE, SIDEWAYS, command, launch, own, scratch, visit } from "./rig.js";

const browser = await launch();
after(() => browser.close());

/** By the names of the menu's entries, which are the same in both languages. Each leads on by its verbs, or by a first row. */
const TOUR = [
  ["gomoku", "new", "help"],
  ["2048", "new"],
  ["snake", "new"],
  ["host"],
  ["daily"],
  ["campaign"],
  ["learn", "row"],
  ["puzzle", "row"],
  ["practice"],
  ["study"],
  ["history", "review", "study"],
  ["stats"],
  ["settings"],
];
const WINDOWS = [
  ["a phone, light, in English", { ...PHONE }, "en", TOUR],
  ["a phone on its side, dark, in Chinese", { ...SIDEWAYS, colorScheme: "dark", locale: "zh-CN" }, "zh-CN", TOUR],
  ["a desktop, dark, without motion", { ...DESKTOP, colorScheme: "dark", reducedMotion: "reduce" }, "en", TOUR.slice(-3, -2)],
];

for (const [name, device, language, tour] of WINDOWS) {
  test(`the activities on ${name}`, async (t) => {
    const home = scratch();
    await command(t, home, "tictactoe --plain --opponent human", "1,1", "1,2", "2,2", "1,3", "3,3");
    const me = await visit(t, browser, (await own(t, home)).link, device);
    assert.equal(await me.page.locator("html").getAttribute("lang"), language);
    await me.isSound("the menu");
    for (const [entry, ...steps] of tour) {
      await me.leave(() => me.touch(me.page.locator(`[data-name="${entry}"]`)));
      await me.isSound(entry);
      for (const step of steps) {
        await me.leave(() => (step === "row" ? me.touch(me.page.locator(".row .line").first()) : me.press(step)));
        await me.isSound(`${entry}, ${step}`);
      }
      while (!(await me.count("#app.menu"))) await me.leave(() => me.page.keyboard.press("q"));
    }
  });
}
