// The ways in and out for games: clipboard, links, files picked or dropped, and downloads.

import { text } from "./bridge.js";
import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */

/** Time enough for the browser to take a download's bytes. */
const DOWNLOAD_LIFETIME_MS = 60_000;

let sizeLimit = 0;

/** @param {string} bytes */
export function setSizeLimit(bytes) {
  sizeLimit = Number(bytes);
}

export function watchForGames() {
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    const { clipboardData } = event;
    if (clipboardData?.files.length) open(clipboardData.files);
    else post("pasted", clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
  addEventListener("hashchange", followLink);
  followLink();
}

/** @param {string} content */
export function copy(content) {
  useClipboard((clipboard) => clipboard.writeText(content));
}

/** @param {string} link */
export function copyLink(link) {
  copy(`${location.origin}${location.pathname}#${link}`);
}

export function paste() {
  useClipboard(async (clipboard) => post("pasted", await clipboard.readText()));
}

export function pickFiles() {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.addEventListener("change", () => open(picker.files));
  picker.click();
}

/**
 * @param {Bytes} name
 * @param {Bytes} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: text(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
  post("written", name);
}

/** The link is taken off the address, so that a reload resumes the game instead of the link. */
function followLink() {
  if (location.hash === "") return;
  post("link", location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * The player may refuse, and a page served without HTTPS has no clipboard at all.
 * @param {(clipboard: Clipboard) => Promise<void>} use
 */
async function useClipboard(use) {
  try {
    await use(navigator.clipboard);
  } catch {
    post("noClipboard");
  }
}

/** @param {FileList | null | undefined} list */
async function open(list) {
  const fields = [];
  let size = 0;
  for (const file of [...(list ?? [])]) {
    size += file.size;
    if (size > sizeLimit) return post("tooLarge", file.name);
    try {
      fields.push(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      return post("unreadable", file.name);
    }
  }
  if (fields.length > 0) post("opened", ...fields);
}
