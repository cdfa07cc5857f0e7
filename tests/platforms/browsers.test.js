// The page in the engines of Safari and Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openInDriver } from "../harness/web-driver.js";
import { needing, playAndFindItSaved } from "./visit.js";

/** A browser that does not match the page's preload with its fetch downloads the game twice. */
async function loadOnceAndPlay(game, options) {
  const { requests } = game.site;
  const engineAt = () => requests.findIndex((path) => path.endsWith("engine.wasm"));
  await game.until(() => engineAt() >= 0, "the engine's download");
  const downloads = requests.slice(0, engineAt()).filter((path) => path.endsWith("game.wasm"));
  await playAndFindItSaved(game, options);
  assert.equal(downloads.length, 1);
}

test("WebKit plays a game and keeps it", needing("Xvfb", "WebKitWebDriver"), async (t) => {
  await loadOnceAndPlay(await openInDriver(t, "WebKitWebDriver", {}), { warns: true });
});

test("Firefox plays a game and keeps it", needing("Xvfb", "geckodriver"), async (t) => {
  // Otherwise it refuses OpenGL in software.
  const options = { prefs: { "webgl.force-enabled": true } };
  await loadOnceAndPlay(await openInDriver(t, "geckodriver", { "moz:firefoxOptions": options }));
});
