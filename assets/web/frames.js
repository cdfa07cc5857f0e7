// Runs a frame when there is an event or the game's timer falls due, and at no other time.

import { canvas } from "./elements.js";
import { fail } from "./failure.js";

/** @import { Field } from "./bridge.js" */

/** Holds animation to about 60 frames a second on faster screens. */
const SHORTEST_FRAME_MS = 11;
/** A longer delay would overflow `setTimeout`. */
const LONGEST_SLEEP_MS = 60 * 60 * 1000;

/** @type {Field[][]} */
const events = [];
let isRunning = false;
let isScheduled = false;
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

/** Draws the first frame, and from then on one for each event. */
export function start() {
  isRunning = true;
  new ResizeObserver(() => isRunning && frame()).observe(canvas);
  addEventListener("resize", schedule);
  frame();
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

function schedule() {
  if (!isRunning || isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(() => {
    isScheduled = false;
    frame();
  });
}

function frame() {
  frameStart = performance.now();
  try {
    if (fitCanvas()) wasm_exports.resize(canvas.width, canvas.height);
    wasm_exports.frame();
  } catch (error) {
    isRunning = false;
    fail("crashed", error);
  }
}
