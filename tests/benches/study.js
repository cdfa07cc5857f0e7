// What the study board costs in the whole program: the page's time for its first values and for a
// whole review, and the window's memory with the games of GIGA_ARCHIVE in its library.
//
//   ./build.sh dist && GIGA_ARCHIVE=FOLDER GIGA_TEST_PROFILE=release node tests/benches/study.js

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { insertDisk, openMenuItem, textOf } from "../harness/steps.js";
import { openWindow } from "../harness/window.js";

const { GIGA_ARCHIVE } = process.env;
/** The game whose review takes longest in `coach.rs 600 4100`. */
const SLOWEST =
  "c4c5d6e3c6b5e6d7b6a7a4a5b4a3a6e7a8b7c7b8c8d8f6g6f8e8f7g8b3a2c3c2a1f5f4d1c1h8e1h6h5g4h7d3f3g5d2f2f1e2h4h3b2g3g2h1g1h2g7b1";
const LOSER = "Green";
const MIDDLE_GAME = SLOWEST.slice(0, 2 * 30);

/** Runs in the page: resolves to the time at which the element `id` comes to show `pattern`. */
function whenShown(id, pattern) {
  const element = document.getElementById(id);
  return new Promise((resolve) => {
    const look = () => new RegExp(pattern).test(element.textContent) && resolve(performance.now());
    new MutationObserver(look).observe(element, { childList: true, subtree: true });
  });
}

/** The CPU time so far of the threads on which the page and its worker run, by their ids. */
async function threadTimes(browser) {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const times = new Map();
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      const read = (file) => readFileSync(`/proc/${id}/task/${thread}/${file}`, "utf8");
      const role = thread === `${id}` ? "page" : /^DedicatedWorker/.test(read("comm")) && "worker";
      if (role) times.set(thread, { role, ms: read("schedstat").split(" ")[0] / 1e6 });
    }
  }
  return times;
}

/** Opens a game, asks for the analysis or what else `ask` does, and times that up to what `whenShown` waits for. */
async function timeAnalysis(t, moves, id, pattern, ask = (game) => game.page.keyboard.press("y")) {
  const game = await openPage(t, { address: `#moves=${moves}` });
  const browser = await game.context.browser().newBrowserCDPSession();
  await insertDisk(game);
  await game.see("Analysis");
  await game.untilSilent();

  const shown = game.evaluate(whenShown, id, pattern);
  const before = await threadTimes(browser);
  const pressedAt = await game.evaluate(() => performance.now());
  await ask(game);
  const [wall, after] = [(await shown) - pressedAt, await threadTimes(browser)];
  assert.ok([...before.keys()].every((thread) => after.has(thread)), "a worker's time was lost");
  const spent = { page: 0, worker: 0 };
  for (const [thread, { role, ms }] of after) spent[role] += ms - (before.get(thread)?.ms ?? 0);
  t.diagnostic(`wall time: ${wall.toFixed(0)} ms`);
  t.diagnostic(`CPU time: page ${spent.page.toFixed(0)} ms, worker ${spent.worker.toFixed(0)} ms`);
}

// The move list gets its values in the same job as the board, and after it.
test("the page's first values", (t) => timeAnalysis(t, MIDDLE_GAME, "gadgets", "≈"));

test("the page's review", (t) =>
  timeAnalysis(t, SLOWEST, "gadgets", "Next", async (game) => {
    await game.click("Review");
    await game.click(LOSER);
  }));

test("the window with the archive", { skip: !GIGA_ARCHIVE }, async (t) => {
  const game = await openWindow(t, { flags: ["--mute"] });
  const reportPeak = (when) => {
    const status = readFileSync(`/proc/${game.process.pid}/status`, "utf8");
    const megabytes = (field) => Math.round(1024e-6 * status.match(`${field}:\\s*(\\d+)`)[1]);
    const [peak, files] = [megabytes("VmHWM"), megabytes("RssFile")];
    t.diagnostic(`peak resident memory ${when}: ${peak} MB, of which mapped files ${files} MB`);
  };
  await game.see("Play");
  reportPeak("at the title");
  for (const name of readdirSync(GIGA_ARCHIVE).filter((name) => name.endsWith(".wtb"))) {
    await game.press("Control+o");
    await game.click(/^File: /);
    await game.xdotool("type", "--delay", 0, resolve(GIGA_ARCHIVE, name));
    await game.press("Enter");
    await game.hear(textOf("library.kept"));
    if (await game.find("OK")) await game.click("OK");
    await game.see(/^Find: /);
    await game.press("Escape");
    await game.see("Play");
  }
  await openMenuItem(game, "History", textOf("library.menu"));
  t.diagnostic((await game.see(/^All collections/)).label);
  await game.click("Open", "Study", "Explore");
  await game.see(/^f5, \d+k/);
  await game.click("Analysis");
  await game.hear(/^Estimates/);
  reportPeak("with all games imported and listed, the explorer and the analysis");
});
