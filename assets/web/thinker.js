// Runs the engine's jobs in a Web Worker. worker.js is the other side.

import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */
/** @typedef {{script: string, module: WebAssembly.Module}} Engine */

/** @type {Promise<Engine> | undefined} */
let engine;
/** @type {Worker | undefined} */
let worker;
/** @type {{ticket: Bytes, isStarted: boolean} | undefined} */
let running;

/** A failure here is left for the first job to meet again and report. */
export function preloadEngine() {
  return loadEngine().catch(() => {});
}

/**
 * @param {Bytes} ticket
 * @param {Bytes} job
 */
export function think(ticket, job) {
  stopThinking();
  const task = { ticket, isStarted: false };
  running = task;
  loadEngine()
    .then((loaded) => {
      if (running !== task) return;
      task.isStarted = true;
      worker ??= spawn(loaded);
      worker.postMessage(job);
    })
    .catch(() => running === task && giveUp());
}

/** A thinking worker hears no messages, so it is ended and the next job gets a new one. */
export function stopThinking() {
  if (running?.isStarted) dismissWorker();
  running = undefined;
}

function loadEngine() {
  engine ??= fetchEngine().catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

/** The script is kept in memory too, because an update may remove it from under an open page. */
async function fetchEngine() {
  const [script, binary] = await Promise.all(["worker.js", "engine.wasm"].map(fetchBeside));
  return {
    module: await WebAssembly.compile(binary),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

/** @param {string} name */
async function fetchBeside(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {Engine} loaded */
function spawn({ script, module }) {
  const spawned = new Worker(script);
  spawned.addEventListener("message", ({ data }) => {
    if (spawned !== worker || !running) return;
    if (data === null) running = undefined;
    else post("report", running.ticket, data);
  });
  spawned.addEventListener("error", () => spawned === worker && giveUp());
  spawned.postMessage(module);
  return spawned;
}

function giveUp() {
  dismissWorker();
  running = undefined;
  post("noEngine");
}

function dismissWorker() {
  worker?.terminate();
  worker = undefined;
}
