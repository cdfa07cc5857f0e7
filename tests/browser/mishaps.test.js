// What the page does when the browser or the host lets it down.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import {
  beginGame,
  exchangeMoves,
  insertDisk,
  openNewGame,
  playAnyMove,
  startInstantly,
  textOf,
} from "../harness/steps.js";

async function playsOnAndSaysOnce(game, key) {
  await exchangeMoves(game, 2);
  assert.equal((await game.heard(textOf(key))).length, 1);
}

const shownAlert = (game) => game.page.getByRole("alert").innerText();

test("without storage the game plays on and says so once", async (t) => {
  const prepare = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const game = await openPage(t, { prepare });
  await insertDisk(game);
  await game.hear(textOf("saves.unavailable"));
  await game.click("OK");
  await openNewGame(game);
  await beginGame(game);
  await playsOnAndSaysOnce(game, "saves.unavailable");
});

test("a full quota is reported and play goes on", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await beginGame(game);
  await game.evaluate(() => {
    const write = (key, length) => localStorage.setItem(key, "x".repeat(length));
    write("last", 0);
    for (let size = 2 ** 23, count = 0; size >= 1; ) {
      try {
        write(`ballast ${(count += 1)}`, size);
      } catch {
        size /= 2;
      }
    }
    // What is left is too little for a new key, but would do for a move.
    try {
      for (let length = 1; ; length += 1) write("last", length);
    } catch {
      // Now it is full.
    }
  });
  await playAnyMove(game);
  await game.hear(textOf("saves.full"));
  await game.click("OK");
  await playsOnAndSaysOnce(game, "saves.full");
});

test("without a sound device the game plays on and says so once", async (t) => {
  const game = await openPage(t, { prepare: () => delete window.AudioContext });
  await startInstantly(game);
  await beginGame(game);
  await playsOnAndSaysOnce(game, "trouble.no-sound");
});

test("if the engine does not load, the player is told and the game goes on", async (t) => {
  const sabotage = (site) => site.lose(/engine\.wasm/);
  const game = await openPage(t, { sabotage, expectedErrors: /404/ });
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playAnyMove(game);
  await game.hear(textOf("trouble.no-engine"));
  await game.click("OK");
  await playsOnAndSaysOnce(game, "trouble.no-engine");
});

test("a game that does not load leaves a message", async (t) => {
  const sabotage = (site) => site.lose(/game\.wasm/);
  const game = await openPage(t, { sabotage, expectedErrors: /404/ });
  assert.match(await shownAlert(game), /could not be loaded/);
});

test("WebGL without depth textures is enough, and brings no alert box", async (t) => {
  const prepare = () => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  };
  const game = await openPage(t, { prepare });
  await startInstantly(game);
  await beginGame(game);
});

test("a browser without WebGL gets a message", async (t) => {
  const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const game = await openPage(t, { prepare, expectedErrors: /WebGL/ });
  assert.match(await shownAlert(game), /needs WebGL/);
});
