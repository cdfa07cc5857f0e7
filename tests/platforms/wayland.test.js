// The native archive under Weston. Weston shows on the test's X server, of which the game is not told.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { until } from "../harness/game.js";
import { beginGameOfTwo, play, startInstantly, textOf } from "../harness/steps.js";
import { openWindow, run, SIZE } from "../harness/window.js";
import { findPackage, needing, playAndFindItSaved, useTimersAndClipboard } from "./visit.js";

const ARCHIVE = findPackage(".tar.gz");
const NEEDS = ARCHIVE
  ? needing("Xvfb", "xdotool", "weston", "wl-paste")
  : { skip: "needs the native archive" };
const SOCKET = "wayland-test";

async function host(game) {
  await run("tar", ["-xzf", ARCHIVE, "--strip-components=1", "-C", game.folder]);
  game.command = [join(game.folder, "bin/giga-reversi")];

  const { DISPLAY, ...env } = { ...game.env, XDG_RUNTIME_DIR: game.folder };
  const flags = ["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"];
  flags.push(`--socket=${SOCKET}`, `--width=${SIZE.width}`, `--height=${SIZE.height}`);
  const weston = spawn("weston", flags, { env: { ...env, DISPLAY }, stdio: "ignore" });
  const exit = once(weston, "close");
  await until(() => existsSync(join(game.folder, SOCKET)));
  game.env = { ...env, WAYLAND_DISPLAY: SOCKET };
  game.search = ["--class", "weston"];
  return () => weston.kill() && exit;
}

describe("under Wayland", NEEDS, () => {
  test("a game is played and kept", async (t) => {
    await playAndFindItSaved(await openWindow(t, { host }));
  });

  test("timers fire and the clipboard works", async (t) => {
    await useTimersAndClipboard(await openWindow(t, { host }));
  });

  test("games go to and come from another program's clipboard", async (t) => {
    const game = await openWindow(t, { host });
    const { env } = game;
    await startInstantly(game);
    await beginGameOfTwo(game);
    const pasted = async (type) => (await run("wl-paste", ["--type", type], { env })).stdout;
    for (const [square, moves] of Object.entries({ f5: /^f5\s*$/i, d6: /^f5 ?d6\s*$/i })) {
      await play(game, square);
      await game.click("History", "Copy game");
      await game.hear(textOf("share.copied"));
      assert.match(await pasted("text/plain;charset=utf-8"), moves);
    }

    // It leaves a process behind that holds the text, and ends with Weston.
    await once(spawn("wl-copy", ["c4 e3 f6"], { env, stdio: "ignore" }), "exit");
    await game.click("History", "Paste game", "One move back");
    await game.hear(/^Move 2 of 3/);
  });
});
