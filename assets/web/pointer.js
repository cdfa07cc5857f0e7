// Mouse, pen and finger, handed to macroquad.

import { canvas, screen } from "./elements.js";
import { feed, frameNow, post } from "./frames.js";

/** miniquad's numbers for the phases of a touch. */
const TOUCH = { started: 10, moved: 11, ended: 12, cancelled: 13 };
const MAIN_BUTTON = 0;
/** As `wheel_notch` in src/platform/window_system.rs. */
const WHEEL_PIXELS_PER_ROW = 50;

/** @typedef {{clientX: number, clientY: number}} Place */

/**
 * Taps whatever the game has drawn under `element`.
 * @param {Element} element
 */
export function tapUnder(element) {
  const box = element.getBoundingClientRect();
  const centre = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
  touch(TOUCH.started, centre);
  touch(TOUCH.ended, centre);
  frameNow();
}

export function watchPointer() {
  onPointer("pointerdown", (event, isFinger) => {
    if (event.button !== MAIN_BUTTON) return;
    canvas.setPointerCapture(event.pointerId);
    if (isFinger) touch(TOUCH.started, event);
    else feed((game) => game.mouse_down(...pointOf(event), MAIN_BUTTON));
    frameNow();
  });
  onPointer("pointermove", (event, isFinger) => {
    if (isFinger) touch(TOUCH.moved, event);
    else feed((game) => game.mouse_move(...pointOf(event)));
  });
  onPointer("pointerup", (event, isFinger) => {
    // A finger's frame is left to `touchend`, which is the gesture that iOS goes by.
    if (isFinger) return touch(TOUCH.ended, event);
    if (event.button !== MAIN_BUTTON) return;
    feed((game) => game.mouse_up(...pointOf(event), MAIN_BUTTON));
    frameNow();
  });
  onPointer("pointercancel", (event, isFinger) => isFinger && touch(TOUCH.cancelled, event));
  onPointer("pointerleave", (_, isFinger) => {
    if (isFinger) return;
    post("left");
    frameNow();
  });
  canvas.addEventListener("touchend", (event) => {
    // The click that a tap turns into would land on a field that the tap has just brought up.
    if (event.cancelable) event.preventDefault();
    screen.focus();
    frameNow();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", scroll, { passive: true });
}

/**
 * @param {`pointer${"down" | "move" | "up" | "cancel" | "leave"}`} name
 * @param {(event: PointerEvent, isFinger: boolean) => unknown} handle
 */
function onPointer(name, handle) {
  canvas.addEventListener(name, (event) => {
    if (event.isPrimary) handle(event, event.pointerType === "touch");
  });
}

/**
 * @param {number} phase
 * @param {Place} place
 */
function touch(phase, place) {
  feed((game) => game.touch(phase, 0, ...pointOf(place)));
}

/** @param {WheelEvent} event */
function scroll({ ctrlKey, deltaMode, deltaY }) {
  // That is the browser's zoom, and a touchpad's pinch.
  if (ctrlKey) return;
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_PIXELS_PER_ROW;
  feed((game) => game.mouse_wheel(0, -Math.round(pixels)));
}

/**
 * @param {Place} place
 * @returns {[number, number]} In the screen's own pixels.
 */
function pointOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const across = (clientX - box.x) / box.width;
  const down = (clientY - box.y) / box.height;
  return [Math.floor(across * canvas.width), Math.floor(down * canvas.height)];
}
