// Fetches the packs of pictures, texts and tunes that the game's first download leaves out.

import { fetchBeside } from "./fetching.js";
import { post } from "./frames.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** @type {string[]} */
let names = [];
/** @type {string | undefined} */
let language;

/**
 * @param {string} spoken The player's language, which may be the name of a pack.
 * @param {string[]} missing
 */
export function setPacks(spoken, ...missing) {
  language = missing.find((name) => name === spoken);
  names = missing.filter((name) => name !== spoken);
}

/** The first picture needs its words. */
export async function loadLanguage() {
  if (language) await load(language);
}

/** Keeps trying, since the game goes on meanwhile. */
export function loadRest() {
  for (const name of names) persist(name, FIRST_RETRY_MS);
}

/**
 * @param {string} name
 * @param {number} delay
 */
function persist(name, delay) {
  const again = () => persist(name, Math.min(2 * delay, LONGEST_RETRY_MS));
  load(name).catch(() => setTimeout(again, delay));
}

/** @param {string} name */
async function load(name) {
  const text = await (await fetchBeside(`pack-${name}.txt`)).text();
  // A hotel's login page answers any address.
  if (!text.startsWith("\f")) throw new Error(`pack-${name}.txt is something else`);
  post("pack", name, text);
}
