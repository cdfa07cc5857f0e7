// The native frame loop sleeps when it can, and wakes when it must.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { beginGameOfTwo, LEGAL_MOVE, play, startInstantly } from "../harness/steps.js";
import { openWindow, SIZE } from "../harness/window.js";

const OUTSIDE = [1000, 900];
const ROUNDS = 8;

async function restAtTheBoard(t) {
  const game = await openWindow(t, { flags: ["--mute"] });
  await startInstantly(game);
  await beginGameOfTwo(game);
  await game.xdotool("mousemove", ...OUTSIDE);
  await game.untilAtRest();
  return game;
}

/** Gives a function that looks at the board alone, since captions come and go around it. */
async function viewOfBoard(game) {
  const [first, last] = [await game.see(/^a1, /), await game.see(/^h8, /)];
  return () =>
    game
      .picture()
      .slice(first.y, last.y)
      .map((row) => row.slice(first.x, last.x));
}

test("no click is lost or held up, however its events are bunched", async (t) => {
  const game = await restAtTheBoard(t);
  const ways = [
    (at) => game.xdotool("mousemove", ...at, "click", "--delay", 0, 1),
    (at) => game.xdotool("mousemove", ...at, "mousedown", 1, "sleep", 0.3, "mouseup", 1),
    (at) => game.xdotool("key", "shift", "mousemove", ...at, "click", "--delay", 0, 1),
    (at) => game.xdotool("mousemove", ...at, "sleep", 0.02, "click", "--delay", 0, 1),
    // The stopped game finds all of it waiting at once, behind a key that brings no frame.
    async (at) => {
      await game.xdotool("keydown", "shift", "sleep", 0.1);
      game.process.kill("SIGSTOP");
      const click = ["keyup", "shift", "mousemove", ...at, "click", "--delay", 0, 1];
      await game.xdotool(...click).finally(() => game.process.kill("SIGCONT"));
    },
  ];
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const click of ways) {
      const { label, x, y } = await game.see(/^Sound: /);
      await click([x, y].map(Math.floor));
      await game.lose(label);
    }
  }
});

test("two clicks that arrive in one frame each count where they were made", async (t) => {
  const game = await restAtTheBoard(t);
  const [first, second] = [await game.see(LEGAL_MOVE), await game.see("Sound: off")];
  game.process.kill("SIGSTOP");
  try {
    for (const { x, y } of [first, second]) await game.clickAt(x, y);
  } finally {
    game.process.kill("SIGCONT");
  }
  await game.hear(new RegExp(`plays ${first.label.slice(0, 2)}`));
  await game.see("Sound: on");
});

test("a mouse that leaves takes its hover and its press along", async (t) => {
  const game = await restAtTheBoard(t);
  await game.click("Options", /^Workbench pointer/);
  await game.untilAtRest();
  const board = await viewOfBoard(game);
  const untouched = board();
  const { x, y } = await game.see(LEGAL_MOVE);
  const square = [x, y].map(Math.floor);
  for (const press of [[], ["mousedown", 1]]) {
    await game.xdotool("mousemove", ...square, ...press);
    await game.until(() => !isDeepStrictEqual(board(), untouched), "a mark on the square");
    await game.xdotool("mousemove", ...OUTSIDE);
    await game.until(() => isDeepStrictEqual(board(), untouched), "the mark to go");
  }
  await game.xdotool("mousemove", ...square, "mouseup", 1);
  await game.untilAtRest();
  assert.deepEqual(await game.heard(/ plays /), []);
});

test("a timer fires in a window that sleeps", async (t) => {
  const game = await restAtTheBoard(t);
  await play(game, "f5");
  await game.xdotool("mousemove", ...OUTSIDE);
  await game.untilAtRest();
  await game.press("Control+c");
  await game.hear(/Copied to the clipboard/);
  const heard = game.frameTimes.length;
  await sleep(500);
  const withNote = game.picture();
  await game.until(() => !isDeepStrictEqual(game.picture(), withNote), "the note to go by itself");
  assert.ok(game.frameTimes.length - heard < 20, "the wait for it must cost no frames");
});

test("an uncovered window is painted again", async (t) => {
  const game = await restAtTheBoard(t);
  const board = await viewOfBoard(game);
  const painted = board();
  // The server keeps nothing of what lies off its screen.
  await game.manage("windowmove", 0, 1000);
  // Long enough for the last caption's timer, which would repaint it too.
  await game.untilAtRest(5);
  assert.notDeepEqual(board(), painted);
  await game.manage("windowmove", 0, 0);
  await game.until(() => isDeepStrictEqual(board(), painted), "the same picture");
});

test("enlarged by a whole factor, every pixel is a sharp block", async (t) => {
  const game = await restAtTheBoard(t);
  await game.resize({ width: 2 * SIZE.width, height: 2 * SIZE.height });
  await game.untilAtRest();
  const picture = game.picture();
  assert.ok(new Set(picture.flat()).size > 4);
  const isBlend = (y) => picture[y].some((pixel, x) => pixel !== picture[y & ~3][x & ~1]);
  assert.deepEqual([...picture.keys()].filter(isBlend), []);
});

test("the close box ends the program, and the window opens again at its size", async (t) => {
  const game = await restAtTheBoard(t);
  const size = { width: 811, height: 533 };
  await game.resize(size);
  await game.untilAtRest();
  await game.clickCloseBox();
  assert.deepEqual(await game.exit, [0, null]);
  assert.ok(existsSync(join(game.dataDir, "window-size")));
  await game.restart({ keepsSize: true });
  assert.deepEqual(await game.size(), size);
});
