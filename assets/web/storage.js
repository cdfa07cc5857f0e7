// The saved documents, in localStorage unless they are the library's.
// Each answer begins with how it went.

import { text } from "./bridge.js";
import { post } from "./frames.js";
import * as library from "./library-storage.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */

/** Other pages on the same host share the storage. */
const PREFIX = "giga-reversi/";

export function watchOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) post("storeChanged");
  });
}

/** Safari erases a site that is not installed after seven days of use without a visit. */
export function keepStorage() {
  const isErasing =
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  // Without HTTPS there is no asking.
  Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((isKept) => isErasing && !isKept && post("storageAtRisk"));
}

export function listDocuments() {
  return attempt(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  );
}

/** @param {string} name */
export function readDocument(name) {
  if (name.startsWith(library.FOLDER)) return library.read(name);
  return attempt(() => {
    const content = localStorage.getItem(PREFIX + name);
    return content === null ? [] : [content];
  });
}

/**
 * @param {Bytes} name
 * @param {Bytes} content
 */
export function writeDocument(name, content) {
  if (text(name).startsWith(library.FOLDER)) return library.write(text(name), content);
  return attempt(() => localStorage.setItem(PREFIX + text(name), text(content)));
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameDocument(from, to) {
  if (from.startsWith(library.FOLDER)) return library.rename(from, to);
  return attempt(() => {
    const content = localStorage.getItem(PREFIX + from);
    if (content === null) return;
    localStorage.setItem(PREFIX + to, content);
    localStorage.removeItem(PREFIX + from);
  });
}

/** @param {string} name */
export function removeDocument(name) {
  if (name.startsWith(library.FOLDER)) return library.remove(name);
  return attempt(() => localStorage.removeItem(PREFIX + name));
}

/**
 * The seconds by which this device's clock was ahead of UTC at a time.
 * @param {string} unix
 */
export function utcOffsetAt(unix) {
  return [String(Math.round(-60 * new Date(1000 * Number(unix)).getTimezoneOffset()))];
}

/** @param {() => string[] | void} action */
function attempt(action) {
  try {
    return ["done", ...(action() ?? [])];
  } catch (error) {
    return [library.cause(error)];
  }
}
