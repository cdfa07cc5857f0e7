// What a player waits for, in the window and the page, with a short history and a long one. The
// games are those of WTHOR 2023, played as Guest against Giga 2.
//
//   ./build.sh dist && GIGA_ARCHIVE=FOLDER GIGA_TEST_PROFILE=release node tests/benches/waits.js

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { insertDisk, LEGAL_MOVE, openMenuItem, textOf } from "../harness/steps.js";
import { CLI, openWindow, run } from "../harness/window.js";

const SQUARE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FIRST_START = 1_760_000_000;
const YEAR = join(process.env.GIGA_ARCHIVE, "WTH_2023.wtb");

/** The year's whole games in the letters of the save format. */
async function savedMoves() {
  const { stdout } = await run(CLI, ["convert", YEAR, "--to", "ggf"], { maxBuffer: Infinity });
  const letter = ([, move]) =>
    /^pa/i.test(move) ? "." : SQUARE_LETTERS[8 * (move[1] - 1) + parseInt(move[0], 36) - 10];
  const games = stdout.split(";)").map((game) => [...game.matchAll(/\][BW]\[(\w+)/g)].map(letter));
  return games.filter((moves) => moves.length >= 60).map((moves) => moves.join(""));
}

/** In format 1, which has no checksum. */
function backupOf(games, count) {
  const entry = (_, index) =>
    `"${FIRST_START + 3600 * index}00":(black:Player((0)),white:Computer(Giga2),` +
    `start:Othello(Black),moves:"${games[index % games.length]}",undo:Free,),\n`;
  return `(version: 1,\ngames: {\n${Array.from({ length: count }, entry).join("")}},\n)\n`;
}

/** Does all but the last step of opening a file, and gives that step. */
async function prepareToOpen(game, name, bytes) {
  if (game.isPage) {
    const prepare = (name, base64) => {
      window.dropped = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      window.dropped.items.add(new File([bytes], name));
    };
    await game.evaluate(prepare, name, Buffer.from(bytes).toString("base64"));
    return () =>
      game.evaluate(() => dispatchEvent(new DragEvent("drop", { dataTransfer: window.dropped })));
  }
  writeFileSync(join(game.folder, name), bytes);
  await game.press("Control+o");
  await game.click(/^File: /);
  await game.xdotool("type", "--delay", 0, join(game.folder, name));
  return () => game.press("Enter");
}

async function tour(t, game, backup) {
  const time = async (what, begin, end) => {
    const began = performance.now();
    await begin();
    await end();
    t.diagnostic(`${what}: ${((performance.now() - began) / 1000).toFixed(2)} s`);
  };
  const toTitle = async () => {
    await game.restart();
    await insertDisk(game);
    await game.see("Play");
  };
  const key = (name) => () => game.press(name);

  await toTitle();
  const open = await prepareToOpen(game, "backup.ron", backup);
  await time("importing a backup", open, () => game.hear(textOf("backup.imported")));
  await time("starting", toTitle, () => {});
  await time("History", key("j"), () => game.see(/Giga 2/));
  await toTitle();
  await time("Statistics", key("i"), () => game.hear(/Statistics/));
  await toTitle();
  const progress = () => openMenuItem(game, "Coach", textOf("progress.menu"));
  await time("Progress, first", progress, () => game.see(/^Middle game: \d/));
  const searched = textOf("puzzles.box-empty", "puzzles.box-due");
  await game.press("Escape");
  await time("Progress, the rest", key("z"), () => game.hear(searched));
  await game.click(textOf("training.title"));
  await time("an endgame", () => game.click(textOf("training.rated")), () => game.see(LEGAL_MOVE));
  await toTitle();
  const openYear = await prepareToOpen(game, "WTH_2023.wtb", readFileSync(YEAR));
  await time("keeping a year", openYear, () => game.hear(textOf("library.kept")));
}

const games = await savedMoves();
for (const [place, open] of [["window", openWindow], ["page", openPage]]) {
  for (const count of [20, 10_000]) {
    test(`the ${place} with ${count} games`, async (t) =>
      tour(t, await open(t), backupOf(games, count)));
  }
}
