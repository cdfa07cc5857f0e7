// The engine in its Web Worker.

import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openPage } from "../harness/page.js";
import { beginGame, exchangeMoves, playAnyMove, startInstantly, textOf } from "../harness/steps.js";

/** The page gives up after 8 s without a byte, so this many pauses take longer than that. */
const SLOW = { parts: 12, pauseMs: 1000 };

/** Serves the engine through `deliver`, which turns its bytes into the parts to send. */
const servingEngine = (deliver) => (site) => {
  const { read } = site;
  site.read = async (path) =>
    path.endsWith("engine.wasm") ? Readable.from(deliver(await read(path))) : read(path);
};

test("a download that stalls is given up, and the next job tries again", async (t) => {
  let isStalling = true;
  async function* deliver(bytes) {
    yield bytes.subarray(0, 1000);
    if (isStalling) await new Promise(() => {});
    yield bytes.subarray(1000);
  }
  const game = await openPage(t, { sabotage: servingEngine(deliver) });
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playAnyMove(game);
  await game.hear(textOf("trouble.no-engine"));
  isStalling = false;
  await game.click("OK");
  await exchangeMoves(game, 2);
  assert.ok((await game.events("report")).length > 0);
});

test("a slow download goes on, and a waiting job hears how far it is", async (t) => {
  let isWanted = false;
  async function* deliver(bytes) {
    // Single bytes keep it alive until a job waits for it.
    for (; !isWanted; bytes = bytes.subarray(1)) yield await sleep(200, bytes.subarray(0, 1));
    const size = Math.ceil(bytes.length / SLOW.parts);
    for (let at = 0; at < bytes.length; at += size) {
      yield await sleep(SLOW.pauseMs, bytes.subarray(at, at + size));
    }
  }
  const game = await openPage(t, { sabotage: servingEngine(deliver) });
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playAnyMove(game);
  isWanted = true;
  await game.hear(/^Digit plays/);
  assert.deepEqual(await game.events("noEngine"), []);
  const percents = (await game.events("engineLoading")).map(Number);
  assert.ok(percents[0] === 0 && percents.at(-1) > 80, String(percents));
  assert.deepEqual(
    percents,
    percents.toSorted((a, b) => a - b),
  );
});

test("Undo ends a thinking worker, and a new one takes over", async (t) => {
  // A worker that never gets the job of moving is thinking for as long as the test needs.
  const prepare = () => {
    const { postMessage } = Worker.prototype;
    let hasSwallowed = false;
    Worker.prototype.postMessage = function (message) {
      const isMove = message.buffer && new TextDecoder().decode(message).startsWith("Move");
      if (hasSwallowed || !isMove) postMessage.call(this, message);
      else hasSwallowed = true;
    };
  };
  const game = await openPage(t, { prepare });
  await startInstantly(game);
  await beginGame(game, { Level: "Maxine" });
  await playAnyMove(game);
  await game.see(textOf("game.now"));
  const [thinking] = await game.until(() => game.page.workers().length > 0 && game.page.workers());
  await Promise.all([thinking.waitForEvent("close"), game.click("Undo")]);
  await game.hear(textOf("game.taken-back"));

  await exchangeMoves(game, 2);
  assert.equal(game.page.workers().length, 1, "an idle worker is kept, with its tables");
  assert.deepEqual(await game.heard(textOf("trouble.no-engine")), []);
});

test("a worker that dies is reported, and play goes on", async (t) => {
  const sabotage = (site) => {
    const { read } = site;
    site.read = (path) => (path.endsWith("/worker.js") ? "throw new Error('broken')" : read(path));
  };
  const game = await openPage(t, { sabotage, expectedErrors: /broken/ });
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await playAnyMove(game);
  await game.hear(textOf("trouble.no-engine"));
  await game.click("OK");
  await exchangeMoves(game, 1);
});
