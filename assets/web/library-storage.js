// The library's documents, in IndexedDB, where they take no room from the other saves.
//
// The game asks as it asks localStorage, and wants an answer at once. Where that takes the
// database, the answer is "busy", and the game asks again when it hears that the storage has changed.

import { post } from "./frames.js";

/** @typedef {import("./bridge.js").Bytes} Bytes */
/** @typedef {import("./bridge.js").Field[]} Answer */

export const FOLDER = "library/";
const DATABASE = "giga-reversi";
const STORE = "library";
/** Release 2.0.0 stored a collection under its id alone. */
const FORMER_ENDING = ".games";
/** A document's first line has its checksum. */
const STAMPED_BYTES = 64;
/** The game keeps what it has read, so these copies need not stay. */
const KEEPING_MILLISECONDS = 10_000;
/** A failure is the answer for so long, which is less than the game waits between its attempts. */
const FAILING_MILLISECONDS = 2_500;
/** Stands for the whole database among the names. */
const EVERYTHING = "";

/** @type {Map<string, string> | undefined} By name, for every document, once they have been read. */
let stamps;
/** @type {Map<string, Bytes>} */
const contents = new Map();
/** @type {Set<string>} */
const busy = new Set();
/** @type {Map<string, {answer: string, size: number}>} With the size of what was to be written. */
const failures = new Map();
let forgetting = 0;

const otherTabs = new BroadcastChannel(DATABASE);
otherTabs.onmessage = (/** @type {MessageEvent<string>} */ { data: name }) =>
  stamps && fetchDocument(name).catch(() => {}).then(tell);

/** @returns {Answer} */
export function list() {
  return stamps ? ["done", ...stamps.keys()] : begin(EVERYTHING, fetchEverything);
}

/**
 * @param {string} name
 * @returns {Answer}
 */
export function stamp(name) {
  return stamps ? ["done", stamps.get(name) ?? ""] : list();
}

/**
 * @param {string} name
 * @returns {Answer}
 */
export function read(name) {
  if (!stamps) return list();
  if (!stamps.has(name)) return ["done"];
  const content = contents.get(name);
  return content ? ["done", content] : begin(name, () => fetchDocument(name));
}

/**
 * @param {string} name
 * @param {Bytes} content
 */
export function write(name, content) {
  // Less may fit, and a deletion makes room.
  if (content.length < (failures.get(name)?.size ?? 0)) failures.delete(name);
  return replace(name, (store) => store.put(content, keyOf(name)), content.length);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function rename(from, to) {
  /** @type {(store: IDBObjectStore, old: Bytes) => void} */
  const move = (store, old) => {
    store.put(old, keyOf(to));
    store.delete(keyOf(from));
  };
  return replace(from, move, 0, to);
}

/**
 * @param {string} name
 * @returns {Answer}
 */
export function remove(name) {
  if (stamps && !stamps.has(name)) return ["done"];
  return replace(name, (store) => store.delete(keyOf(name)));
}

/**
 * Makes a change unless another tab has come first. The game then reads what that tab stored.
 * @param {string} name
 * @param {(store: IDBObjectStore, old: Bytes) => unknown} change
 * @param {number} size Of what it writes.
 * @param {string[]} others The further names that it changes.
 */
function replace(name, change, size = 0, ...others) {
  // A copy that was set aside as damaged is missing too, so the other copy has to be as it was.
  const spare = name.replace(/\.ron$/, ".bak");
  const [expected, expectedSpare] = [name, spare].map((it) => stamps?.get(it));
  const work = async () => {
    await transact("readwrite", (store) => {
      const [old, oldSpare] = [name, spare].map((it) => store.get(keyOf(it)));
      oldSpare.onsuccess = () =>
        stampOf(old.result) === expected &&
        stampOf(oldSpare.result) === expectedSpare &&
        change(store, old.result);
    });
    if (spare !== name) await fetchDocument(spare);
    for (const changed of [name, ...others]) {
      otherTabs.postMessage(changed);
      await fetchDocument(changed);
    }
  };
  return begin(name, work, size);
}

/**
 * @param {string} name
 * @param {() => Promise<void>} work
 * @param {number} size Of what it writes.
 * @returns {Answer}
 */
function begin(name, work, size = 0) {
  const failure = failures.get(name);
  if (failure) return [failure.answer];
  if (!busy.has(name)) {
    busy.add(name);
    work()
      .catch((error) => {
        failures.set(name, { answer: cause(error), size });
        setTimeout(() => failures.delete(name), FAILING_MILLISECONDS);
      })
      .then(() => busy.delete(name))
      .then(tell);
  }
  return ["busy"];
}

function tell() {
  post("storeChanged");
}

async function fetchEverything() {
  const { keys, values } = await transact("readonly", (store) => ({
    keys: store.getAllKeys(),
    values: store.getAll(),
  }));
  stamps = new Map();
  keys.result.forEach((key, index) => note(nameOf(String(key)), values.result[index]));
}

/** @param {string} name */
async function fetchDocument(name) {
  note(name, (await transact("readonly", (store) => store.get(keyOf(name)))).result);
}

/**
 * @param {string} name
 * @param {Bytes | undefined} content
 */
function note(name, content) {
  if (content) {
    stamps?.set(name, stampOf(content) ?? "");
    contents.set(name, content);
  } else {
    stamps?.delete(name);
    contents.delete(name);
  }
  clearTimeout(forgetting);
  forgetting = setTimeout(() => contents.clear(), KEEPING_MILLISECONDS);
}

/** @param {Bytes | undefined} content */
function stampOf(content) {
  return content && `${content.length} ${content.subarray(0, STAMPED_BYTES)}`;
}

/** @param {string} name */
function keyOf(name) {
  return name.slice(FOLDER.length, name.endsWith(FORMER_ENDING) ? -FORMER_ENDING.length : undefined);
}

/** @param {string} key */
function nameOf(key) {
  return FOLDER + key + (key.includes(".") ? "" : FORMER_ENDING);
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
export function cause(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "full" : "unavailable";
}
