// What the window and the page cost: idle time, work per animated frame, and memory.
//
//   ./build.sh dist && GIGA_TEST_PROFILE=release node tests/benches/platform.js

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openPage } from "../harness/page.js";
import { beginGame, exchangeMoves, insertDisk, LEGAL_MOVE, textOf } from "../harness/steps.js";
import { openWindow } from "../harness/window.js";

const MOVES = 8;
const IDLE_SECONDS = 15;
const TICKS_PER_SECOND = 100;

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;

function describeFrames(times, cpuMs) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(2);
  const mean = `mean CPU time ${(cpuMs / sorted.length).toFixed(2)} ms`;
  return `${sorted.length} frames: median ${at(0.5)} ms, 95% within ${at(0.95)} ms, ${mean}`;
}

/** Leaves the game waiting for a move, at the usual speed and with speech. */
async function playAgainst(game, level) {
  await beginGame(game, { Level: level });
  await exchangeMoves(game, MOVES);
  await game.see(LEGAL_MOVE);
}

/** `cpuSeconds` reads a running total. */
async function describeIdling(game, cpuSeconds) {
  await game.untilSilent();
  const before = await cpuSeconds();
  await sleep(IDLE_SECONDS * 1000);
  const share = ((await cpuSeconds()) - before) / IDLE_SECONDS;
  return `idle: ${(100 * share).toFixed(2)}% of a core`;
}

test("the window", async (t) => {
  const game = await openWindow(t);
  const status = (file) => readFileSync(`/proc/${game.process.pid}/${file}`, "utf8");
  // The main thread's nanoseconds, which include the driver's and the kernel's.
  const drawingMs = () => status("schedstat").split(" ")[0] / 1e6;
  await game.see("Play");
  const [startMs, startFrames] = [drawingMs(), game.frameTimes.length];
  await playAgainst(game, "Giga 2");
  const frameTimes = game.frameTimes.slice(startFrames);
  t.diagnostic(describeFrames(frameTimes, drawingMs() - startMs));
  const cpuSeconds = () => {
    const [user, system] = status("stat").split(" ").slice(13).map(Number);
    return (user + system) / TICKS_PER_SECOND;
  };
  t.diagnostic(await describeIdling(game, cpuSeconds));

  await game.click("Game", "New game…");
  await playAgainst(game, "Giga Max");
  t.diagnostic(
    `peak resident memory: ${megabytes(1024 * status("status").match(/VmHWM:\s*(\d+)/)[1])}`,
  );
});

test("the page", async (t) => {
  const game = await openPage(t);
  await game.see(textOf("disk.insert"));
  await game.evaluate(() => {
    const { frame } = wasm_exports;
    window.frameTimes = [];
    const timedFrame = () => {
      const start = performance.now();
      frame();
      window.frameTimes.push(performance.now() - start);
    };
    wasm_exports = { ...wasm_exports, frame: timedFrame };
  });
  await game.devTools("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (name) => {
    const { metrics } = await game.devTools("Performance.getMetrics");
    return metrics.find((it) => it.name === name).value;
  };
  await insertDisk(game);
  await playAgainst(game, "Giga 2");
  const frameTimes = await game.evaluate(() => window.frameTimes);
  t.diagnostic(describeFrames(frameTimes, 1000 * (await metric("ScriptDuration"))));
  t.diagnostic(await describeIdling(game, () => metric("ThreadTime")));

  await game.click("Game", "New game…");
  await playAgainst(game, "Giga Max");
  const sizes = {
    game: await game.evaluate(() => wasm_memory.buffer.byteLength),
    engine: await game.page.workers()[0].evaluate("engine.memory.buffer.byteLength"),
    scripts: await metric("JSHeapTotalSize"),
  };
  for (const [part, bytes] of Object.entries(sizes)) t.diagnostic(`${part}: ${megabytes(bytes)}`);
});
