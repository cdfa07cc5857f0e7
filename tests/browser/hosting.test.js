// Downloads, offline play and updates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { openPage } from "../harness/page.js";
import { beginGame, exchangeMoves, startInstantly, textOf } from "../harness/steps.js";

const FIRST_PAGE_BYTES = 750_000;
const WHOLE_SITE_BYTES = 2_900_000;
/** What a first game in English does without. */
const LATE = /(engine|reader|late)\.wasm|pack-/;

const untilInstalled = (game) =>
  game.until(() => game.evaluate(() => navigator.serviceWorker.controller !== null));

async function gzippedSize(site, paths) {
  const files = await Promise.all([...new Set(paths)].map(site.read));
  return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}

/** Holds back the matching files until `deliver` is called. */
function holdingBack(pattern) {
  let deliver;
  const delivery = new Promise((resolve) => (deliver = resolve));
  const sabotage = (site) => {
    const { read } = site;
    site.read = (path) => (pattern.test(path) ? delivery.then(() => read(path)) : read(path));
  };
  return { sabotage, deliver };
}

test("a first game needs only the first download, which does not grow", async (t) => {
  const { sabotage, deliver } = holdingBack(LATE);
  const game = await openPage(t, { sabotage });
  await startInstantly(game);
  await beginGame(game, { Level: "Giga 2" });
  await exchangeMoves(game, 1);
  const firstPage = game.site.requests.filter((path) => !LATE.test(path));
  assert.equal(firstPage.filter((path) => /game\.wasm/.test(path)).length, 1);

  deliver();
  // The first download may have been given up by now.
  await game.restart();
  await untilInstalled(game);
  const first = await gzippedSize(game.site, firstPage);
  const whole = await gzippedSize(game.site, game.site.requests);
  t.diagnostic(`gzipped: ${first} bytes to first play, ${whole} in all`);
  assert.ok(first <= FIRST_PAGE_BYTES && whole <= WHOLE_SITE_BYTES, `${first} and ${whole} bytes`);
});

test("a screen waits behind a note for its assets, which are asked for again", async (t) => {
  let mend;
  const sabotage = (site) => (mend = site.lose(/late\.wasm/));
  const game = await openPage(t, { sabotage, expectedErrors: /404/ });
  await game.click(textOf("disk.insert"));
  await game.click(textOf("snakes.title"));
  await game.hear(textOf("loading.rest"));
  mend();
  await game.see(textOf("snakes.battle"));
});

test("the first picture is in the player's language", async (t) => {
  const game = await openPage(t, { address: "?lang=de", ...holdingBack(/pack-late/) });
  await game.see("Bitte die Workbench-Diskette einlegen.");
  assert.deepEqual(await game.heard(textOf("disk.insert")), []);
});

test("after one visit the game plays offline, engine and all", async (t) => {
  const game = await openPage(t);
  await untilInstalled(game);
  game.site.stop();
  await game.restart();
  await startInstantly(game);
  await beginGame(game, { Level: "Digit" });
  await exchangeMoves(game, 1);
  assert.deepEqual(await game.heard(textOf("trouble.no-engine")), []);
  assert.deepEqual((await game.events("pack")).map(([name]) => name).sort(), ["de", "late"]);
});

test("a new version shows at the next visit, and replaces the offline copy", async (t) => {
  const game = await openPage(t);
  await untilInstalled(game);
  const runningVersion = async () => {
    await game.see(textOf("disk.insert"));
    return game.evaluate(() => document.scripts[0].src.split("/").at(-2));
  };
  const old = await runningVersion();

  const { read } = game.site;
  game.site.read = async (path) => {
    if (path.startsWith(old)) throw new Error("removed");
    const bytes = await read(path.replace("v-next", old));
    return /^index|^service/.test(path) ? String(bytes).replaceAll(old, "v-next") : bytes;
  };
  await game.restart();
  assert.equal(await runningVersion(), "v-next");

  const keptVersions = () => game.evaluate(() => caches.keys());
  await game.until(async () => (await keptVersions()).every((name) => name.endsWith("v-next")));
  game.site.stop();
  await game.restart();
  assert.equal(await runningVersion(), "v-next");
});

test("an update in mid-install leaves no offline copy that mixes two versions", async (t) => {
  const sabotage = (site) => {
    const { read } = site;
    site.read = async (path) => {
      const isUpdated = path === "index.html" && site.requests.includes("service-worker.js");
      return isUpdated ? String(await read(path)).replace(/v\d+\//g, "v-next/") : read(path);
    };
  };
  const prepare = () => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = async function (script) {
      window.installing = (await register.call(this, script)).installing;
    };
  };
  const game = await openPage(t, { sabotage, prepare, expectedErrors: /another version/ });
  const state = () => game.evaluate(() => window.installing?.state ?? "installing");
  await game.until(async () => (await state()) !== "installing");
  assert.equal(await state(), "redundant");
  assert.deepEqual(await game.evaluate(() => caches.keys()), []);
});
