// The window among other programs: their clipboard, a window manager, and the system's clock.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { until } from "../harness/game.js";
import {
  beginGameOfTwo,
  choose,
  play,
  showMore,
  startInstantly,
  textOf,
} from "../harness/steps.js";
import { openWindow, run, SIZE } from "../harness/window.js";

const MUTE = { flags: ["--mute"] };
const POINTER_RED = 0xee3333;

/** Starts a program on the game's X server, and ends it with the test. */
function startBeside(game, t, program, ...words) {
  const child = spawn(program, words, { env: game.env, stdio: ["pipe", "ignore", "ignore"] });
  t.after(() => child.kill("SIGKILL"));
  return child;
}

test("no key costs another program's clipboard, and a hung one stops nothing", async (t) => {
  const game = await openWindow(t, MUTE);
  const owner = startBeside(game, t, "xclip", "-quiet", "-selection", "clipboard");
  owner.stdin.end("f5 d6 c3");
  const pasted = () =>
    run("xclip", ["-out", "-selection", "clipboard"], { env: game.env }).catch(() => ({}));
  await game.until(async () => (await pasted()).stdout);
  await game.see("Play");
  await game.hold("Control+c");
  await game.xdotool("key", "--delay", 0, "ctrl+x", "Control_R+c");

  owner.kill("SIGSTOP");
  await game.press("Control+v");
  await game.press("s");
  await game.see("Sound: on");
  owner.kill("SIGCONT");
  await game.click("One move back");
  await game.hear(/^Move 2 of 3/);
  assert.equal((await pasted()).stdout, "f5 d6 c3");
});

test("a held key does not work the next screen", async (t) => {
  const game = await openWindow(t, MUTE);
  await game.see("Play");
  await game.press("o");
  await game.lose("Play");
  await game.xdotool("keydown", "Escape", "sleep", 1, "keyup", "Escape");
  await game.see("Play");
  assert.deepEqual(await game.heard(new RegExp(textOf("quit.question"))), []);
});

test("full screen is entered and left, and its size is not kept", async (t) => {
  const host = async (game) => {
    startBeside(game, t, "openbox", "--startup", `touch ${game.folder}/managed`);
    await until(() => existsSync(join(game.folder, "managed")));
  };
  const game = await openWindow(t, { ...MUTE, host });
  const untilSize = (size) => game.until(async () => isDeepStrictEqual(await game.size(), size));
  await game.press("F11");
  await untilSize({ width: 1280, height: 1024 });
  await game.untilAtRest();
  const kept = readFileSync(join(game.dataDir, "window-size"), "utf8");
  assert.equal(kept.trim(), `${SIZE.width} ${SIZE.height}`);
  await game.press("F11");
  await untilSize(SIZE);
});

test("the pointer follows the mouse, and scanlines dim every row alike", async (t) => {
  const game = await openWindow(t, MUTE);
  await game.see("Play");
  await game.xdotool("mousemove", 300, 200);
  await game.until(() => game.picture()[204][304] === POINTER_RED, "the pointer");
  await game.xdotool("mousemove", 1270, 1000);
  await game.until(() => game.picture()[204][304] !== POINTER_RED, "the pointer to go");

  await startInstantly(game);
  await beginGameOfTwo(game);
  // Each row of the canvas is three and three quarters of the screen's.
  const height = 3.75;
  await game.resize({ width: 1200, height: 256 * height });
  await game.untilAtRest();
  const edge = () => game.picture().map(([pixel]) => (pixel & 0xff) + ((pixel >> 8) & 0xff));
  const plain = edge();
  await game.click("Options", /^Scanlines/);
  await game.lose(/^Scanlines/);
  await game.untilAtRest();
  const kept = edge().map((light, y) => light / plain[y]);
  assert.ok(Math.min(...kept.slice(300, 900)) < 0.75, "there are scanlines");
  const rows = Array.from({ length: 160 }, (_, index) => {
    const top = (80 + index) * height;
    const share = (y) => Math.max(0, Math.min(y + 1, top + height) - Math.max(y, top));
    return kept.reduce((sum, part, y) => sum + (share(y) && share(y) * part), 0);
  });
  assert.ok(Math.min(...rows) > 0.97 * Math.max(...rows), `${rows}`);
});

test("an end that the system forces still brings the last save", async (t) => {
  const game = await openWindow(t, MUTE);
  await startInstantly(game);
  await showMore(game);
  await choose(game, "Clock", "Blitz");
  await beginGameOfTwo(game);
  await play(game, "f5", "d6");
  const saved = () => readFileSync(join(game.dataDir, "playing.ron"), "utf8");
  const running = saved();
  await game.cutOff();
  assert.notEqual(saved(), running, "the clock is stopped where it stood");
});

test("a clock that jumps ten years stops nothing, and one before 1970 is named", async (t) => {
  const library = (await run("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"])).stdout;
  let setClock;
  const host = ({ env, folder }) => {
    const file = join(folder, "clock");
    setClock = (offset) => writeFileSync(file, offset);
    setClock("+0");
    Object.assign(env, { LD_PRELOAD: library.trim(), FAKETIME_TIMESTAMP_FILE: file });
    Object.assign(env, { FAKETIME_NO_CACHE: "1", FAKETIME_DONT_FAKE_MONOTONIC: "1" });
  };
  const game = await openWindow(t, { ...MUTE, host });
  await startInstantly(game);
  await beginGameOfTwo(game);
  await play(game, "f5");
  setClock("+10y");
  await game.press("Tab");
  await game.see(textOf("title.continue"));

  setClock("-100y");
  await game.xdotool("mousemove", 9, 9, "mousemove", 19, 19);
  assert.deepEqual(await game.exit, [1, null]);
  assert.match(game.errors, /clock stands before 1970/);
  const start = run(game.command[0], game.flags, { env: game.env });
  await assert.rejects(start, { code: 1, stderr: /^giga-reversi: .* before 1970.*\n$/ });
});
