// Downloads the engine.

import { element } from "./elements.js";
import { fetchBeside } from "./fetching.js";

/** @typedef {{script: string, module: WebAssembly.Module}} Engine */

/** A host that compresses does not tell this, so build.sh writes it in the page. */
const ENGINE_BYTES = Number(element("screen").dataset.engineBytes);

/** Tells of each "progress", and that the download is "done". */
export const download = new EventTarget();

/** @type {Promise<Engine> | undefined} */
let engine;
let percent = 0;

/** How much has arrived, unless that is all. */
export const percentLoaded = () => (percent < 100 ? percent : undefined);

/** After a failure, the next call tries again. */
export function loadEngine() {
  engine ??= fetchEngine().catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

/** The script is kept in memory too, because an update may remove it from under an open page. */
async function fetchEngine() {
  percent = 0;
  const script = await fetchBeside("worker.js");
  const binary = await fetchBeside("engine.wasm", noteProgress);
  download.dispatchEvent(new Event("done"));
  return {
    module: await WebAssembly.compile(await binary.arrayBuffer()),
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

/** @param {number} bytes */
function noteProgress(bytes) {
  const before = percent;
  percent = Math.floor((100 * bytes) / ENGINE_BYTES);
  if (percent !== before) download.dispatchEvent(new Event("progress"));
}
