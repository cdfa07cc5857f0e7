// Loads the game and connects it to the page.

import { setCanGoBack, watchBack } from "./back.js";
import { bridgeTo, takingText } from "./bridge.js";
import { tellOfBrowser } from "./browser.js";
import { canvas, element, screen, setCanvasSize } from "./elements.js";
import { download } from "./engine.js";
import * as exchange from "./exchange.js";
import { fail } from "./failure.js";
import * as frames from "./frames.js";
import { watchKeyboard } from "./keyboard.js";
import { guardClosing, watchLeaving } from "./leaving.js";
import * as network from "./network.js";
import * as packs from "./packs.js";
import * as music from "./music.js";
import { pngFile } from "./png-file.js";
import { watchPointer } from "./pointer.js";
import * as library from "./library-storage.js";
import * as reader from "./reader.js";
import * as speaker from "./speaker.js";
import * as storage from "./storage.js";
import * as thinker from "./thinker.js";
import * as accessibility from "./accessibility.js";

/** What the game may call, by these names. */
const services = {
  clock: frames.clock,
  device: frames.device,
  nextEvent: frames.nextEvent,
  wakeAt: takingText(frames.wakeAt),
  toggleFullScreen: frames.toggleFullScreen,
  setCanvasSize: takingText(setCanvasSize),
  locales: () => [...navigator.languages],
  prefersReducedMotion: () => [matchMedia("(prefers-reduced-motion: reduce)").matches],
  parameter: takingText((name) => new URLSearchParams(location.search).getAll(name)),
  panicked: takingText((message) => fail("crashed", message)),
  play: speaker.play,
  hush: speaker.hush,
  beginTune: takingText(music.beginTune),
  extendTune: music.extendTune,
  setMusicLevel: music.setMusicLevel,
  stopTune: music.stopTune,
  switchSound: takingText(speaker.switchSound),
  setPacks: takingText(packs.setPacks),
  setSizeLimit: takingText(exchange.setSizeLimit),
  copy: takingText(exchange.copy),
  copyLink: takingText(exchange.copyLink),
  copyPicture: exchange.copyPicture,
  shareLink: takingText(exchange.shareLink),
  forgetLink: exchange.forgetLink,
  bookmark: takingText(exchange.bookmark),
  connect: takingText(network.connect),
  send: takingText(network.send),
  disconnect: network.disconnect,
  paste: exchange.paste,
  pickFiles: exchange.pickFiles,
  download: exchange.download,
  pngFile,
  guardClosing: takingText(guardClosing),
  keepStorage: storage.keepStorage,
  listDocuments: storage.listDocuments,
  readDocument: takingText(storage.readDocument),
  writeDocument: storage.writeDocument,
  renameDocument: takingText(storage.renameDocument),
  removeDocument: takingText(storage.removeDocument),
  utcOffsetAt: takingText(storage.utcOffsetAt),
  listLibrary: library.list,
  libraryStamp: takingText(library.stamp),
  announce: takingText(accessibility.announce),
  setLanguage: takingText(accessibility.setLanguage),
  setCanGoBack: takingText(setCanGoBack),
  setGadgets: takingText(accessibility.setGadgets),
  setTextEntries: takingText(accessibility.setTextEntries),
  showSelectable: takingText(accessibility.showSelectable),
  hideSelectable: accessibility.hideSelectable,
  think: thinker.think,
  stopThinking: thinker.stopThinking,
  readGames: reader.readGames,
  stopReading: takingText(reader.stopReading),
};

/**
 * gl.js is left with WebGL alone. Its sizing blurs at fractional pixel ratios, and its listeners
 * know no Cmd key, keyboard layout or text field, so ours feed macroquad instead.
 */
const takenOverFromGl = {
  setup_canvas_size: frames.fitCanvas,
  dpi_scale: () => 1,
  run_animation_loop() {},
  sapp_schedule_update: frames.schedule,
  sapp_set_cursor_grab() {},
  // macroquad counts through every sixtieth of a second, so its clock must never jump.
  now: () => (performance.timeOrigin + performance.now()) / 1000,
};

async function loadGame() {
  // Only a request of this kind is matched with the page's preload by Safari too.
  const response = await fetch(new URL("game.wasm", import.meta.url), {
    mode: "no-cors",
    credentials: "include",
  });
  if (!response.ok) throw new Error(`game.wasm: ${response.status}`);
  // Unlike streaming, this works on a host that does not know the type of the file.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
    env: { ...importObject.env, ...takenOverFromGl },
    page: bridgeTo(services),
    // Binaryen has used either name.
    placeholder: packs.placeholders,
    "placeholder.deferred": packs.placeholders,
  });
  wasm_exports = /** @type {GameExports & WebAssembly.Exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
}

async function start() {
  await loadGame();
  await packs.loadLanguage();
  watchPointer();
  watchKeyboard();
  watchBack();
  watchLeaving();
  speaker.watchForGestures();
  tellOfBrowser();
  network.introduce();
  exchange.watchForGames();
  storage.watchOtherTabs();
  screen.focus();
  frames.start();
  element("loading").remove();
  packs.loadRest();

  // The offline copy comes second, since it needs the engine too.
  download.addEventListener("done", keepOfflineCopy);
  thinker.preloadEngine();
}

/** Without HTTPS or storage there is none, and the game plays all the same. */
function keepOfflineCopy() {
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .catch(() => {});
}

/**
 * gl.js opens an alert box if there are no depth textures, which the game never uses.
 * @param {WebGLRenderingContext} context
 */
function feignDepthTextures(context) {
  const real = context.getExtension.bind(context);
  /** @param {string} name */
  const getExtension = (name) => (name === "WEBGL_depth_texture" ? {} : real(name));
  Object.assign(context, { getExtension });
}

// A phone takes WebGL from a page in the background. Every move is saved, so a reload resumes.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  fail("lost-webgl", "the WebGL context was lost");
});
canvas.addEventListener("webglcontextrestored", () => location.reload());

// gl.js is handed this same context when it asks for one.
const webgl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
if (webgl) {
  feignDepthTextures(webgl);
  start().catch((error) => fail("no-game", error));
} else {
  fail("no-webgl", "no WebGL context");
}
