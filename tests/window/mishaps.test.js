// What the native game does when the machine lets it down.

import assert from "node:assert/strict";
import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  beginGame,
  beginGameOfTwo,
  exchangeMoves,
  openNewGame,
  play,
  startInstantly,
  textOf,
} from "../harness/steps.js";
import { GAME, openWindow, run } from "../harness/window.js";

async function playsOnAndSaysOnce(game, key) {
  await beginGame(game);
  await exchangeMoves(game, 1);
  assert.equal((await game.heard(textOf(key))).length, 1);
}

test("without a display the game prints one line and fails", async () => {
  await assert.rejects(run(GAME, [], { env: { XDG_DATA_HOME: "/dev/null" } }), {
    code: 1,
    stdout: "",
    stderr: /^giga-reversi: cannot open a window.*display.*\n$/,
  });
});

test("without a sound device the game says so once, and the switch finds a new one", async (t) => {
  const game = await openWindow(t, { hasSoundCard: false });
  await game.hear(textOf("trouble.no-sound"));
  await startInstantly(game);
  await playsOnAndSaysOnce(game, "trouble.no-sound");

  game.soundCard.plugIn();
  await game.click("Sound: on", "Sound: off");
  await exchangeMoves(game, 1);
  await game.until(async () => (await game.peak()) > 0, "a sound");
});

test("without storage the game plays on and says so once", async (t) => {
  const game = await openWindow(t, { dataDir: "/dev/null/nowhere" });
  await game.hear(textOf("saves.unavailable"));
  await game.click("OK");
  await openNewGame(game);
  await playsOnAndSaysOnce(game, "saves.unavailable");
});

test("the close box asks while something is unsaved, and afterwards costs no frames", async (t) => {
  const game = await openWindow(t, { flags: ["--mute"] });
  await startInstantly(game);
  await beginGameOfTwo(game);
  const obstacle = join(game.dataDir, "draft.tmp");
  mkdirSync(obstacle);
  await play(game, "f5");
  await game.hear(textOf("saves.unavailable"));
  await game.click("OK");
  await game.clickCloseBox();
  await game.see(textOf("saves.quit-anyway"));
  await game.press("Escape");

  rmdirSync(obstacle);
  await game.hear(textOf("saves.all-saved"));
  // Long enough for the last caption's timer, whose frame would notice the click too.
  await game.untilAtRest(5);
  await game.clickCloseBox();
  await game.until(() => game.process.exitCode === 0, "the game to end");
});

test("Quit ends the program cleanly", async (t) => {
  const game = await openWindow(t);
  await startInstantly(game);
  await beginGame(game);
  await game.click("Game", "Quit");
  assert.deepEqual(await game.exit, [0, null]);
});
