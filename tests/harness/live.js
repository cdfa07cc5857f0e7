// The real giga-serve on loopback, a cable to it that can be cut, and the steps of a live game.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { choose, discs, play } from "./steps.js";
import { CLI } from "./window.js";

export const SERVER = join(dirname(CLI), "giga-serve");
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
/** A page logs each try to reach a server that is not there. */
export const FAILED_DIALLING = /WebSocket connection to .* failed|net::ERR_/;

/** The turns of a short game that Green wins. Red's c1 leaves Green no move. */
export const TURNS = "d3,c3,b3,b2,f5,a3,a1,c1 e3,c2,f6,g7,b1,d1,d2,f4,c4,b4,a2,a4,e2,f2".split(",");

export class Relay {
  port = 0;

  static async start(test, ...flags) {
    const relay = Object.assign(new Relay(), { flags });
    test.after(() => relay.kill());
    await relay.restart();
    return relay;
  }

  /** On the port that it had. */
  async restart() {
    await this.kill();
    const place = ["--address", "127.0.0.1", "--port", this.port];
    this.process = spawn(SERVER, [DIST, "--attached", ...place, ...this.flags]);
    this.exit = once(this.process, "close");
    const lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    this.port = Number(new URL((await lines.next()).value).port);
  }

  async kill() {
    this.process?.kill("SIGKILL");
    await this.exit;
  }
}

/** Passes connections from a port of its own to another. */
export class Cable {
  #sockets = new Set();
  #isCut = false;

  static async to(test, port) {
    const cable = new Cable();
    const server = createServer((near) => cable.#carry(near, port));
    await once(server.listen(0, "127.0.0.1"), "listening");
    cable.port = server.address().port;
    test.after(() => (server.close(), cable.cut()));
    return cable;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#isCut = false;
  }

  #carry(near, port) {
    if (this.#isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) {
      this.#sockets.add(from.setNoDelay());
      from.on("error", () => {}).on("close", () => to.destroy());
      from.pipe(to);
    }
  }
}

/** From the window of a new live game, as Anna against Ben. Returns what a scanner reads. */
export async function host(game, clock = "None") {
  await game.see(/^Your name: /);
  await game.type("Anna");
  await game.click(/^Friend: /);
  await game.type("Ben");
  await choose(game, "Clock", clock);
  await game.click("Play");
  await game.see(/^(Send|Copy) link$/);
  return game.until(() => scan(game), "a QR code");
}

async function scan(game) {
  const folder = mkdtempSync(join(tmpdir(), "giga-reversi-"));
  const file = join(folder, game.isPage ? "screen.png" : "screen.pgm");
  try {
    writeFileSync(file, game.isPage ? await game.page.screenshot() : greyPicture(game.picture()));
    const flags = ["--quiet", "--raw", "--nodbus", file];
    return execFileSync("zbarimg", flags, { encoding: "utf8" }).trim();
  } catch (error) {
    // With this status it has found no code.
    assert.equal(error.status, 4, error.message);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function greyPicture(rows) {
  const greens = rows.flatMap((row) => [...row].map((color) => (color >> 8) & 255));
  const head = `P5 ${rows[0].length} ${rows.length} 255\n`;
  return Buffer.concat([Buffer.from(head), Buffer.from(greens)]);
}

/** Plays the turns from one number up to another. The first of `players` has Green. */
export async function playTurns(players, from, to = TURNS.length) {
  for (let turn = from; turn < to; turn += 1) {
    await play(players[turn % 2], ...TURNS[turn].split(" "));
  }
}

export function untilBoardsAgree([one, other]) {
  const squares = async (game) => (await discs(game)).map((it) => it.split(", ", 2)).join();
  return one.until(async () => (await squares(one)) === (await squares(other)), "equal boards");
}

/** From the end of one game to the next, which `asker` wants. */
export async function agreeOnRematch(asker, other) {
  await other.see("Play again");
  await asker.click("Play again");
  await other.click("Yes");
  await Promise.all([asker, other].map((game) => game.see("Talk")));
}

/**
 * Uses up the time of the side to move, without the wait: the page's clock leaps while `relay`
 * hangs, and the page then brings its clocks to a fresh relay. The other player must be away.
 */
export async function leapAhead(page, relay) {
  relay.process.kill("SIGSTOP");
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  await page.hear(/seconds left/);
  const heard = async () => (await page.events("socketHeard")).length;
  const before = await heard();
  await relay.restart();
  await page.until(async () => (await heard()) > before, "the fresh relay");
}
