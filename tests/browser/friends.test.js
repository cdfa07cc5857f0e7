// Two browser profiles that play each other by link, and a game on the clock.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, PHONE } from "../harness/page.js";
import {
  LEGAL_MOVE,
  beginGame,
  choose,
  discs,
  insertDisk,
  openMenuItem,
  play,
  showMore,
  startInstantly,
  textOf,
} from "../harness/steps.js";

/** The turns of a short game. Red's c1 leaves Green no move, so that turn has two discs. */
const TURNS = "d3,c3,b3,b2,f5,a3,a1,c1 e3,c2,f6,g7,b1,d1,d2,f4,c4,b4,a2,a4,e2,f2".split(",");

/** Runs in the page: a share sheet that, like a real one, opens only during a gesture. */
function shareSheet() {
  window.shared = [];
  navigator.share = async ({ url }) => {
    if (!window.event?.isTrusted) throw new DOMException("no gesture", "NotAllowedError");
    if (window.closesSheet) throw new DOMException("closed", "AbortError");
    window.shared.push(url);
  };
}

/** Presses the button, and returns the link from the share sheet or else the clipboard. */
async function send(game, button = "Send") {
  const outcome = game.hasTouch ? "shared" : "copied";
  const before = (await game.events(outcome)).length;
  await game.click(button);
  await game.until(async () => (await game.events(outcome)).length > before);
  return game.evaluate(() => window.shared?.at(-1) ?? navigator.clipboard.readText());
}

/** Each profile has a site of its own, so only the part from the `#` on is taken over. */
const addressOf = (link) => `?seed=1${new URL(link).hash}`;
const follow = (game, link) => game.page.goto(game.site.url + addressOf(link));

async function challenge(game, name) {
  await insertDisk(game);
  await game.click("Two players", "By link");
  await game.see(/^Your name: /);
  await game.type(name);
  await game.click("Play");
}

test("two profiles play a whole game with a pass, and both keep its result", async (t) => {
  const anna = await openPage(t);
  await challenge(anna, "Anna <b>");
  await play(anna, TURNS[0]);
  const first = await send(anna);
  const ben = await openPage(t, { device: PHONE, prepare: shareSheet, address: addressOf(first) });
  await insertDisk(ben);
  await ben.hear(/Anna <b> challenges you/);
  await ben.click("Accept");
  await ben.hear(new RegExp(`^Anna <b> plays ${TURNS[0]}`));

  let [mover, other] = [ben, anna];
  for (const turn of TURNS.slice(1)) {
    await play(mover, ...turn.split(" "));
    const link = await send(mover, turn === TURNS.at(-1) ? "Send the result" : "Send");
    assert.ok(link.length < 200, link);
    await follow(other, link);
    [mover, other] = [other, mover];
  }
  await mover.see("Play again");
  assert.equal((await anna.heard(/^Anna <b> passes/)).length, 1);
  assert.equal((await ben.heard(/^Anna <b> passes/)).length, 1);

  for (const [game, figures] of [
    [anna, /^Friend, 1, 1, 0, 0,/],
    [ben, /^Anna <b>, 0–0–1,/],
  ]) {
    await game.restart();
    await insertDisk(game);
    await openMenuItem(game, "Players", textOf("statistics.menu"));
    await game.see(figures);
  }
});

test("a closed share sheet shares nothing, and a second tab leaves the first alone", async (t) => {
  const anna = await openPage(t, { device: PHONE, prepare: shareSheet });
  await challenge(anna, "");
  await play(anna, "d3");
  await anna.evaluate(() => (window.closesSheet = true));
  await anna.click("Send");
  await anna.until(async () => (await anna.events("notShared")).length > 0);
  await anna.evaluate(() => (window.closesSheet = false));
  await anna.click("Undo");
  await play(anna, "f5");
  const link = await send(anna);
  await anna.lose("Undo");

  const ben = await openPage(t);
  await startInstantly(ben);
  await beginGame(ben);
  const before = await discs(ben);
  const tab = await ben.openTab(addressOf(link));
  await insertDisk(tab);
  await tab.click("Accept");
  await play(tab, "d6");
  await ben.page.bringToFront();
  await ben.see(LEGAL_MOVE);
  assert.deepEqual(await discs(ben), before);
  await ben.press("Escape");
  await ben.see("Continue");
  await ben.see("Send to Friend");
});

test("a hidden tab stops the clocks and covers the board, and so does a reload", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await showMore(game);
  await choose(game, "Clock", "Blitz");
  await beginGame(game);
  await game.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await game.lose(LEGAL_MOVE);
  await game.click("Go on");
  await game.see(LEGAL_MOVE);
  await game.restart();
  await insertDisk(game);
  await game.click("Continue", "Go on");
  await game.click(LEGAL_MOVE);
  await game.hear(textOf("clock.left"));
});
