// Fetches what the first download leaves out: the packs of pictures, texts and tunes, and the code
// of the late screens.

import { fetchBeside } from "./fetching.js";
import { post } from "./frames.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** The game's imports for the functions of late.wasm, until that has put its own in their places. */
export const placeholders = new Proxy({}, { get: () => missingCode });

function missingCode() {
  throw new Error("late.wasm has not arrived");
}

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
  const [pack] = await Promise.all([fetchBeside(`pack-${name}.txt`), name === "late" && loadCode()]);
  const text = await pack.text();
  // A hotel's login page answers any address.
  if (!text.startsWith("\f")) throw new Error(`pack-${name}.txt is something else`);
  post("pack", name, text);
}

async function loadCode() {
  const binary = await (await fetchBeside("late.wasm")).arrayBuffer();
  await WebAssembly.instantiate(binary, { primary: { ...wasm_exports } });
}
