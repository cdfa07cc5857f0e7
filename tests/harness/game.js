// A running game as a player meets it, whether in the page or in the window.
//
// A test finds gadgets by the labels that a screen reader would speak, and waits for what the game
// announces. Its few fixed waits are minimums, so a slow machine only makes it slower.

import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = Number(process.env.GIGA_TEST_PATIENCE_MS ?? 120_000);
const POLL_MS = 25;
/** Silence cannot be waited for, only sampled. */
const LISTENING_MS = 1000;
/** Two clicks this close in time and place would be one double click. */
const DOUBLE_CLICK = { ms: 600, pixels: 30 };

/** Resolves to the first truthy result of `probe`. */
export async function until(probe, describe = () => `waiting for ${probe}`) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`gave up ${await describe()}`);
    await sleep(POLL_MS);
  }
}

/** A string must be the whole text; a regular expression need only match. */
const matches = (pattern, text) =>
  pattern instanceof RegExp ? pattern.test(text) : pattern === text;

/**
 * A subclass supplies:
 * - `gadgets()`: each `{label, x, y}` that can be clicked now, with its centre in window pixels
 * - `announcements()`: every sentence since the start
 * - `clickAt(x, y)`, `strike(key)` with Playwright's key names, and `type(text)`
 * - `peak()`: the loudest sample since the call before
 * - `restart()`: closes the game and opens it again on the same saves
 */
export class Game {
  /** The announcements before this one have been waited for already. */
  heardUpTo = 0;
  #lastClick = { x: NaN, y: NaN };
  #lastKey = {};

  /** The gadget with this label if it is there now. */
  async find(label) {
    return (await this.gadgets()).find((gadget) => matches(label, gadget.label));
  }

  /** Waits for the gadget with this label. */
  see(label) {
    return this.until(() => this.find(label), `the gadget ${label}`);
  }

  /** Waits until there is no such gadget. */
  lose(label) {
    return this.until(async () => !(await this.find(label)), `the gadget ${label} to go`);
  }

  /** Waits for each gadget in turn and clicks it, as in `click("Game", /^New/)`. */
  async click(...labels) {
    for (const label of labels) {
      const { x, y } = await this.see(label);
      const last = this.#lastClick;
      if (Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.pixels && label !== last.label) {
        await sleep(Math.max(0, last.time + DOUBLE_CLICK.ms - Date.now()));
      }
      await this.clickAt(x, y);
      this.#lastClick = { x, y, label, time: Date.now() };
      this.#lastKey = {};
    }
  }

  /** Never so soon after the same key that it would count as one key pressed twice. */
  async press(key) {
    if (key === this.#lastKey.key && !/Arrow|Tab|Backspace/.test(key)) {
      await sleep(Math.max(0, this.#lastKey.time + DOUBLE_CLICK.ms - Date.now()));
    }
    await this.strike(key);
    this.#lastKey = { key, time: Date.now() };
  }

  /** Waits for an announcement later than the last one waited for, and returns it. */
  hear(sentence) {
    return this.until(async () => {
      const all = await this.announcements();
      const index = all.findIndex((text, at) => at >= this.heardUpTo && matches(sentence, text));
      if (index >= 0) this.heardUpTo = index + 1;
      return all[index];
    }, `the announcement ${sentence}`);
  }

  /** All announcements so far that match. */
  async heard(sentence) {
    return (await this.announcements()).filter((text) => matches(sentence, text));
  }

  /** The loudest sample since `peak` was last called, and of a second more. */
  async listen() {
    await sleep(LISTENING_MS);
    return this.peak();
  }

  /** Waits until what was on its way to the speaker has died away. */
  untilSilent() {
    return this.until(async () => (await this.listen()) === 0, "silence");
  }

  /** As the function `until`, but a failure shows the state of the game. */
  until(probe, what = probe) {
    return until(probe, async () => {
      const labels = (await this.gadgets()).map((gadget) => gadget.label);
      const latest = (await this.announcements()).slice(-8);
      return `waiting for ${what}\ngadgets: ${labels.join(" | ")}\nlast said: ${latest.join(" | ")}`;
    });
  }
}
