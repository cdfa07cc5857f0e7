import { test } from "node:test";

import { openPage } from "../harness/page.js";
import {
  LEGAL_MOVE,
  beginGame,
  play,
  playToTheEnd,
  startInstantly,
  textOf,
} from "../harness/steps.js";

const SOLVED = textOf("puzzle.solved-with-hint");

/** Asks for a hint at each turn, and takes it. */
async function solveWithHints(game) {
  for (;;) {
    const isSolved = async () => (await game.heard(SOLVED)).length > 0;
    await game.until(async () => (await game.find(LEGAL_MOVE)) || isSolved());
    if (await isSolved()) return;
    await game.click("Hint");
    const [square] = (await game.hear(textOf("puzzle.hint"))).match(/[a-h][1-8]/);
    await play(game, square);
  }
}

test("a lost game is reviewed, and a puzzle solved", async (t) => {
  const game = await openPage(t, { address: "?seed=1" });
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playToTheEnd(game);
  await game.hear(/Digit wins!/);

  await game.click("Review");
  const started = Date.now();
  await game.see("Next");
  t.diagnostic(`the lesson after ${Date.now() - started} ms`);
  await game.click("Next");
  await game.hear(textOf("tutor.choice"));
  await game.click("Next");
  await game.hear(textOf("tutor.played"));
  await game.click("Analysis");
  await game.hear(textOf("review.to-move-you"));

  await game.press("z");
  await game.click("Puzzle of the day");
  await solveWithHints(game);
  await game.restart();
  await game.click(textOf("disk.insert"));
  await game.see("Play");
  await game.type("z");
  await game.hear(textOf("puzzles.box-resting"));
});
