// The real window on an X server of its own, worked by xdotool and followed through its trace.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, promisify } from "node:util";

import { Game } from "./game.js";
import { SoundCard } from "./sound-card.js";
import { XServer } from "./x-server.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { CARGO_TARGET_DIR = "target", GIGA_TEST_PROFILE = "debug" } = process.env;
const PROGRAMS = resolve(ROOT, CARGO_TARGET_DIR, GIGA_TEST_PROFILE);
export const GAME = join(PROGRAMS, "giga-reversi");
export const CLI = join(PROGRAMS, "giga-cli");
export const run = promisify(execFile);

/** Small, because software OpenGL pays for every pixel. */
export const SIZE = { width: 640, height: 512 };
const X_KEY_NAMES = { Enter: "Return", Backspace: "BackSpace", Control: "ctrl", Shift: "shift" };
const HOLD_SECONDS = 0.3;

function xKeyName(key) {
  const names = key.split("+").map((name) => X_KEY_NAMES[name] ?? name.replace("Arrow", ""));
  return names.join("+");
}

/**
 * Starts the game with an empty data folder, and closes it when `test` ends. `flags` follow the
 * usual ones, and `dataDir` replaces the folder. `host` may put something between the game and the
 * X server before it starts, and gives the function that takes it away again.
 */
export async function openWindow(test, { flags = [], hasSoundCard = true, dataDir, host } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "giga-reversi-"));
  const soundCard = new SoundCard(folder, hasSoundCard);
  const server = new XServer(folder);
  const game = new WindowGame();
  test.after(async () => {
    await game.close();
    await game.stopHost?.();
    await server.stop();
    soundCard.remove();
    rmSync(folder, { recursive: true });
    assert.doesNotMatch(game.errors, /panicked/);
  });

  game.folder = folder;
  game.server = server;
  game.soundCard = soundCard;
  game.dataDir = dataDir ?? join(folder, "data");
  if (!dataDir) {
    mkdirSync(game.dataDir);
    writeFileSync(join(game.dataDir, "window-size"), `${SIZE.width} ${SIZE.height}`);
  }
  game.flags = ["--data-dir", game.dataDir, "--seed", "1", "--lang", "en", ...flags];
  game.env = {
    PATH: process.env.PATH,
    HOME: folder,
    LANG: "C.UTF-8",
    DISPLAY: await server.ready(),
    ALSA_CONFIG_PATH: soundCard.configuration,
    GIGA_REVERSI_TRACE: "1",
  };
  game.stopHost = await host?.(game);
  await game.restart();
  return game;
}

class WindowGame extends Game {
  /** What is started, before its flags. */
  command = [GAME];
  /** How xdotool finds the window. */
  search = ["--class", "giga-reversi"];
  /** All that the game wrote to standard error. */
  errors = "";
  /** The milliseconds that each frame took. */
  frameTimes = [];
  #canvas;
  #gadgets;
  #sentences;
  #size;
  #window;

  /** With `keepsSize`, the window is left as large as it opens. */
  async restart({ keepsSize = false } = {}) {
    await this.close();
    [this.#canvas, this.#gadgets, this.#sentences, this.heardUpTo] = [undefined, [], [], 0];
    const [program, ...words] = this.command;
    this.process = spawn(program, [...words, ...this.flags], { env: this.env, cwd: this.folder });
    this.exit = once(this.process, "close");
    this.process.stderr.on("data", (text) => (this.errors += text));
    createInterface(this.process.stdout).on("line", (line) => this.#follow(line.split("\t")));

    await this.until(() => this.#canvas ?? assert.equal(this.process.exitCode, null, this.errors));
    this.#window = await this.xdotool("search", "--sync", ...this.search);
    if (!keepsSize) await this.resize(SIZE);
    // The Windows game opens in the middle of the screen.
    if (!keepsSize) await this.xdotool("windowmove", this.#window, 0, 0);
    await this.manage("windowfocus");
    // Wayland sends no input to a window that it does not show yet.
    await this.until(() => this.picture()[SIZE.height / 2].some(Boolean), "a picture");
    if (await this.find("Skip")) await this.press("Escape").then(() => this.lose("Skip"));
  }

  /** Runs one of xdotool's commands for a window on this one, and waits for it to take effect. */
  manage(command, ...words) {
    return this.xdotool(command, "--sync", this.#window, ...words);
  }

  async size() {
    const geometry = await this.xdotool("getwindowgeometry", this.#window);
    const [, width, height] = geometry.match(/(\d+)x(\d+)/).map(Number);
    return { width, height };
  }

  async resize(size) {
    this.#size = size;
    // xdotool would wait in vain for a change.
    if (isDeepStrictEqual(await this.size(), size)) return;
    await this.manage("windowsize", size.width, size.height);
  }

  /** What the window shows, as rows of 0xRRGGBB. */
  picture() {
    return this.server.picture(this.#size);
  }

  clickCloseBox() {
    return this.server.askToClose(Number(this.#window));
  }

  /** Has the X server drop the game's connection, as at a logout. */
  async cutOff() {
    await this.xdotool("windowkill", this.#window);
    await this.exit;
  }

  /** Waits for this many seconds without a frame. */
  untilAtRest(seconds = 1) {
    return this.until(async () => {
      const before = this.frameTimes.length;
      await sleep(1000 * seconds);
      return this.frameTimes.length === before;
    }, `${seconds} s without a frame`);
  }

  async close() {
    this.process?.kill();
    await this.exit;
  }

  async xdotool(...words) {
    const env = { ...this.env, DISPLAY: this.server.display };
    return (await run("xdotool", words.map(String), { env })).stdout.trim();
  }

  async gadgets() {
    if (!this.#canvas || !this.#size) return [];
    const [columns, rows] = this.#canvas;
    const { width, height } = this.#size;
    return this.#gadgets.map(({ label, x, y }) => ({
      label,
      x: (x * width) / columns,
      y: (y * height) / rows,
    }));
  }

  async announcements() {
    return this.#sentences;
  }

  async clickAt(x, y) {
    const moveTo = (...place) => ["mousemove", "--window", this.#window, ...place.map(Math.floor)];
    // Under Wayland miniquad notices a mouse only once it moves inside the window.
    await this.xdotool(...moveTo(x + 1, y), ...moveTo(x, y), "click", "--delay", 0, 1);
  }

  async strike(key) {
    await this.xdotool("key", xKeyName(key));
  }

  /** As a person does, over several frames. */
  async hold(key) {
    const name = xKeyName(key);
    await this.xdotool("keydown", name, "sleep", HOLD_SECONDS, "keyup", name);
  }

  /** The second key goes down a moment after the first. */
  async holdInTurn(...keys) {
    const steps = (way) => keys.flatMap((key) => [way, xKeyName(key), "sleep", HOLD_SECONDS]);
    await this.xdotool(...steps("keydown"), ...steps("keyup"));
  }

  async type(text) {
    await this.xdotool("type", text);
  }

  async peak() {
    return this.soundCard.takePeak();
  }

  #follow([kind, ...fields]) {
    if (kind === "announce") this.#sentences.push(fields[0]);
    if (kind === "frame") this.frameTimes.push(fields[0] / 1000);
    if (kind === "canvas") this.#canvas = fields.map(Number);
    if (kind !== "gadgets") return;
    this.#gadgets = [];
    while (fields.length > 0) {
      const [label, area] = fields.splice(0, 2);
      const [x, y, width, height] = area.split(" ").map(Number);
      this.#gadgets.push({ label, x: x + width / 2, y: y + height / 2 });
    }
  }
}
