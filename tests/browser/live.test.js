// Two browser profiles that play live through the real giga-serve.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  agreeOnRematch,
  Cable,
  FAILED_DIALLING,
  host,
  leapAhead,
  playTurns,
  Relay,
  untilBoardsAgree,
} from "../harness/live.js";
import { HOME_NETWORK, openPage, PHONE } from "../harness/page.js";
import { insertDisk, LEGAL_MOVE, play, textOf } from "../harness/steps.js";

const expectedErrors = FAILED_DIALLING;

async function visit(t, { port }, options) {
  const url = `http://${HOME_NETWORK}:${port}/`;
  const game = await openPage(t, { url, expectedErrors, ...options });
  await insertDisk(game);
  return game;
}

test("a whole game over plain HTTP survives a cut, a reload and a killed relay", async (t) => {
  const relay = await Relay.start(t, "--lan");
  const cable = await Cable.to(t, relay.port);
  const anna = await visit(t, relay);
  assert.equal(await anna.evaluate(() => isSecureContext), false);
  await anna.click("Two players", "Live");
  const link = new URL(await host(anna, "Tournament"));
  assert.equal(link.origin, `http://${HOME_NETWORK}:${relay.port}`);
  // With no clipboard, the link is there to be selected.
  await anna.click("Send link");
  await anna.hear(textOf("uncopied.select"));
  await anna.click("OK");

  const ben = await visit(t, cable, { device: PHONE, address: `?seed=1${link.hash}` });
  const players = [anna, ben];
  await anna.hear("Ben is here.");
  await playTurns(players, 0, 3);
  await ben.hear(/^Anna plays b3/);
  await ben.click("Talk", "Good move!");
  await anna.hear("Good move!");

  cable.cut();
  await anna.hear("Ben is away.");
  await playTurns(players, 3, 4);
  cable.mend();
  await playTurns(players, 4, 9);
  await anna.hear(/^Anna passes/);

  await relay.restart();
  await playTurns(players, 9, 11);
  await ben.restart();
  await insertDisk(ben);
  await ben.see("Talk");
  await untilBoardsAgree(players);

  const third = await visit(t, relay, { address: `?seed=1${link.hash}` });
  await third.hear(textOf("live.watching"));
  await playTurns(players, 11, 13);
  await third.hear(/^Anna plays d1/);
  assert.equal(await third.find(LEGAL_MOVE), undefined);
  await third.page.close();
  await playTurns(players, 13);
  for (const game of players) await game.hear(/^Final evaluation/);

  await agreeOnRematch(ben, anna);
  await play(ben, "f5");
  await anna.see(LEGAL_MOVE);
  cable.cut();
  await anna.hear("Ben is away.");
  await leapAhead(anna, relay);
  cable.mend();
  for (const game of players) await game.hear(/Anna ran out of time/);
});

test("on a static host Live says what it needs, and begins no game", async (t) => {
  const game = await openPage(t, { expectedErrors });
  await insertDisk(game);
  await game.click("Two players", "Live");
  await game.hear(textOf("live.no-relay-here"));
  await game.click("Close", "By link", "Play");
  await game.see(LEGAL_MOVE);
});
