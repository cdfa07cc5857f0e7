// The library's collections, in IndexedDB, where they take no room from the saves.

import { text } from "./bridge.js";
import { post } from "./frames.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */

const DATABASE = "giga-reversi";
const STORE = "library";

export function readShelf() {
  transact("readonly", (store) => ({ names: store.getAllKeys(), contents: store.getAll() })).then(
    ({ names, contents }) => {
      const files = names.result.flatMap((name, index) => [String(name), contents.result[index]]);
      post("shelfRead", "done", ...files);
    },
    (error) => post("shelfRead", cause(error)),
  );
}

/**
 * @param {Bytes} name
 * @param {Bytes} content
 */
export function shelve(name, content) {
  change(text(name), (store) => store.put(content, text(name)));
}

/** @param {string} name */
export function unshelve(name) {
  change(name, (store) => store.delete(name));
}

/**
 * @param {string} name
 * @param {(store: IDBObjectStore) => unknown} action
 */
function change(name, action) {
  transact("readwrite", action).then(
    () => post("shelved", name, "done"),
    (error) => post("shelved", name, cause(error)),
  );
}

/**
 * Gives what `action` returned, once all that it asked for is done and stored. No connection is
 * kept, since a browser closes it when the site's data are cleared, and iOS in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} action
 * @returns {Promise<T>}
 */
async function transact(mode, action) {
  const database = await open();
  const transaction = database.transaction(STORE, mode);
  // It stays open until the transaction has ended.
  database.close();
  const asked = action(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(asked);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
function cause(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "full" : "unavailable";
}
