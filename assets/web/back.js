// Lets the browser's Back, and a phone's back gesture, close a screen before it leaves the page.
//
// Chrome's Back skips the entries of a page that adds one without a gesture. So the spare entry is
// added only during a gesture, and after Back has used it up we go forward to it again.

import { feed, frameNow, post } from "./frames.js";

/** The states of two history entries: the page's own, and one on top of it for Back to use up. */
const BASE = "base";
const SPARE = "spare";

let canGoBack = false;

/** @param {string} answer "true" while a screen lies over the board. */
export function setCanGoBack(answer) {
  canGoBack = answer === "true";
  keepSpareEntry();
}

export function watchBack() {
  addEventListener("popstate", ({ state }) => {
    if (state !== BASE) return;
    if (!canGoBack) return history.back();
    // As between two clicks, this keeps it from passing for a key that was pressed twice.
    post("left");
    frameNow();
    feed((game) => game.key_down(into_sapp_keycode("Escape"), 0, false));
    frameNow();
    if (canGoBack) history.forward();
  });
  // A screen that opened by itself gets its entry with the next gesture.
  for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, keepSpareEntry);
}

function keepSpareEntry() {
  // Escape and a few other keys do not count as gestures.
  if (!canGoBack || history.state === SPARE || navigator.userActivation?.isActive === false) return;
  history.replaceState(BASE, "");
  history.pushState(SPARE, "");
}
