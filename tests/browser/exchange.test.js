// Games between tabs, and in and out of the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { openPage } from "../harness/page.js";
import {
  beginGame,
  beginGameOfTwo,
  exchangeMoves,
  insertDisk,
  openNewGame,
  play,
  startInstantly,
  stopGame,
  textOf,
} from "../harness/steps.js";

async function download(game, ...clicks) {
  const [file] = await Promise.all([game.page.waitForEvent("download"), game.click(...clicks)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

async function pick(game, { name, text }) {
  const chooser = game.page.waitForEvent("filechooser");
  await game.click("History", "Open file…");
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** The study board opens at the game's end, and says where it is when stepped back. */
async function hearSecondOfThreeMoves(game) {
  await game.click("One move back");
  await game.hear(/^Move 2 of 3:\s+Red d6/);
}

/** Drags `data`, as the DevTools protocol describes it, onto the page. */
async function drop(game, data) {
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const dragged = { items: [], dragOperationsMask: 1, ...data };
    await game.devTools("Input.dispatchDragEvent", { type, x: 99, y: 99, data: dragged });
  }
}

test("a link or a game dropped as text opens, and a folder is named as one", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  const texts = {
    "text/uri-list": `# A comment\r\n${game.site.url}#moves=f5d6c3\r\n`,
    "text/plain": "f5 d6 c3",
  };
  for (const [mimeType, data] of Object.entries(texts)) {
    await drop(game, { items: [{ mimeType, data }] });
    await game.hear(/^Study board/);
    await hearSecondOfThreeMoves(game);
    await game.press("Escape");
  }
  await drop(game, { files: [fileURLToPath(new URL("../fixtures", import.meta.url))] });
  assert.match(await game.hear(textOf("files.is-a-drawer")), /fixtures/);
});

test("a link opens its game, even after a reload at the disk, and later", async (t) => {
  const game = await openPage(t, { address: "#moves=f5d6c3" });
  await game.see(textOf("disk.insert"));
  await game.restart();
  await insertDisk(game);
  await hearSecondOfThreeMoves(game);
  assert.equal(await game.evaluate(() => location.hash), "");
  await game.evaluate(() => (location.hash = "moves=f5a1"));
  await game.hear(/Move 2, a1, is illegal/);
});

test("a saved game opens again through the file picker", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await beginGameOfTwo(game);
  await play(game, "f5", "d6", "c3");
  const file = await download(game, "History", "Save game…", "Save…");
  assert.match(file.name, /\.pgn$/);
  await pick(game, file);
  await hearSecondOfThreeMoves(game);
});

test("a link needs no reader, a missing one is told of, and a file may be UTF-16", async (t) => {
  let mend;
  const sabotage = (site) => (mend = site.lose(/reader\.wasm/));
  const game = await openPage(t, { address: "#moves=f5d6c3", sabotage, expectedErrors: /404/ });
  await insertDisk(game);
  await hearSecondOfThreeMoves(game);
  await game.press("Escape");
  const table = "\ufeffBlack\tWhite\tMoves\r\nZoë\tBo\tf5d6c3\r\n";
  const file = { name: "club.csv", text: Buffer.from(table, "utf16le") };
  await pick(game, file);
  await game.hear(textOf("read.no-reader"));
  await game.click("OK");
  mend();
  await pick(game, file);
  await game.click("Share…");
  await game.see(/Black "Zoë"/);
});

test("a dropped file opens, unless it is too large", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  await game.evaluate(() => {
    window.drop = (name, parts) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(parts, name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    };
    window.drop("Größe.pgn", Array(257).fill(new Blob([new Uint8Array(2 ** 20)])));
  });
  await game.hear(/Größe\.pgn is too large/);
  await game.click("OK");
  await game.evaluate(() => window.drop("game.txt", ["f5 d6 c3"]));
  await hearSecondOfThreeMoves(game);
});

test("a big file can be cancelled, and otherwise is listed with its warnings", async (t) => {
  const game = await openPage(t);
  await startInstantly(game);
  const dropGames = (count) =>
    game.evaluate((count) => {
      const games = "(;GM[2]PB[Anna];B[fe];W[df];B[cc])\n".repeat(count);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([games, "and then d3"], "club.sgf"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, count);
  await dropGames(2_000_000);
  await game.hear(textOf("read.loading"));
  await game.click("Cancel");
  await dropGames(30_000);
  await game.hear(/Skipped "d3" in line 30001/);
  await game.click("OK", textOf("history.replay"));
  await hearSecondOfThreeMoves(game);
});

test("two tabs lose neither's games", async (t) => {
  const first = await openPage(t);
  await startInstantly(first);
  await beginGame(first, { Level: "Giga 1" });
  await exchangeMoves(first, 1);

  const second = await first.openTab("?seed=2");
  await insertDisk(second);
  await second.see("Continue");
  await openNewGame(second);
  await beginGame(second, { Level: "Giga 2" });
  for (const game of [second, first, second, first]) await exchangeMoves(game, 1);
  for (const game of [first, second]) {
    await stopGame(game);
    await game.click("← Back");
  }

  const { text } = await download(first, "History", "All games…", "Save list…");
  const games = text.split("[Event");
  const movesAgainst = (level) =>
    games
      .filter((game) => game.includes(level))
      .map((game) => game.match(/\b[a-h][1-8]\b/gi).length);
  assert.equal(Math.max(...movesAgainst("Giga 1")), 6);
  assert.deepEqual(movesAgainst("Giga 2"), [4]);
});
