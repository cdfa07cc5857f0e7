// What some browsers get wrong without a word, so that it has to be known beforehand.

import { post } from "./frames.js";

const { userAgent, maxTouchPoints } = navigator;
/** Only Apple's browsers have this. It is true in an app on the Home Screen. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
/** An iPad calls itself a Mac. */
const isIos = /iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0;
/** A function that returns a vector of 128 bits. */
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** Its share sheet reports success on opening, whatever the player does then. */
export const isWindows = userAgent.includes("Windows");

/** A browser inside another app, such as a messenger. It drops a download unseen. */
export const isInApp =
  /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat|musical_ly/.test(userAgent) ||
  (isIos && !standalone && !userAgent.includes("Safari/"));

/** Comes before any link, which the game then takes in the light of this. */
export function tellOfBrowser() {
  if (standalone) post("homeScreenCopy");
  else if (isIos || isInApp) post("browserCopy");
  if (!WebAssembly.validate(new Uint8Array(SIMD_MODULE))) post("tooOldForEngine");
}
