// The window plays live against the page.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  agreeOnRematch,
  Cable,
  DIST,
  FAILED_DIALLING,
  host,
  leapAhead,
  playTurns,
  Relay,
  SERVER,
} from "../harness/live.js";
import { startNginx } from "../harness/nginx.js";
import { DESKTOP, openPage } from "../harness/page.js";
import { insertDisk, LEGAL_MOVE, play, textOf } from "../harness/steps.js";
import { GAME, openWindow } from "../harness/window.js";

test("a whole game through nginx, TLS and two relays survives a cut and a killed relay", async (t) => {
  const relays = [await Relay.start(t), await Relay.start(t)];
  const nginx = await startNginx(t, relays);
  const keys = [...Array(40).keys()];
  const spread = () => Promise.all(keys.map(async (key) => (await nginx.relayOf(key)).port));
  assert.equal(new Set(await spread()).size, 2);
  assert.deepEqual(await spread(), await spread());

  const site = { GIGA_REVERSI_URL: nginx.url, SSL_CERT_FILE: nginx.certificate };
  const anna = await openWindow(t, { host: ({ env }) => void Object.assign(env, site) });
  await anna.click("Two players", "Live");
  const link = new URL(await host(anna, "Tournament"));
  assert.equal(`${link.origin}/`, nginx.url);
  const cable = await Cable.to(t, nginx.port);
  const ben = await openPage(t, {
    url: `https://127.0.0.1:${cable.port}/`,
    address: `?seed=1${link.hash}`,
    device: { ...DESKTOP, ignoreHTTPSErrors: true, serviceWorkers: "block" },
    expectedErrors: FAILED_DIALLING,
  });
  await insertDisk(ben);
  await anna.hear("Ben is here.");
  const players = [anna, ben];
  await playTurns(players, 0, 3);
  cable.cut();
  await anna.hear("Ben is away.");
  cable.mend();
  await playTurns(players, 3, 9);
  await ben.hear(/^Anna passes/);

  const own = await nginx.relayOf(link.hash.split("=")[1]);
  await relays.find((relay) => relay !== own).kill();
  await own.kill();
  await anna.hear(textOf("live.offline"));
  await own.restart();
  await playTurns(players, 9);
  for (const game of players) await game.hear(/^Final evaluation/);

  await agreeOnRematch(anna, ben);
  await ben.see(LEGAL_MOVE);
  await anna.close();
  await ben.hear("Anna is away.");
  await leapAhead(ben, own);
  await anna.restart();
  await anna.click(/^Live game: Ben/);
  await anna.hear(/Ben ran out of time/);
  await ben.hear(/Guest ran out of time/);
});

test("a packaged game starts its server in one press, and the server ends with it", async (t) => {
  // The stand-in keeps the server on loopback, and on a port that is free.
  const unpack = (game) => {
    game.command = [join(game.folder, "giga-reversi")];
    copyFileSync(GAME, game.command[0]);
    const script = `#!/bin/sh\nexec "${SERVER}" "${DIST}" "$@" --address 127.0.0.1 --port 0\n`;
    writeFileSync(join(game.folder, "giga-serve"), script, { mode: 0o755 });
  };
  const anna = await openWindow(t, { host: unpack });
  await anna.click("Two players", "Live");
  await anna.hear(textOf("live.home-start"));
  await anna.click("Start the server");
  const link = new URL(await host(anna));
  const options = { url: `${link.origin}/`, address: link.hash, expectedErrors: FAILED_DIALLING };
  const ben = await openPage(t, options);
  await insertDisk(ben);
  await anna.hear("Ben is here.");
  await play(anna, "f5");
  await ben.see(LEGAL_MOVE);
  await anna.close();
  await ben.until(() => fetch(link.origin).then(() => false, Boolean), "the server to end");
});
