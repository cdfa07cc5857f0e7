// Gives the game a last frame when the page is hidden or closed, and asks before a guarded one goes.

import { frameNow, post } from "./frames.js";

let isGuarded = false;

export function watchLeaving() {
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    // A page that was put on ice has not heard of what other tabs saved meanwhile.
    if (document.hidden) leave();
    else post("storeChanged");
  });
}

/** @param {string} answer "true" while something would be lost. */
export function guardClosing(answer) {
  isGuarded = answer === "true";
  // Firefox keeps no page with such a listener for Back.
  if (isGuarded) addEventListener("beforeunload", ask);
  else removeEventListener("beforeunload", ask);
}

/**
 * The last frame may yet save everything, and lift the guard.
 * @param {Event} event
 */
function ask(event) {
  leave();
  if (isGuarded) event.preventDefault();
}

/** A hidden page gets no animation frames. */
function leave() {
  post("leaving");
  frameNow();
}
