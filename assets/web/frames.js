// Steps macroquad's loop when there is an event or the game's timer falls due, and at no other time.

import { canvas } from "./elements.js";
import { fail } from "./failure.js";

/** @import { Field } from "./bridge.js" */

/** Holds animation to about 60 frames a second on faster screens. */
const SHORTEST_FRAME_MS = 11;
/** A longer delay would overflow `setTimeout`. */
const LONGEST_SLEEP_MS = 60 * 60 * 1000;

/** Matches if the main pointer is a finger. */
export const touched = matchMedia("(pointer: coarse)");

/** @type {Field[][]} */
const events = [];
/** The game has started, has not crashed, and is not in the middle of a frame. */
let isListening = false;
/** @type {number | undefined} */
let scheduled;
let frameStart = 0;
let timer = 0;

/**
 * Queues an event for the game. src/platform/web/events.rs lists the names and their fields.
 * @param {string} name
 * @param {Field[]} fields
 */
export function post(name, ...fields) {
  events.push([name, ...fields]);
  schedule();
}

export const nextEvent = () => events.shift();

/**
 * Hands input to macroquad, which then asks for a frame.
 * @param {(game: GameExports) => void} input
 */
export function feed(input) {
  if (isListening) input(wasm_exports);
}

export function schedule() {
  scheduled ??= requestAnimationFrame(() => {
    scheduled = undefined;
    frameNow();
  });
}

/**
 * Every press, release and key gets its frame at once. That keeps them in order, and Safari allows
 * the clipboard and the file picker only inside a gesture's own handler.
 */
export function frameNow() {
  if (!isListening) return;
  isListening = false;
  frameStart = performance.now();
  try {
    if (fitCanvas()) wasm_exports.resize(canvas.width, canvas.height);
    if (scheduled !== undefined) cancelAnimationFrame(scheduled);
    scheduled = undefined;
    wasm_exports.frame();
    isListening = true;
  } catch (error) {
    fail("crashed", error);
  }
}

/** @param {string} [due] Milliseconds on the steady clock. */
export function wakeAt(due) {
  clearTimeout(timer);
  if (due === undefined) return;
  const delay = Math.max(Number(due), frameStart + SHORTEST_FRAME_MS) - performance.now();
  timer = setTimeout(schedule, Math.min(Math.ceil(delay), LONGEST_SLEEP_MS));
}

/** Steady milliseconds, seconds since 1970, and the seconds that local time is ahead of UTC. */
export function clock() {
  const date = new Date();
  const utcOffset = -60 * date.getTimezoneOffset();
  return [performance.now(), date.getTime() / 1000, utcOffset].map(Math.floor);
}

/** The pixel ratio in thousandths, and whether the main pointer is a finger. */
export const device = () => [Math.round(1000 * devicePixelRatio), touched.matches];

/** Draws the first frame, and from then on one for each event. */
export function start() {
  isListening = true;
  new ResizeObserver(frameNow).observe(canvas);
  touched.addEventListener("change", schedule);
  watchPixelRatio();
  frameNow();
}

/** Gives the canvas one pixel for each of the screen's, even at a fractional pixel ratio. */
export function fitCanvas() {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) =>
    Math.round(side * devicePixelRatio),
  );
  const hasChanged = canvas.width !== width || canvas.height !== height;
  if (hasChanged) Object.assign(canvas, { width, height });
  return hasChanged;
}

/** A window that moves to another monitor changes its ratio and nothing else. */
function watchPixelRatio() {
  schedule();
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", watchPixelRatio, { once: true });
}

/** An iPhone gives no page the whole screen. */
export function toggleFullScreen() {
  const toggle = async () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  toggle().catch(() => post("noFullScreen"));
}
