// The Windows zip under Wine.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";

import { beginGameOfTwo, play, startInstantly, textOf } from "../harness/steps.js";
import { openWindow, run } from "../harness/window.js";
import { findPackage, needing, playAndFindItSaved, useTimersAndClipboard } from "./visit.js";

const ZIP = findPackage("-windows.zip");
const COMPILER = "x86_64-w64-mingw32-gcc";
const NEEDS = ZIP
  ? needing("Xvfb", "xdotool", "wine", "unzip", COMPILER)
  : { skip: "needs the Windows zip" };
/** Where a program's header says whether it has a console, and the value for none. */
const HEADER = { addressAt: 0x3c, subsystemAt: 0x5c, windowed: 2 };

describe("under Wine", NEEDS, () => {
  let home, folder, wineEnv;
  const wine = (env, ...words) => run("wine", words, { cwd: folder, env });
  /** A server keeps the display that it began with. This ends the one of the tests' own prefix. */
  const stopWine = async () => {
    await run("wineserver", ["--kill"], { env: wineEnv }).catch(() => {});
    await run("wineserver", ["--wait"], { env: wineEnv });
  };

  async function host(game) {
    await stopWine();
    game.command = ["wine", join(folder, "giga-reversi.exe")];
    game.search = ["--onlyvisible", "--name", "^Giga-Reversi$"];
    Object.assign(game.env, wineEnv);
    return stopWine;
  }

  before(async () => {
    home = mkdtempSync(join(tmpdir(), "giga-reversi-"));
    folder = join(home, basename(ZIP, ".zip"));
    wineEnv = {
      PATH: process.env.PATH,
      HOME: home,
      WINEPREFIX: join(home, "wine"),
      WINEDEBUG: "-all",
      // Otherwise it offers to download these two.
      WINEDLLOVERRIDES: "mscoree,mshtml=",
    };
    const source = (name) => fileURLToPath(new URL(`wine/${name}.c`, import.meta.url));
    await run("unzip", ["-q", ZIP, "-d", home]);
    const compile = (...words) => run(COMPILER, words, { cwd: folder });
    await compile(source("bcryptprimitives"), "-shared", "-o", "bcryptprimitives.dll");
    await compile(source("shell"), "-o", "shell.exe");
    await wine(wineEnv, "wineboot");
  });

  after(async () => {
    await stopWine();
    rmSync(home, { recursive: true });
  });

  test("the zip has the game with an icon and no console, giga-cli and the papers", async () => {
    const program = readFileSync(join(folder, "giga-reversi.exe"));
    const header = program.readUInt32LE(HEADER.addressAt);
    assert.equal(program.readUInt16LE(header + HEADER.subsystemAt), HEADER.windowed);
    assert.equal((await wine(wineEnv, "shell.exe", "icons", "giga-reversi.exe")).stdout, "1");
    assert.match((await wine(wineEnv, "giga-cli.exe", "perft", "6")).stdout, /8200\s*$/);
    for (const paper of ["LICENSE.txt", "LICENSE-CRATES.txt", "README.md", "docs/guide.md"]) {
      assert.ok(existsSync(join(folder, paper)), paper);
    }
  });

  test("a game is played and kept", async (t) => {
    await playAndFindItSaved(await openWindow(t, { host }));
  });

  test("timers fire, the clipboard works, and nothing can be dropped", async (t) => {
    const game = await openWindow(t, { host });
    // The game has no use for Ctrl+X, which must cost the clipboard nothing.
    await useTimersAndClipboard(game, () => game.holdInTurn("Control", "x"));
    assert.equal((await wine(game.env, "shell.exe", "drops")).stdout, "no");
  });

  test("the first window fits the screen, and full screen is entered and left", async (t) => {
    const game = await openWindow(t, { host });
    await game.close();
    writeFileSync(join(game.dataDir, "window-size"), "3000 3000");
    await game.restart({ keepsSize: true });
    const fitted = await game.size();
    assert.ok(fitted.width <= 1280 && fitted.height < 1024, JSON.stringify(fitted));
    for (const size of [{ width: 1280, height: 1024 }, fitted]) {
      await game.press("F11");
      await game.until(async () => isDeepStrictEqual(await game.size(), size));
    }
  });

  test("the version and errors are printed, or with no console shown", async (t) => {
    const { env } = await openWindow(t, { host });
    const shown = async (flag) =>
      (await wine(env, "shell.exe", "start", `giga-reversi.exe ${flag}`)).stdout;
    assert.match((await wine(env, "giga-reversi.exe", "--version")).stdout, /^giga-reversi \d/);
    assert.match(await shown("--version"), /^giga-reversi \d/);
    assert.match(await shown("--seed x"), /invalid value 'x'/);
  });

  test("on a German keyboard Ctrl+Z undoes, and Open reaches another drive", async (t) => {
    const german = (game) => run("setxkbmap", ["de"], { env: game.env }).then(() => host(game));
    const game = await openWindow(t, { host: german });
    await startInstantly(game);
    await beginGameOfTwo(game);
    await play(game, "f5");
    await game.press("Control+z");
    await game.hear(textOf("game.taken-back"));

    for (const name of ["Games", "Hidden"]) mkdirSync(join(wineEnv.WINEPREFIX, "drive_c", name));
    await wine(game.env, "attrib", "+h", "C:\\Hidden");
    await game.click("History", "Open file…");
    for (const drawer of ["C:\\users\\", "C:\\"]) {
      // By a pattern, so that the two are no double click.
      await game.click(/Parent$/);
      await game.see(`Drawer: ${drawer}`);
    }
    await game.see(/^Games/);
    assert.equal(await game.find(/^Hidden/), undefined);
    await game.click(/^Z:/);
    await game.see("Drawer: Z:\\");
  });
});
