// Plays the game's tunes. Each is performed into one buffer, a slice at a time and between frames,
// and then loops without the game's help.

import { audioContext } from "./speaker.js";

/** @import { Bytes } from "./bridge.js" */

const SAMPLE_RATE = 44100;
/** A tune that is cut off fades at this pace, or it would click. */
const CUTTING = 0.006;
/** A glide is over after so many times its pace. */
const SETTLED = 7;

/** @type {{buffer: AudioBuffer, filled: number} | undefined} */
let coming;
/** @type {{source: AudioBufferSourceNode, volume: AudioParam} | undefined} */
let playing;
let wish = { level: 0, restsAt: 0, pace: 0, fading: 0 };
let timer = 0;

/**
 * @param {string} frames
 * @param {string} loops "true" if it does.
 */
export function beginTune(frames, loops) {
  stopTune();
  const goOn = () => {
    const size = { length: Number(frames), numberOfChannels: 2, sampleRate: SAMPLE_RATE };
    coming ??= { buffer: new AudioBuffer(size), filled: 0 };
    if (wasm_exports.perform_slice()) timer = setTimeout(goOn);
    else start(coming.buffer, loops === "true");
  };
  timer = setTimeout(goOn);
}

/** @param {Bytes[]} sides Left and right, as 32-bit floats. */
export function extendTune(...sides) {
  if (!coming) return;
  const { buffer, filled } = coming;
  sides.forEach((side, index) => buffer.copyToChannel(floats(side), index, filled));
  coming.filled += floats(sides[0]).length;
}

/** @param {Bytes} numbers As 32-bit floats. */
export function setMusicLevel(numbers) {
  const [level, restsAfter, falling, rising, fading] = floats(numbers);
  const restsAt = performance.now() / 1000 + restsAfter;
  wish = { level, restsAt, pace: level < wish.level ? falling : rising, fading };
  glide();
}

export function stopTune() {
  clearTimeout(timer);
  if (playing) fadeOut(playing, 0, CUTTING);
  coming = playing = undefined;
}

/**
 * @param {AudioBuffer} buffer
 * @param {boolean} loop
 */
function start(buffer, loop) {
  coming = undefined;
  const context = audioContext();
  // A sting that waited behind a lock would come at the wrong moment.
  if (!context || (!loop && context.state !== "running")) return;
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const fader = new GainNode(context, { gain: wish.level });
  source.connect(fader).connect(context.destination);
  source.addEventListener("ended", () => {
    fader.disconnect();
    if (playing?.source === source) playing = undefined;
  });
  source.start();
  playing = { source, volume: fader.gain };
  glide();
}

/** Sets out the whole way: to the level, and into the rest. */
function glide() {
  if (!playing) return;
  const now = playing.source.context.currentTime;
  playing.volume.cancelScheduledValues(now).setTargetAtTime(wish.level, now, wish.pace);
  fadeOut(playing, Math.max(0, wish.restsAt - performance.now() / 1000), wish.fading);
}

/**
 * @param {{source: AudioBufferSourceNode, volume: AudioParam}} tune
 * @param {number} after Seconds.
 * @param {number} pace
 */
function fadeOut({ source, volume }, after, pace) {
  const at = source.context.currentTime + after;
  volume.setTargetAtTime(0, at, pace);
  source.stop(at + SETTLED * pace);
}

/** @param {Bytes} bytes */
const floats = (bytes) => new Float32Array(bytes.buffer);
