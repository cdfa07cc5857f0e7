// The page in the engines of Safari and Firefox.

import { test } from "node:test";

import { openInDriver } from "../harness/web-driver.js";
import { needing, playAndFindItSaved } from "./visit.js";

test("WebKit plays a game and keeps it", needing("Xvfb", "WebKitWebDriver"), async (t) => {
  await playAndFindItSaved(await openInDriver(t, "WebKitWebDriver", {}));
});

test("Firefox plays a game and keeps it", needing("Xvfb", "geckodriver"), async (t) => {
  // Otherwise it refuses OpenGL in software.
  const options = { prefs: { "webgl.force-enabled": true } };
  await playAndFindItSaved(await openInDriver(t, "geckodriver", { "moz:firefoxOptions": options }));
});
