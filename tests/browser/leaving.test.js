// What the page does to keep saves and texts from being lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../harness/page.js";
import { beginGameOfTwo, insertDisk, openMenuItem, play, startInstantly } from "../harness/steps.js";

test("a page that is hidden or closed gives the game a frame at once", async (t) => {
  const game = await openPage(t);
  await insertDisk(game);
  const counts = await game.evaluate(() => {
    const count = () => window.overheard.events.filter(([name]) => name === "leaving").length;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    const whenHidden = count();
    dispatchEvent(new Event("pagehide"));
    return [whenHidden, count()];
  });
  assert.deepEqual(counts, [1, 2]);
});

test("only a guarded page asks before it closes", async (t) => {
  const game = await openPage(t);
  const dialogs = [];
  game.page.on("dialog", (dialog) => dialogs.push(dialog.type()));
  for (const answers of [["true", "false"], ["true"]]) {
    assert.deepEqual(dialogs, []);
    await insertDisk(game);
    for (const answer of answers) await game.callScript("leaving.js", "guardClosing", answer);
    await game.restart();
  }
  assert.deepEqual(dialogs, ["beforeunload"]);
});

test("storage is at risk only in a Safari that will not keep it", async (t) => {
  const game = await openPage(t);
  await insertDisk(game);
  const warningsAfter = async (vendor, isGranted) => {
    const pretend = (vendor, isGranted) => {
      Object.defineProperty(navigator, "vendor", { value: vendor, configurable: true });
      navigator.storage.persist = async () => isGranted;
    };
    await game.evaluate(pretend, vendor, isGranted);
    await game.callScript("storage.js", "keepStorage");
    await game.press("Shift");
    return (await game.events("storageAtRisk")).length;
  };
  assert.equal(await warningsAfter("Google Inc.", false), 0);
  assert.equal(await warningsAfter("Apple Computer, Inc.", true), 0);
  assert.equal(await warningsAfter("Apple Computer, Inc.", false), 1);
});

test("a link that the clipboard refuses comes back whole, and can be selected", async (t) => {
  const prepare = () => (Clipboard.prototype.writeText = () => Promise.reject(new Error("no")));
  const game = await openPage(t, { prepare });
  await startInstantly(game);
  await beginGameOfTwo(game);
  await play(game, "f5");
  await openMenuItem(game, "History", "Copy link to game");
  const [link] = await game.until(async () => (await game.events("notCopied"))[0]);
  assert.ok(link.startsWith(`${game.site.url}#`), link);
  assert.deepEqual(await game.events("copied"), []);

  const focus = () => game.evaluate(() => document.activeElement.id);
  await game.until(async () => (await focus()) === "selectable", "the link to be selected");
  await game.press("Control+c");
  assert.equal(await game.evaluate(() => navigator.clipboard.readText()), link);
  await game.click("OK");
  assert.equal(await focus(), "screen");
});
