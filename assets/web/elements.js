// The parts of index.html that the scripts work with.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const screen = element("screen");
export const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
export const entries = element("entries");
export const selectable = /** @type {HTMLTextAreaElement} */ (element("selectable"));

/**
 * Whether the browser itself edits or selects the text there.
 * @param {EventTarget | null} target
 */
export const isField = (target) =>
  target === selectable || (target instanceof Node && entries.contains(target));

/**
 * @param {string} width
 * @param {string} height
 */
export function setCanvasSize(width, height) {
  screen.style.setProperty("--columns", width);
  screen.style.setProperty("--rows", height);
}

/**
 * Lays `element` over a part of the picture.
 * @param {HTMLElement} element
 * @param {string} area Left, top, width and height in the game's pixels.
 */
export function place(element, area) {
  const [x, y, width, height] = area.split(" ");
  for (const [name, value] of Object.entries({ x, y, width, height })) {
    element.style.setProperty(`--${name}`, value);
  }
}
