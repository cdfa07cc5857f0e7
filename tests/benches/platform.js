// What the window and the page cost: time at rest, work per frame, and memory.
//
//   ./build.sh dist && GIGA_TEST_PROFILE=release node tests/benches/platform.js

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openPage } from "../harness/page.js";
import {
  beginGame,
  beginGameOfTwo,
  exchangeMoves,
  insertDisk,
  LEGAL_MOVE,
  openNewGame,
  play,
  textOf,
} from "../harness/steps.js";
import { openWindow } from "../harness/window.js";

const MOVES = 8;
const POINTER_STEPS = 150;
const REST_SECONDS = 15;
/** Silence cannot be waited for, since the title has music. */
const TALKING_SECONDS = 8;
/** Long enough for the count, the verdict and the confetti. */
const FINALE_SECONDS = 6;
const TICKS_PER_SECOND = 100;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

/** Leaves the game waiting for a move, at the usual speed and with speech. */
async function playMoves(game) {
  await exchangeMoves(game, MOVES);
  await game.see(LEGAL_MOVE);
}

/**
 * Goes from the title through a game to a win's final evaluation. `meter` has the running totals
 * `frames()`, `drawingMs()` and `cpuSeconds()`, and `point(x, y)` to move the mouse.
 */
async function tour(t, game, meter) {
  const measureFrames = async (place, activity) => {
    const [frames, drawingMs] = [await meter.frames(), await meter.drawingMs()];
    await activity();
    const count = (await meter.frames()) - frames;
    const mean = ((await meter.drawingMs()) - drawingMs) / count;
    t.diagnostic(`${place}: ${count} frames of ${mean.toFixed(2)} ms CPU time`);
  };
  const measureRest = async (place) => {
    await sleep(TALKING_SECONDS * 1000);
    const before = await meter.cpuSeconds();
    await sleep(REST_SECONDS * 1000);
    const share = ((await meter.cpuSeconds()) - before) / REST_SECONDS;
    t.diagnostic(`${place} at rest: ${(100 * share).toFixed(2)}% of a core`);
  };

  await game.see("Play");
  await measureRest("title");
  await measureFrames("title", async () => {
    for (let step = 0; step < POINTER_STEPS; step += 1) await meter.point(4 * step, 3 * step);
  });
  await openNewGame(game);
  await beginGame(game, { Level: "Giga 2" });
  await measureFrames("game", () => playMoves(game));
  await measureRest("board");

  await game.click("Game", "New game…");
  await beginGame(game, { Level: "Maxine" });
  await playMoves(game);

  await game.click("Game", "New game…");
  await beginGameOfTwo(game);
  await play(game, "f5", "d6");
  await game.click("End", "Red resigns");
  await measureFrames("finale", () => sleep(FINALE_SECONDS * 1000));
}

test("the window", async (t) => {
  // Given one core, Mesa would do a graphics card's work on the game's own thread.
  const host = ({ env }) => void Object.assign(env, { LP_NUM_THREADS: "2" });
  const game = await openWindow(t, { host });
  const status = (file) => readFileSync(`/proc/${game.process.pid}/${file}`, "utf8");
  await tour(t, game, {
    frames: () => game.frameTimes.length,
    // The main thread's nanoseconds, which include the driver's and the kernel's.
    drawingMs: () => status("schedstat").split(" ")[0] / 1e6,
    cpuSeconds() {
      const [user, system] = status("stat").split(" ").slice(13).map(Number);
      return (user + system) / TICKS_PER_SECOND;
    },
    point: (x, y) => game.xdotool("mousemove", x, y, "sleep", 0.02),
  });
  const peak = 1024 * status("status").match(/VmHWM:\s*(\d+)/)[1];
  t.diagnostic(`peak resident memory: ${megabytes(peak)}`);
});

test("the page", async (t) => {
  const game = await openPage(t);
  await game.see(textOf("disk.insert"));
  await game.evaluate(() => {
    const { frame } = wasm_exports;
    window.frameCount = 0;
    const countedFrame = () => {
      window.frameCount += 1;
      frame();
    };
    wasm_exports = { ...wasm_exports, frame: countedFrame };
  });
  await game.devTools("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (name) => {
    const { metrics } = await game.devTools("Performance.getMetrics");
    return metrics.find((it) => it.name === name).value;
  };
  await insertDisk(game);
  await tour(t, game, {
    frames: () => game.evaluate(() => window.frameCount),
    drawingMs: async () => 1000 * (await metric("ScriptDuration")),
    cpuSeconds: () => metric("ThreadTime"),
    point: (x, y) => game.page.mouse.move(x, y),
  });
  const sizes = {
    game: await game.evaluate(() => wasm_memory.buffer.byteLength),
    engine: await game.page.workers()[0].evaluate("engine.memory.buffer.byteLength"),
    scripts: await metric("JSHeapTotalSize"),
  };
  for (const [part, bytes] of Object.entries(sizes)) t.diagnostic(`${part}: ${megabytes(bytes)}`);
});
