// The native frame loop sleeps when it can, and wakes when it must.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { beginGame, LEGAL_MOVE, startInstantly } from "../harness/steps.js";
import { openWindow } from "../harness/window.js";

test("a window at rest draws no frames, and a lone quick click wakes it", async (t) => {
  const game = await openWindow(t);
  await startInstantly(game);
  await beginGame(game);
  await game.until(async () => {
    const before = game.frameTimes.length;
    await sleep(1000);
    return game.frameTimes.length === before;
  }, "a second without a frame");

  // The stopped game finds all of the click waiting at once.
  game.process.kill("SIGSTOP");
  await game.click(LEGAL_MOVE).finally(() => game.process.kill("SIGCONT"));
  await game.hear(/^Guest plays/);
});
