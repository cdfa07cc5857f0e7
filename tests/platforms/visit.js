// What every platform has to do.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

import {
  beginGame,
  exchangeMoves,
  insertDisk,
  openNewGame,
  playToTheEnd,
  startInstantly,
  textOf,
} from "../harness/steps.js";

/** The path of the package with this ending, if `./build.sh test platforms` has packed one. */
export function findPackage(ending) {
  const folder = process.env.GIGA_TEST_PACKAGES;
  const name = folder && readdirSync(folder).find((name) => name.endsWith(ending));
  return name && join(folder, name);
}

/** The options of a test that is skipped without these programs. */
export function needing(...programs) {
  const missing = programs.filter((program) => spawnSync("which", [program]).status !== 0);
  return { skip: missing.length > 0 && `needs ${missing.join(", ")}` };
}

/** Against a level that thinks in the background. Safari `warns` that it may erase the saves. */
export async function playAndFindItSaved(game, { warns = false } = {}) {
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playToTheEnd(game);
  await game.hear(/^Final evaluation\sDigit wins!/);
  assert.deepEqual(await game.heard(textOf("trouble.no-engine")), []);

  await game.restart();
  await insertDisk(game);
  if (warns) {
    await game.hear(textOf("saves.keep-safe"));
    await game.click("OK");
  }
  await game.click("Players", "Statistics…");
  await game.see(/^Digit, 1, 0, 0, 1, /);
}

/** At the usual speed the answer to a move comes by a timer, with no input to wake the window. */
export async function useTimersAndClipboard(game, meanwhile) {
  await openNewGame(game);
  await beginGame(game);
  await exchangeMoves(game, 1);
  await game.hold("Control+c");
  await game.hear(textOf("share.copied"));
  await meanwhile?.();
  await game.click("History", "Paste game", "One move back");
  await game.hear(/^Move 1 of 2/);
}
