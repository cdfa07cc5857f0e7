// Lets the browser's Back, and a phone's back gesture, close a screen before it leaves the page.

import { post } from "./frames.js";

/** The states of two history entries: the page's own, and one on top of it for Back to use up. */
const BASE = "base";
const SPARE = "spare";

let canGoBack = false;

/** @param {string} answer "true" while a screen lies over the board. */
export function setCanGoBack(answer) {
  canGoBack = answer === "true";
  if (canGoBack) keepSpareEntry();
}

export function watchBack() {
  addEventListener("popstate", ({ state }) => {
    if (state !== BASE) return;
    if (!canGoBack) return history.back();
    post("key", "Escape");
    keepSpareEntry();
  });
}

function keepSpareEntry() {
  if (history.state === SPARE) return;
  history.replaceState(BASE, "");
  history.pushState(SPARE, "");
}
