// The library's collections, which the page keeps in IndexedDB.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { insertDisk, openMenuItem, startInstantly, textOf } from "../harness/steps.js";

const GAMES = "(;GM[2]PB[Anna]PW[Bea];B[fe];W[df];B[cc])\n(;GM[2]PB[Bea];B[fe];W[ff])\n";
/** Of the moves in the fixture. It was the key of their collection. */
const FINGERPRINT = "08a744e3a2838d41";
const LATER_GAME = "(;GM[2]PB[Cleo];B[fe];W[fd])\n";

function drop(game, text) {
  return game.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "Evening.sgf"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, text);
}

async function openCollection(game, name) {
  await game.restart();
  await insertDisk(game);
  await game.see("Play");
  await openMenuItem(game, "History", textOf("library.menu"));
  await game.click(name, textOf("files.open"));
}

/** Puts `bytes` under `key` if they are given, and returns all keys. */
function inDatabase(game, key, bytes) {
  const work = ([key, bytes]) =>
    new Promise((resolve) => {
      const request = indexedDB.open("giga-reversi");
      request.onupgradeneeded = () => request.result.createObjectStore("library");
      request.onsuccess = () => {
        const transaction = request.result.transaction("library", "readwrite");
        if (bytes) transaction.objectStore("library").put(new Uint8Array(bytes), key);
        const keys = transaction.objectStore("library").getAllKeys();
        transaction.oncomplete = () => resolve(keys.result);
        request.result.close();
      };
    });
  return game.evaluate(work, [key, bytes]);
}

test("a collection that grows is there after a reload, and takes no room from the saves", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await drop(game, GAMES);
  await game.hear(/Games kept in the library: 2/);
  await drop(game, GAMES + LATER_GAME);
  await game.hear(/Games kept in the library: 1\s+Games already in the library: 2/);
  await game.until(async () => (await inDatabase(game)).length === 2);

  await openCollection(game, /^Evening/);
  await game.see(/Anna.*Bea/);
  await game.see(/Cleo/);
  assert.doesNotMatch(await game.evaluate(() => JSON.stringify(localStorage)), /library\//);
});

test("a collection of release 2.0.0 opens, and then has a spare copy", async (t) => {
  const game = await openPage(t);
  const old = await readFile(new URL("../fixtures/collection-1.games", import.meta.url));
  await inDatabase(game, FINGERPRINT, [...old]);
  await openCollection(game, /^Club/);
  await game.see(/Anna.*Bert/);
  const expected = `${FINGERPRINT}.bak ${FINGERPRINT}.ron`;
  await game.until(async () => (await inDatabase(game)).join(" ") === expected);
});

test("the library recovers after the browser has closed its database", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await drop(game, GAMES);
  await game.hear(/Games kept in the library: 2/);
  const origin = new URL(game.site.url).origin;
  await game.devTools("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await drop(game, GAMES + LATER_GAME);
  await game.hear(/Games kept in the library: [13]/);
  await openCollection(game, /^Evening/);
  await game.see(/Cleo/);
});
