// The saved documents, in localStorage. Each answer begins with how it went.

import { post } from "./frames.js";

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
  return attempt(() => {
    const content = localStorage.getItem(PREFIX + name);
    return content === null ? [] : [content];
  });
}

/**
 * @param {string} name
 * @param {string} content
 */
export function writeDocument(name, content) {
  return attempt(() => localStorage.setItem(PREFIX + name, content));
}

/**
 * @param {string} from
 * @param {string} to
 */
export function renameDocument(from, to) {
  return attempt(() => {
    const content = localStorage.getItem(PREFIX + from);
    if (content === null) return;
    localStorage.setItem(PREFIX + to, content);
    localStorage.removeItem(PREFIX + from);
  });
}

/** @param {string} name */
export function removeDocument(name) {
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
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return [isFull ? "full" : "unavailable"];
  }
}
