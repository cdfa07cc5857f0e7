// A full quota, from the notice to the reload.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import {
  choose,
  insertDisk,
  openMenuItem,
  openNewGame,
  play,
  startInstantly,
  textOf,
} from "../harness/steps.js";

const WIPE_OUT = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"];
const SIGN = textOf("saves.sign-spoken");

/** Leaves no room for one more character. */
function fillQuota() {
  localStorage.setItem("ballast", "");
  for (let length = 0, step = 2 ** 23; step >= 1; step /= 2) {
    try {
      localStorage.setItem("ballast", "x".repeat(length + step));
      length += step;
    } catch {
      // Half the step may fit.
    }
  }
}

/** From the New game requester. A game that once had room would free it for its result. */
async function winWithoutRoom(game) {
  await game.click("2 players");
  await game.see(/^Against: /);
  await choose(game, "Start", "Othello");
  await game.evaluate(fillQuota);
  await game.click("Play");
  await game.hear(textOf("saves.full"));
  await game.click("OK");
  await play(game, ...WIPE_OUT);
  await game.see("Play again");
  await game.see(SIGN);
}

async function winsAfterReload(game) {
  await game.restart();
  await insertDisk(game);
  await game.see("Play");
  await openMenuItem(game, "History", textOf("history.menu"));
  await game.see(textOf("history.delete"));
  const rows = (await game.gadgets()).filter((gadget) => gadget.label.includes("13:0"));
  await game.click("← Back");
  return rows.length;
}

test("games that found the quota full are saved once there is room", async (t) => {
  const game = await openPage(t);
  const dialogs = [];
  game.page.on("dialog", (dialog) => dialogs.push(dialog.type()));
  await startInstantly(game);
  await winWithoutRoom(game);
  await game.evaluate(() => localStorage.removeItem("ballast"));
  await game.hear(textOf("saves.all-saved"));
  await game.lose(SIGN);

  await game.press("Escape");
  await openMenuItem(game, "Game", textOf("menu.new-game"));
  await winWithoutRoom(game);
  // No timer can come between the room and the leaving.
  const mayLeave = await game.evaluate(() => {
    localStorage.removeItem("ballast");
    return dispatchEvent(new Event("beforeunload", { cancelable: true }));
  });
  assert.ok(mayLeave);
  assert.equal(await winsAfterReload(game), 2);
  assert.deepEqual(dialogs, []);

  await openNewGame(game);
  await winWithoutRoom(game);
  await game.restart();
  assert.deepEqual(dialogs, ["beforeunload"]);
});
