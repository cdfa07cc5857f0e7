// What the page does when the browser or the host lets it down.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, openPage } from "../harness/page.js";
import {
  beginGame,
  exchangeMoves,
  insertDisk,
  openNewGame,
  playAnyMove,
  startInstantly,
  textOf,
} from "../harness/steps.js";

const NO_OFFLINE_COPY = { ...DESKTOP, serviceWorkers: "block" };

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

test("whichever part of the game does not load, there is a message", async (t) => {
  const game = await openPage(t, { device: NO_OFFLINE_COPY, expectedErrors: /404|importObject/ });
  for (const part of [/game\.wasm/, /main\.js/, /keyboard\.js/, /gl\.js/, /style\.css/]) {
    const mend = game.site.lose(part);
    await game.restart();
    assert.match(await shownAlert(game), /could not be loaded/, String(part));
    mend();
  }
  game.site.lose(/^v\d+\//);
  await game.restart();
  assert.match(await game.page.locator("body").innerText(), /reload the page/);
});

test("opened from a disk, the page says how to serve it", async (t) => {
  const game = await openPage(t, { expectedErrors: /file:|ERR_FAILED/ });
  await game.page.goto(new URL("../../dist/index.html", import.meta.url).href);
  assert.match(await shownAlert(game), /from a disk/);
});

test("a browser that refuses WebAssembly is called too old", async (t) => {
  const sabotage = (site) => {
    const { read } = site;
    // Safari 15 passes over these words.
    site.read = async (path) =>
      path === "index.html" ? String(await read(path)).replace("'wasm-unsafe-eval'", "") : read(path);
  };
  assert.match(await shownAlert(await openPage(t, { sabotage })), /too old.*16\.4/s);
});

test("a browser without SIMD is called too old for the engine", async (t) => {
  const prepare = () => {
    WebAssembly.validate = () => false;
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  };
  const game = await openPage(t, { prepare });
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playAnyMove(game);
  await game.hear(textOf("machine.too-old"));
});

test("lost WebGL is explained, and the game is back when it is", async (t) => {
  const game = await openPage(t, { expectedErrors: /WebGL/ });
  await insertDisk(game);
  assert.deepEqual(await game.events("tooOldForEngine"), []);
  await game.evaluate(() => {
    const context = document.querySelector("canvas").getContext("webgl");
    (window.graphics = context.getExtension("WEBGL_lose_context")).loseContext();
  });
  assert.match(await shownAlert(game), /WebGL was lost/);
  await Promise.all([
    game.page.waitForEvent("load"),
    game.evaluate(() => window.graphics.restoreContext()),
  ]);
  await insertDisk(game);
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
