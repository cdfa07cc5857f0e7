// Snake Battle in the page, checked against giga-cli.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, PHONE } from "../harness/page.js";
import { insertDisk, textOf } from "../harness/steps.js";
import { CLI, run } from "../harness/window.js";

const FIRST_RIVALS = ["blank", "dozy", "rattle"];

/** Runs a battle that has been started to its end, and returns the lengths by seat. */
async function finish(game) {
  await game.click("Fast");
  const summary = await game.hear(/^Step +\d+\/550/);
  return summary.split(". ")[1].split(", ");
}

async function lengthsOfCli(snakes, seed) {
  const { stdout } = await run(CLI, ["snakes", "battle", ...snakes, "--seed", seed]);
  return stdout.trim().split("\n").map((line) => line.split(/ +/).slice(1).join(" "));
}

test("a snake is made, taught, fights as in giga-cli, and is kept over a reload", async (t) => {
  const game = await openPage(t, { address: "?seed=1#snakes" });
  await insertDisk(game);
  await game.click("New snake", /^Name/);
  await game.type("Kaa");
  await game.click("OK");
  await game.hear(textOf("snakes.lesson-take"));
  await game.click("← Back", "Intelligence", "Kaa", /^Card 1 up: anything/);
  await game.hear(/Card 1 fires: the snake goes right/);
  await game.click("Battle", "Start");
  const lengths = await finish(game);
  await game.click("Replay");
  const [seed] = (await game.see(/^Seed: \d+/)).label.match(/\d+/);

  await game.restart();
  await insertDisk(game);
  await game.click("Passport");
  await game.see(/^Name Kaa, .* Battles 1,/);
  await game.click("Cards");
  await game.see("Card 1 up: enemy tail");

  await game.click("← Back");
  await game.see("Delete");
  await game.click("← Back", "File", "Copy link");
  await game.hear(textOf("snakes.link-copied"));
  const link = await game.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(lengths, await lengthsOfCli([link, ...FIRST_RIVALS], seed));
});

test("on a phone, a seed beyond 32 bits replays the battle of giga-cli", async (t) => {
  const seed = "12345678901234567890";
  const game = await openPage(t, { address: "?seed=1#snakes", device: PHONE });
  await insertDisk(game);
  await game.click("Battle", "Replay", /^Seed/);
  await game.type(seed);
  await game.see(`Seed: ${seed}`);
  await game.click("Start");
  assert.deepEqual(await finish(game), await lengthsOfCli(["champion", ...FIRST_RIVALS], seed));
});
