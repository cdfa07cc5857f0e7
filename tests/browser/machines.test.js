// Full screen, the pointer, held keys, and the ways of particular browsers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, openPage, PHONE } from "../harness/page.js";
import { insertDisk, openMenuItem, textOf } from "../harness/steps.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";

test("full screen comes and goes, and the game's pointer hides the browser's", async (t) => {
  const game = await openPage(t);
  await insertDisk(game);
  for (const isFull of [true, false]) {
    await game.click("Options", /^Full screen/);
    await game.until(async () => (await game.evaluate(() => !!document.fullscreenElement)) === isFull);
  }
  const cursor = () => game.evaluate(() => document.querySelector("canvas").style.cursor);
  await game.until(async () => (await cursor()) === "none");
  await game.click("Options", /^Workbench pointer/);
  await game.until(async () => (await cursor()) === "default");
});

test("a held key does not work the next screen", async (t) => {
  const game = await openPage(t);
  await game.see(textOf("disk.insert"));
  for (let strokes = 0; strokes < 30; strokes += 1) await game.page.keyboard.down(" ");
  await game.see("Two players");
  await game.page.keyboard.down(" ");
  await game.press("Shift");
  await game.see("Two players");
});

test("on Windows a link is copied, since the share sheet tells nothing", async (t) => {
  const device = { ...DESKTOP, userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" };
  const game = await openPage(t, { device, prepare: () => (navigator.share = async () => {}) });
  await insertDisk(game);
  await game.callScript("exchange.js", "shareLink", "moves=f5");
  await game.hear(textOf("share.copied"));
  assert.deepEqual(await game.events("shared"), []);
});

test("a backup leaves a messenger's browser for the app on the Home Screen", async (t) => {
  const messenger = await openPage(t, { device: { ...PHONE, userAgent: `${IPHONE} Instagram 300` } });
  await insertDisk(messenger);
  await openMenuItem(messenger, "History", /^Export backup/);
  await messenger.click(textOf("machine.copy-text"));
  await messenger.hear(textOf("share.copied"));
  assert.deepEqual(await messenger.events("written"), []);
  const backup = await messenger.evaluate(() => navigator.clipboard.readText());

  const prepare = () => (navigator.standalone = true);
  const app = await openPage(t, { device: { ...PHONE, userAgent: IPHONE }, prepare });
  await insertDisk(app);
  await app.hear(/^.*apart from Safari's/s);
  await app.click("OK");
  await app.callScript("frames.js", "post", "pasted", backup);
  await app.hear(/Backup/);
});
