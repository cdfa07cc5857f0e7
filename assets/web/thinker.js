// Runs the engine's jobs in a Web Worker. worker.js is the other side.

import { download, loadEngine, percentLoaded } from "./engine.js";
import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */
/** @import { Engine } from "./engine.js" */

/** @type {Worker | undefined} */
let worker;
/** @type {{ticket: Bytes, isStarted: boolean} | undefined} */
let running;

/** A failure here is left for the first job to meet again and report. */
export function preloadEngine() {
  download.addEventListener("progress", tellProgress);
  loadEngine().catch(() => {});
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
  tellProgress();
}

/** A thinking worker hears no messages, so it is ended and the next job gets a new one. */
export function stopThinking() {
  if (running?.isStarted) dismissWorker();
  running = undefined;
}

function tellProgress() {
  const percent = percentLoaded();
  if (running && percent !== undefined) post("engineLoading", percent);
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
