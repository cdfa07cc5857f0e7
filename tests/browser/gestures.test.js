// What a browser allows only during a gesture, and what it keeps for itself.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, openPage, PHONE } from "../harness/page.js";
import {
  beginGame,
  beginGameOfTwo,
  insertDisk,
  LEGAL_MOVE,
  openMenuItem,
  openNameField,
  play,
  playAnyMove,
  startInstantly,
} from "../harness/steps.js";

/** Runs in the page: notes each guarded call, and refuses it as Safari would. */
function guardGestures() {
  const GESTURES = ["pointerup", "touchend", "click", "keydown", "keyup"];
  window.guarded = { allowed: [], refused: [] };
  const guard = (owner, name) => {
    const real = owner[name];
    owner[name] = function (...values) {
      const { type, isTrusted, pointerType } = window.event ?? {};
      const isGesture = isTrusted && GESTURES.includes(type) && pointerType !== "touch";
      const isAllowed = isGesture && this.isConnected !== false;
      window.guarded[isAllowed ? "allowed" : "refused"].push(name);
      return isAllowed ? real.apply(this, values) : Promise.reject(new Error("no gesture"));
    };
  };
  guard(Clipboard.prototype, "writeText");
  guard(Clipboard.prototype, "write");
  guard(Clipboard.prototype, "readText");
  // Chromium on Linux has no share sheet.
  navigator.share = async () => {};
  guard(navigator, "share");
  guard(HTMLInputElement.prototype, "click");
  guard(History.prototype, "pushState");
}

for (const [name, device] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  test(`by ${name}, clipboard and file picker are used inside the gesture`, async (t) => {
    const game = await openPage(t, { device, prepare: guardGestures });
    await startInstantly(game);
    await beginGameOfTwo(game);
    await play(game, "f5");
    const chooser = game.page.waitForEvent("filechooser");
    await openMenuItem(game, "History", "Open file…");
    await chooser;
    await openMenuItem(game, "History", "Copy game");
    await game.until(async () => (await game.events("copied")).length > 0);
    await openMenuItem(game, "History", /^Paste/);
    await game.hear(/^Study board/);
    await openMenuItem(game, "Game", "Picture…");
    await game.click("Copy");
    await game.until(async () => (await game.events("copied")).length > 1);
    const width = await game.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return (await createImageBitmap(await item.getType("image/png"))).width;
    });
    assert.equal(width, 864);
    const { allowed, refused } = await game.evaluate(() => window.guarded);
    const isNoHistory = (call) => call !== "pushState";
    assert.deepEqual(allowed.filter(isNoHistory), ["click", "writeText", "readText", "write"]);
    assert.deepEqual(refused.filter(isNoHistory), []);
  });
}

test("by finger, a link is shared inside the gesture", async (t) => {
  const game = await openPage(t, { device: PHONE, prepare: guardGestures });
  await insertDisk(game);
  await game.click("Two players", "By link", /^Your name: /);
  await game.type("Anna");
  await game.click("Play");
  await playAnyMove(game);
  await game.click("Send");
  await game.until(async () => (await game.events("shared")).length > 0);
  assert.ok((await game.evaluate(() => window.guarded.allowed)).includes("share"));
});

test("the wheel with Ctrl is left to the browser's zoom", async (t) => {
  const game = await openPage(t);
  await insertDisk(game);
  const turns = await game.evaluate(() => {
    const heard = [];
    wasm_exports = { ...wasm_exports, mouse_wheel: (_, up) => heard.push(up) };
    for (const turn of [{ deltaY: 100, ctrlKey: true }, { deltaY: 50 }]) {
      document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", turn));
    }
    return heard;
  });
  assert.deepEqual(turns, [-50]);
});

test("Back closes one screen at a time without adding an entry, and then leaves", async (t) => {
  const game = await openPage(t, { prepare: guardGestures });
  const goBack = () => game.evaluate(() => history.back());
  await startInstantly(game);
  await beginGame(game);
  await openNameField(game);
  await game.evaluate(() => (window.guarded.refused = []));
  await goBack();
  await game.see("Add");
  await game.until(() => game.evaluate(() => history.state === "spare"));
  await goBack();
  await game.see(LEGAL_MOVE);
  await game.until(() => game.evaluate(() => history.state === "spare"));
  await goBack();
  await game.see("Continue");
  assert.deepEqual(await game.evaluate(() => window.guarded.refused), []);
  // The page may be gone before it can answer.
  await goBack().catch(() => {});
  await game.page.waitForURL("about:blank");
});

test("shortcuts follow the letter on the key, and Alt is left to the browser", async (t) => {
  const game = await openPage(t);
  const isTaken = (stroke) =>
    game.evaluate(
      (stroke) => !dispatchEvent(new KeyboardEvent("keydown", { ...stroke, cancelable: true })),
      stroke,
    );
  await startInstantly(game);
  await beginGameOfTwo(game, { Undo: "Free" });
  for (const key of ["d", "e", "u", "ArrowLeft", "Home"]) {
    assert.equal(await isTaken({ key, altKey: true }), false, key);
  }
  const undoing = [
    { key: "z", code: "KeyY", ctrlKey: true },
    { key: "z", code: "KeyW", metaKey: true },
    { key: "я", code: "KeyZ", ctrlKey: true },
  ];
  for (const stroke of undoing) {
    await play(game, "f5");
    assert.ok(await isTaken(stroke));
    await game.see(/^f5, legal move/);
  }
});

test("dead keys and input methods type into a field on a desktop", async (t) => {
  const game = await openPage(t);
  const compose = async (draft, text) => {
    const selection = { selectionStart: draft.length, selectionEnd: draft.length };
    await game.devTools("Input.imeSetComposition", { text: draft, ...selection });
    await game.devTools("Input.insertText", { text });
  };
  await startInstantly(game);
  await beginGame(game);
  await openNameField(game);
  await game.type("Ren");
  await compose("´", "é");
  await game.click("Name: René");
  await game.press("Home");
  await compose("ゆき", "雪");
  await game.devTools("Input.insertText", { text: "@" });
  await game.see("Name: 雪@René");
  await game.press("Enter");
  await game.see("雪@René");
  assert.equal(await game.evaluate(() => document.activeElement.id), "screen");
});
