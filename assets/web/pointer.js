// Mouse, pen and finger, measured in the game's pixels.

import { canvas, screen } from "./elements.js";
import { post } from "./frames.js";

const WHEEL_PIXELS_PER_ROW = 50;

let columns = 0;
let rows = 0;
let scrolled = 0;

/**
 * @param {string} width
 * @param {string} height
 */
export function setCanvasSize(width, height) {
  [columns, rows] = [Number(width), Number(height)];
  screen.style.setProperty("--columns", width);
  screen.style.setProperty("--rows", height);
}

/**
 * Taps whatever the game has drawn under `twin`.
 * @param {Element} twin
 */
export function tapUnder(twin) {
  const box = twin.getBoundingClientRect();
  const point = pointOf({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
  post("touched", ...point);
  post("released", ...point);
}

export function watchPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    post(event.pointerType === "touch" ? "touched" : "pressed", ...pointOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.isPrimary) post("moved", ...pointOf(event));
  });
  canvas.addEventListener("pointerup", (event) => {
    if (event.isPrimary && event.button === 0) post("released", ...pointOf(event));
  });
  // This also follows a cancelled or lifted finger.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.isPrimary) post("left");
  });
  // The click that a tap turns into would land on a field that the tap has just brought up.
  canvas.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
    screen.focus();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  screen.addEventListener("wheel", scroll, { passive: true });
}

/** @param {WheelEvent} event */
function scroll(event) {
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  scrolled += isInPixels ? event.deltaY / WHEEL_PIXELS_PER_ROW : event.deltaY;
  const whole = Math.trunc(scrolled);
  scrolled -= whole;
  if (whole !== 0) post("wheel", whole);
}

/** @param {{clientX: number, clientY: number}} place */
function pointOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const across = (clientX - box.x) / box.width;
  const down = (clientY - box.y) / box.height;
  return [Math.floor(across * columns), Math.floor(down * rows)];
}
