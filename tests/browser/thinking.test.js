// The engine in its Web Worker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { beginGame, exchangeMoves, playAnyMove, startInstantly, textOf } from "../harness/steps.js";

test("Undo ends a thinking worker, and a new one takes over", async (t) => {
  // A worker that never gets its job is thinking for as long as the test needs.
  const prepare = () => {
    const { postMessage } = Worker.prototype;
    let hasSwallowed = false;
    Worker.prototype.postMessage = function (message) {
      if (hasSwallowed || message instanceof WebAssembly.Module) postMessage.call(this, message);
      else hasSwallowed = true;
    };
  };
  const game = await openPage(t, { prepare });
  await startInstantly(game);
  await beginGame(game, { Level: "Giga Max" });
  await playAnyMove(game);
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
  await beginGame(game, { Level: "Giga 5" });
  await playAnyMove(game);
  await game.hear(textOf("trouble.no-engine"));
  await game.click("OK");
  await exchangeMoves(game, 1);
});
