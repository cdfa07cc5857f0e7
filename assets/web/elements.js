// The parts of index.html that the scripts work with.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const screen = element("screen");
export const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
