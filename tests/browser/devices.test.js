// Phones, odd screens, screen readers and the browser's preferences.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, PHONE } from "../harness/page.js";
import {
  beginGame,
  choose,
  exchangeMoves,
  insertDisk,
  LEGAL_MOVE,
  openNewGame,
  startInstantly,
  textOf,
} from "../harness/steps.js";

/** In CSS pixels. Eight fingertips and the board's frame do not fit across the narrowest phone. */
const LEAST = { button: 44, square: 40 };

test("on a phone a name is typed and a game is played by touch", async (t) => {
  const name = "Zoë <b>雪";
  const game = await openPage(t, { device: PHONE });
  const isTyping = () => game.evaluate(() => document.activeElement.tagName === "INPUT");
  await insertDisk(game);
  await game.see("Play");
  await game.click("Menu", "Players", textOf("players.menu"), "Add");
  await game.click(/^Name: /);
  assert.ok(await isTyping(), "the tap itself has to focus a field, or no keyboard comes up");
  const correction = () => document.activeElement.getAttribute("autocorrect");
  assert.equal(await game.evaluate(correction), "off");
  await game.page.keyboard.insertText(name);
  await game.see(`Name: ${name}`);
  await game.click("OK");
  await game.see(name);
  assert.ok(!(await isTyping()), "the keyboard has to go away");

  await game.click("OK");
  await openNewGame(game);
  await choose(game, "Player", name);
  await game.click("Play");
  const targets = [
    [LEGAL_MOVE, LEAST.square],
    ["Pass", LEAST.button],
    ["End", LEAST.button],
  ];
  for (const [label, least] of targets) {
    const { width, height } = await game.see(label);
    assert.ok(Math.round(Math.min(width, height)) >= least, `${label}: ${width} x ${height}`);
  }
  await exchangeMoves(game, 2);
  assert.equal((await game.heard(new RegExp(`^${name} plays`))).length, 2);
});

test("the picture keeps clear of a notch and a home bar", async (t) => {
  const game = await openPage(t, { device: PHONE });
  await insertDisk(game);
  await game.devTools("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  const edges = await game.evaluate(() => {
    const { top, bottom } = document.querySelector("canvas").getBoundingClientRect();
    return [top, innerHeight - bottom];
  });
  assert.deepEqual(edges, [47, 34]);
  const topOfFailure = () => getComputedStyle(document.getElementById("crashed")).top;
  assert.equal(await game.evaluate(topOfFailure), "47px");
  await openNewGame(game);
  await beginGame(game);
  await exchangeMoves(game, 1);
});

test("the picture follows the window, pixel for pixel at a fractional ratio", async (t) => {
  const device = { viewport: { width: 701, height: 503 }, deviceScaleFactor: 1.25 };
  const game = await openPage(t, { device });
  const size = () =>
    game.evaluate(() => {
      const { width, height } = document.querySelector("canvas");
      return [width, height];
    });
  await startInstantly(game);
  await beginGame(game);
  assert.deepEqual(await size(), [876, 629]);

  await game.page.setViewportSize({ width: 400, height: 700 });
  await game.see("Menu");
  assert.deepEqual(await size(), [500, 875]);
  await exchangeMoves(game, 1);
});

test("a screen reader can work the gadgets", async (t) => {
  const game = await openPage(t);
  const activate = (name) => game.page.getByRole("button", { name }).first().dispatchEvent("click");
  await activate(textOf("disk.insert"));
  await activate(/^Play$/);
  await activate(LEGAL_MOVE);
  await game.page.getByRole("log").getByText("Guest plays").waitFor({ state: "attached" });
});

test("the language is the browser's unless the address names one", async (t) => {
  const game = await openPage(t, { device: { ...PHONE, locale: "de-AT" } });
  await game.see(/Diskette/);
  assert.equal(await game.evaluate(() => document.documentElement.lang), "de");
  const english = await game.openTab("?lang=en");
  await english.see(textOf("disk.insert"));
});

test("a page at rest draws no frames", async (t) => {
  const prepare = () => {
    const request = window.requestAnimationFrame;
    window.drawn = 0;
    window.requestAnimationFrame = (frame) => {
      window.drawn += 1;
      return request(frame);
    };
  };
  const game = await openPage(t, { prepare });
  await startInstantly(game);
  await beginGame(game);
  const framesInASecond = () =>
    game.evaluate(async () => {
      const before = window.drawn;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.drawn - before;
    });
  await game.until(async () => (await framesInASecond()) === 0, "a second without a frame");
});
