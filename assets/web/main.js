// Loads the game and connects it to the page.

import { setCanGoBack, watchBack } from "./back.js";
import { bridgeTo, takingText } from "./bridge.js";
import { canvas, screen } from "./elements.js";
import * as exchange from "./exchange.js";
import { fail } from "./failure.js";
import * as frames from "./frames.js";
import { watchKeyboard } from "./keyboard.js";
import { setCanvasSize, watchPointer } from "./pointer.js";
import * as speaker from "./speaker.js";
import * as storage from "./storage.js";
import * as thinker from "./thinker.js";
import * as twins from "./twins.js";

/** What the game may call, by these names. */
const services = {
  clock: frames.clock,
  nextEvent: frames.nextEvent,
  wakeAt: takingText(frames.wakeAt),
  setCanvasSize: takingText(setCanvasSize),
  locales: () => [...navigator.languages],
  prefersReducedMotion: () => [matchMedia("(prefers-reduced-motion: reduce)").matches],
  parameter: takingText((name) => new URLSearchParams(location.search).getAll(name)),
  panicked: takingText((message) => fail("crashed", message)),
  play: speaker.play,
  hush: speaker.hush,
  setSizeLimit: takingText(exchange.setSizeLimit),
  copy: takingText(exchange.copy),
  copyLink: takingText(exchange.copyLink),
  paste: exchange.paste,
  pickFiles: exchange.pickFiles,
  download: exchange.download,
  listDocuments: storage.listDocuments,
  readDocument: takingText(storage.readDocument),
  writeDocument: takingText(storage.writeDocument),
  renameDocument: takingText(storage.renameDocument),
  removeDocument: takingText(storage.removeDocument),
  utcOffsetAt: takingText(storage.utcOffsetAt),
  announce: takingText(twins.announce),
  setLanguage: takingText(twins.setLanguage),
  setCanGoBack: takingText(setCanGoBack),
  setGadgets: takingText(twins.setGadgets),
  setTextEntries: takingText(twins.setTextEntries),
  think: thinker.think,
  stopThinking: thinker.stopThinking,
};

/**
 * gl.js is left with WebGL alone. Its sizing blurs at fractional pixel ratios, and its input knows
 * no Cmd key, keyboard layout or text field.
 */
const takenOverFromGl = {
  setup_canvas_size: frames.fitCanvas,
  dpi_scale: () => 1,
  run_animation_loop() {},
  sapp_schedule_update() {},
};

async function loadGame() {
  const response = await fetch(new URL("game.wasm", import.meta.url));
  if (!response.ok) throw new Error(`game.wasm: ${response.status}`);
  // Unlike streaming, this works on a host that does not know the type of the file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
    env: { ...importObject.env, ...takenOverFromGl },
    page: bridgeTo(services),
  });
  wasm_exports = /** @type {GameExports & WebAssembly.Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
}

async function start() {
  await loadGame();
  watchPointer();
  watchKeyboard();
  watchBack();
  speaker.watchForGestures();
  exchange.watchForGames();
  storage.watchOtherTabs();
  screen.focus();
  frames.start();

  await thinker.preloadEngine();
  // Without HTTPS or storage there is no offline copy, and the game plays all the same.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => {});
}

// A phone takes WebGL from a page in the background. Every move is saved, so a reload resumes.
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => location.reload());

// gl.js is handed this same context when it asks for one.
if (canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) {
  start().catch((error) => fail("no-game", error));
} else {
  fail("no-webgl", "no WebGL context");
}
