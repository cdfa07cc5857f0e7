// Tells the player when the game itself cannot.

import { element } from "./elements.js";

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {"no-webgl" | "lost-webgl" | "no-game" | "crashed"} kind
 * @param {unknown} cause
 */
export function fail(kind, cause) {
  if (document.querySelector("[role=alert]:not([hidden])")) return;
  console.error(cause);
  element(kind).querySelector("samp")?.append(String(cause));
  element(kind).hidden = false;
}
