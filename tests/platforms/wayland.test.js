// The window under Weston. Weston shows on the test's X server, of which the game is not told.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { until } from "../harness/game.js";
import { openWindow, SIZE } from "../harness/window.js";
import { needing, playAndFindItSaved, useTimersAndClipboard } from "./visit.js";

const NEEDS = needing("Xvfb", "xdotool", "weston");
const SOCKET = "wayland-test";

async function host(game) {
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

test("under Wayland a game is played and kept", NEEDS, async (t) => {
  await playAndFindItSaved(await openWindow(t, { host }));
});

test("under Wayland timers fire and the clipboard works", NEEDS, async (t) => {
  await useTimersAndClipboard(await openWindow(t, { host }));
});
