// The window and the command line, on the same files, and the clipboard.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { beginGameOfTwo, play, startInstantly } from "../harness/steps.js";
import { CLI, openWindow, run } from "../harness/window.js";

test("a file named on the command line is opened", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "giga-reversi-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "game.txt"), "F5 D6 C3\r\n");
  const game = await openWindow(t, { flags: [join(folder, "game.txt")] });
  await game.click("One move back");
  await game.hear(/^Move 2 of 3/);
});

test("the game goes on while a slow file is read", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "giga-reversi-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const pipe = join(folder, "slow.txt");
  execFileSync("mkfifo", [pipe]);
  const game = await openWindow(t, { flags: [pipe] });
  await startInstantly(game);
  await writeFile(pipe, "f5 d6 c3");
  await game.click("One move back");
  await game.hear(/^Move 2 of 3/);
});

test("a missing file is named, and the game starts all the same", async (t) => {
  const game = await openWindow(t, { flags: ["no-such-game.pgn"] });
  await game.hear(/no-such-game\.pgn/);
  await game.click("OK");
  await game.see("Play");
});

test("giga-cli sees a move as soon as it is played", async (t) => {
  const game = await openWindow(t);
  await startInstantly(game);
  await beginGameOfTwo(game);
  await play(game, "f5", "d6");
  const { stdout } = await run(CLI, ["history", "--data-dir", game.dataDir]);
  assert.match(stdout, /f5 d6/i);
});

test("what Ctrl+C copied is still there when the keys come up", async (t) => {
  const game = await openWindow(t);
  await startInstantly(game);
  await beginGameOfTwo(game);
  await play(game, "f5", "d6");
  await game.hold("Control+c");
  await game.hear(/Copied to the clipboard/);
  await game.hold("Control+v");
  await game.click("One move back");
  await game.hear(/^Move 1 of 2/);
});
