// The library's collections, which the page keeps in IndexedDB.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { insertDisk, openMenuItem, startInstantly, textOf } from "../harness/steps.js";

test("a collection is there after a reload, and takes no room from the saves", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await game.evaluate(() => {
    const games = "(;GM[2]PB[Anna]PW[Bea];B[fe];W[df];B[cc])\n(;GM[2]PB[Bea];B[fe];W[ff])\n";
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([games], "Evening.sgf"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await game.hear(/Games kept in the library: 2/);

  await game.restart();
  await insertDisk(game);
  await game.see("Play");
  await openMenuItem(game, "History", textOf("library.menu"));
  await game.click(/^Evening/, textOf("files.open"));
  await game.see(/Anna.*Bea/);
  assert.doesNotMatch(await game.evaluate(() => JSON.stringify(localStorage)), /Anna/);
});

test("the library recovers after the browser has closed its database", async (t) => {
  const game = await openPage(t);
  await insertDisk(game);
  const origin = new URL(game.site.url).origin;
  for (const count of [1, 2]) {
    await game.callScript("shelf.js", "unshelve", "nothing");
    await game.until(async () => (await game.events("shelved")).length === count);
    await game.devTools("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  }
  const outcomes = (await game.events("shelved")).map(([, outcome]) => outcome);
  assert.deepEqual(outcomes, ["done", "done"]);
});
