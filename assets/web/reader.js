// Reads files of games in Web Workers, with a program that is fetched when it is first needed.

import { text } from "./bridge.js";
import { fetchBeside } from "./fetching.js";
import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */

/** @type {Promise<{script: string, module: WebAssembly.Module}> | undefined} */
let program;
/**
 * By their tickets. A reading has no worker until the program has arrived.
 * @type {Map<string, Worker | undefined>}
 */
const readings = new Map();

/**
 * @param {Bytes} number
 * @param {Bytes[]} fields Each file's name and bytes.
 */
export function readGames(number, ...fields) {
  const ticket = text(number);
  readings.set(ticket, undefined);
  program ??= fetchProgram();
  program.then(
    ({ script, module }) => readings.has(ticket) && run(ticket, new Worker(script), module, fields),
    () => {
      program = undefined;
      finish(ticket);
    },
  );
}

/** @param {string} ticket */
export function stopReading(ticket) {
  readings.get(ticket)?.terminate();
  readings.delete(ticket);
}

async function fetchProgram() {
  const [script, binary] = await Promise.all([
    fetchBeside("worker.js"),
    fetchBeside("reader.wasm"),
  ]);
  return {
    module: await WebAssembly.compile(await binary.arrayBuffer()),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

/**
 * Only the next message shows whether a report was the last one, which holds the games.
 * @param {string} ticket
 * @param {Worker} worker
 * @param {WebAssembly.Module} module
 * @param {Bytes[]} fields
 */
function run(ticket, worker, module, fields) {
  /** @type {Bytes | undefined} */
  let latest;
  readings.set(ticket, worker);
  worker.addEventListener("error", () => finish(ticket));
  worker.addEventListener("message", ({ data }) => {
    if (latest && data) post("reading", ticket, latest);
    else if (latest) finish(ticket, latest);
    latest = data;
  });
  worker.postMessage(module);
  for (const field of [...fields, new Uint8Array()]) worker.postMessage(field, [field.buffer]);
}

/**
 * @param {string} ticket
 * @param {Bytes[]} games None if the reading has failed.
 */
function finish(ticket, ...games) {
  if (readings.has(ticket)) post("gamesRead", ticket, ...games);
  stopReading(ticket);
}
