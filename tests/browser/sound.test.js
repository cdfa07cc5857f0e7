// The page's speaker.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { insertDisk } from "../harness/steps.js";

/** The game itself is muted, so that only the test's sounds are heard. */
async function openUnlocked(t) {
  const game = await openPage(t, { address: "?seed=1&mute" });
  await insertDisk(game);
  return game;
}

/** Plays a minute at this constant level. */
const hum = (game, channel, level) =>
  game.evaluate(
    async (channel, level) => {
      const { play } = await import(new URL("speaker.js", document.scripts[0].src));
      const samples = new Float32Array(60 * 44100).fill(level);
      const balance = new Uint8Array(Float32Array.of(1, 1).buffer);
      play(new TextEncoder().encode(channel), new Uint8Array(samples.buffer), balance);
    },
    channel,
    level,
  );

const untilLevel = (game, level) =>
  game.until(async () => Math.abs((await game.listen()) - level) < 0.01, `a level of ${level}`);

test("effects overlap, and a voice replaces a voice", async (t) => {
  const game = await openUnlocked(t);
  await hum(game, "effects", 0.1);
  await untilLevel(game, 0.1);
  await hum(game, "effects", 0.2);
  await hum(game, "voice", 0.3);
  await hum(game, "voice", 0.05);
  await untilLevel(game, 0.35);
  await game.evaluate(async () => {
    const { hush } = await import(new URL("speaker.js", document.scripts[0].src));
    hush(new TextEncoder().encode("effects"));
  });
  await untilLevel(game, 0.05);
});

test("sound comes back after the background, a call, and a lost device", async (t) => {
  const game = await openUnlocked(t);
  const interrupt = async () => {
    await game.evaluate(() => window.overheard.soundContext().suspend());
    await game.untilSilent();
  };
  await hum(game, "voice", 0.2);
  await untilLevel(game, 0.2);
  await interrupt();
  await game.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await untilLevel(game, 0.2);

  await interrupt();
  await game.evaluate(() => {
    const context = window.overheard.soundContext();
    context.resume = () => delete context.resume && Promise.reject(new Error("in a call"));
  });
  await game.press("q");
  assert.equal(await game.listen(), 0);
  await game.press("q");
  await hum(game, "voice", 0.3);
  await untilLevel(game, 0.3);

  await game.evaluate(() => window.overheard.soundContext().dispatchEvent(new Event("error")));
  await game.untilSilent();
  await game.press("q");
  await hum(game, "voice", 0.4);
  await untilLevel(game, 0.4);
});

test("an iPhone's silent switch gives way only while the game's own is on", async (t) => {
  const game = await openUnlocked(t);
  await game.evaluate(() => void (navigator.audioSession = { type: "auto" }));
  for (const [label, type] of Object.entries({ "Sound: off": "playback", "Sound: on": "ambient" })) {
    await game.click(label);
    assert.equal(await game.evaluate(() => navigator.audioSession.type), type);
  }
});

test("the title's tune loops in stereo, and stops while the page is hidden", async (t) => {
  const game = await openPage(t);
  await game.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.loop) window.tune = this.buffer;
      start.call(this);
    };
  });
  const untilMusic = async () => {
    await game.until(() => game.evaluate(() => window.tune?.duration > 60), "a long tune");
    await game.until(async () => (await game.listen()) > 0.05, "its sound");
  };
  await insertDisk(game);
  await untilMusic();
  const endings = await game.evaluate(() =>
    [0, 1].map((side) => Math.max(...window.tune.getChannelData(side).slice(-4410))),
  );
  assert.ok(endings.every((peak) => peak > 0.01) && endings[0] !== endings[1], `${endings}`);

  await game.evaluate(() => {
    delete window.tune;
    dispatchEvent(new Event("pagehide"));
  });
  await game.untilSilent();
  await game.press("q");
  await untilMusic();
});
