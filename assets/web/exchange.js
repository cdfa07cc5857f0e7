// The ways in and out for games: clipboard, links, files picked or dropped, and downloads.

import { text } from "./bridge.js";
import { isInApp, isWindows } from "./browser.js";
import { element, isField } from "./elements.js";
import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */

/** Time enough for the browser to take a download's bytes. */
const DOWNLOAD_LIFETIME_MS = 60_000;
const BOOKMARK = "giga-reversi-bookmark";

/** iOS opens only a picker that is part of the page. */
const picker = /** @type {HTMLInputElement} */ (element("picker"));
let sizeLimit = 0;

/** @param {string} bytes */
export function setSizeLimit(bytes) {
  sizeLimit = Number(bytes);
}

export function watchForGames() {
  addEventListener("paste", (event) => {
    if (isField(event.target)) return;
    event.preventDefault();
    const { clipboardData } = event;
    if (clipboardData?.files.length) open(clipboardData.files);
    else post("pasted", clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) takeDrop(event.dataTransfer);
  });
  picker.addEventListener("change", () => open(picker.files));
  addEventListener("hashchange", followLink);
  followLink();
  if (location.hash === "") followBookmark();
}

/** @param {string} content */
export function copy(content) {
  useClipboard((clipboard) => clipboard.writeText(content)).then(
    () => post("copied"),
    () => post("notCopied", content),
  );
}

/** @param {Bytes} png */
export function copyPicture(png) {
  const file = new Blob([png], { type: "image/png" });
  useClipboard((clipboard) => clipboard.write([new ClipboardItem({ [file.type]: file })])).then(
    () => post("copied"),
    () => post("pictureNotCopied"),
  );
}

/** @param {string} link */
export function copyLink(link) {
  copy(addressOf(link));
}

/** @param {string} link */
export function shareLink(link) {
  if (!navigator.share || isWindows) return copyLink(link);
  navigator.share({ url: addressOf(link) }).then(
    () => post("shared"),
    (error) => (error.name === "AbortError" ? post("notShared") : copyLink(link)),
  );
}

export function paste() {
  useClipboard((clipboard) => clipboard.readText()).then(
    (content) => post("pasted", content),
    () => post("noClipboard"),
  );
}

export function pickFiles() {
  // Otherwise the same file, picked again, would be no change.
  picker.value = "";
  picker.click();
}

/**
 * @param {Bytes} name
 * @param {Bytes} bytes
 */
export function download(name, bytes) {
  if (isInApp) return post("noDownload", name, bytes);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: text(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
  post("written", name);
}

/** Takes the link off the address, so that a reload resumes the game instead of the link. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {string} link */
function addressOf(link) {
  return `${location.origin}${location.pathname}#${link}`;
}

/**
 * The tab keeps it. In the address, it would come back with every step through the history.
 * @param {string} link
 */
export function bookmark(link) {
  withTabStorage((storage) => storage.setItem(BOOKMARK, link));
}

function followBookmark() {
  withTabStorage((storage) => {
    const link = storage.getItem(BOOKMARK);
    if (link) post("link", link);
  });
}

/** @param {(storage: Storage) => void} use */
function withTabStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // Where storage is forbidden, a reload begins at the title.
  }
}

function followLink() {
  if (location.hash !== "") post("link", location.hash.slice(1));
}

/**
 * The player may refuse, and a page served without HTTPS has no clipboard at all.
 * @template T
 * @param {(clipboard: Clipboard) => Promise<T>} use
 */
async function useClipboard(use) {
  return use(navigator.clipboard);
}

/** @param {DataTransfer} dropped */
function takeDrop(dropped) {
  const entries = [...dropped.items].map((item) => item.webkitGetAsEntry());
  const folder = entries.find((entry) => entry?.isDirectory);
  // "URL" is the first address of a text/uri-list.
  const content = dropped.getData("URL") || dropped.getData("text/plain");
  if (folder) post("folder", folder.name);
  else if (dropped.files.length > 0) open(dropped.files);
  else if (content) post("pasted", content);
}

/** @param {FileList | null | undefined} list */
async function open(list) {
  const fields = [];
  let size = 0;
  for (const file of [...(list ?? [])]) {
    size += file.size;
    if (size > sizeLimit) return post("tooLarge", file.name);
    try {
      fields.push(file.name, await contentOf(file));
    } catch {
      return post("unreadable", file.name);
    }
  }
  if (fields.length > 0) post("opened", ...fields);
}

/**
 * The browser decodes a file that begins as UTF-16 does, since the game has no room for a decoder.
 * @param {File} file
 * @returns {Promise<Bytes | string>}
 */
async function contentOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!(bytes[0] >= 0xfe && bytes[1] >= 0xfe)) return bytes;
  return new TextDecoder(bytes[0] === 0xfe ? "utf-16be" : "utf-16le").decode(bytes);
}
