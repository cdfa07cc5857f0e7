// Downloads the engine, for as long as its bytes keep coming.

import { element } from "./elements.js";

/** @typedef {{script: string, module: WebAssembly.Module}} Engine */

/** A download that brings nothing for this long has stalled. */
const STALL_MS = 8000;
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

/**
 * @param {string} name
 * @param {(bytes: number) => void} [tell] Hears how many have arrived.
 */
async function fetchBeside(name, tell) {
  const controller = new AbortController();
  const startWatchdog = () => setTimeout(() => controller.abort(), STALL_MS);
  let watchdog = startWatchdog();
  try {
    const response = await fetch(new URL(name, import.meta.url), { signal: controller.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let bytes = 0; ; ) {
      clearTimeout(watchdog);
      watchdog = startWatchdog();
      const { done, value } = await reader.read();
      if (done) return new Blob(parts);
      parts.push(value);
      tell?.((bytes += value.length));
    }
  } finally {
    clearTimeout(watchdog);
  }
}
