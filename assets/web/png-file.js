// Makes PNG files for the game.

import { text } from "./bridge.js";

/** @import { Bytes } from "./bridge.js" */

/**
 * `toBlob` would answer after the gesture, when Safari's clipboard is shut again.
 * @param {Bytes} width
 * @param {Bytes} rgba
 */
export function pngFile(width, rgba) {
  const picture = new ImageData(new Uint8ClampedArray(rgba.buffer), Number(text(width)));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  const [, base64] = canvas.toDataURL("image/png").split(",");
  return [Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))];
}
