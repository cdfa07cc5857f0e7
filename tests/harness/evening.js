// The tests that the page and the window both have to pass.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  beginGame,
  beginGameOfTwo,
  discs,
  exchangeMoves,
  insertDisk,
  LEGAL_MOVE,
  play,
  playAgain,
  playAnyMove,
  playToTheEnd,
  restartAndContinue,
  startInstantly,
  stopGame,
  textOf,
} from "./steps.js";

/** From the Othello start, these leave Green without a move. */
const WAY_TO_A_PASS = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];
const AUDIBLE = 0.02;

/** Goes by what reaches the speaker. */
async function playWithSoundOffAndOn(game) {
  const hearSomeMoves = async () => {
    await exchangeMoves(game, 2);
    await game.until(async () => (await game.peak()) > AUDIBLE, "a sound");
  };
  await hearSomeMoves();
  await game.click("Sound: on");
  await game.see("Sound: off");
  await game.untilSilent();
  await exchangeMoves(game, 2);
  assert.equal(await game.listen(), 0);
  await game.click("Sound: off");
  await hearSomeMoves();
}

/** `open` is `openPage` or `openWindow`. */
export function testAnEvening(open) {
  test("a whole game by clicks against Giga 2, with and without sound, is kept", async (t) => {
    const game = await open(t);
    await startInstantly(game);
    await beginGame(game, { Level: "Giga 2" });
    await playWithSoundOffAndOn(game);
    await playToTheEnd(game);
    const verdict = await game.hear(/^Final evaluation\s(You win|A draw|Giga 2 wins)!/);
    const wonDrawnLost = ["You win!", "A draw!", "Giga 2 wins!"].map((it) => +verdict.includes(it));

    await playAgain(game, verdict.includes("You win!"));
    await playAnyMove(game);
    await stopGame(game);

    await game.restart();
    await insertDisk(game);
    await game.see("Play");
    await game.click("Players", "Statistics…");
    await game.see(new RegExp(`^Giga 2, 2, ${wonDrawnLost.join(", ")}, `));
  });

  test("Pass hands over only when there is no move", async (t) => {
    const game = await open(t);
    await startInstantly(game);
    await beginGameOfTwo(game);
    await game.click("Pass");
    await game.hear(textOf("voice.false-pass"));

    await play(game, ...WAY_TO_A_PASS);
    await game.lose(LEGAL_MOVE);
    await game.click("Pass");
    await game.hear("Green passes.");
    await game.see(LEGAL_MOVE);
  });

  test("Sound switches all sound off, which a restart remembers along with the game", async (t) => {
    const game = await open(t);
    await startInstantly(game);
    await beginGame(game);
    await game.until(async () => (await game.peak()) > AUDIBLE, "a sound");

    await game.click("Sound: on");
    await game.see("Sound: off");
    await game.untilSilent();
    await playAnyMove(game);
    await game.see(LEGAL_MOVE);
    await game.click("Pass");
    await game.hear(textOf("voice.false-pass", "cast.giga1.false-pass"));
    assert.equal(await game.listen(), 0);

    const board = await discs(game);
    await restartAndContinue(game);
    assert.deepEqual(await discs(game), board);
    await game.click("Sound: off", "Pass");
    await game.until(async () => (await game.peak()) > AUDIBLE, "a sound");
  });

  test("a game is begun, played and ended by keyboard alone", async (t) => {
    const game = await open(t);
    if (game.isPage) await game.see(textOf("disk.insert")).then(() => game.press("Enter"));
    await game.see("Play");
    await game.press("Tab");
    await game.hear("New game…");
    await game.press("Shift+Tab");
    await game.hear("Play");
    await game.press("Enter");

    const square = (await game.see(LEGAL_MOVE)).label.slice(0, 2);
    await game.type(square);
    await game.hear(new RegExp(`^Guest plays ${square}`));
    await game.see(LEGAL_MOVE);
    await game.press("Control+z");
    await game.hear(textOf("game.taken-back"));

    await game.press("ArrowUp");
    await game.hear(new RegExp(`^${square[0]}${square[1] - 1}, `));
    await game.press("ArrowDown");
    await game.hear(`${square}, legal move`);
    await game.press("Enter");
    await game.hear(new RegExp(`^Guest plays ${square}`));

    await game.type("x");
    await game.see("Resign");
    await game.press("Shift+Tab");
    await game.hear("Resign");
    await game.press("Enter");
    await game.hear(textOf("verdict.resigned"));
  });

  test("a game goes through the clipboard, and so does a link to it", async (t) => {
    const game = await open(t);
    await startInstantly(game);
    await beginGameOfTwo(game);
    await play(game, "f5", "d6");
    const board = await discs(game);
    for (const item of ["Copy game", "Copy link to game"]) {
      await game.click("History", item);
      await game.hear(textOf("share.copied", "live.code-copied"));
      await game.press("Control+v");
      await game.hear(/^Study board/);
      await game.click("Play on…", "Play");
      await game.see(LEGAL_MOVE);
      assert.deepEqual(await discs(game), board);
    }
  });

  test("a level that thinks in the background answers", async (t) => {
    const game = await open(t);
    await startInstantly(game);
    await beginGame(game, { Level: "Digit" });
    await playAnyMove(game);
    await game.hear(/^Digit plays/);
    assert.deepEqual(await game.heard(textOf("trouble.no-engine")), []);
  });
}
