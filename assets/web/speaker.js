// Plays the game's samples. A browser allows sound only after a gesture of the player's.

import { text } from "./bridge.js";
import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */

const SAMPLE_RATE = 44100;
/** A sound cut off in mid-wave would click. */
const FADE_SECONDS = 0.02;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, {source: AudioBufferSourceNode, volume: AudioParam}>} */
const playing = new Map();
let isBroken = false;
let hasComplained = false;

/** Every gesture unlocks, since a phone locks the sound again after a call or a sleep. */
export function watchForGestures() {
  for (const gesture of ["mousedown", "touchend", "keydown", "click"]) {
    addEventListener(gesture, unlock, { capture: true });
  }
}

/**
 * @param {Bytes} channel
 * @param {Bytes} bytes Mono samples as 32-bit floats.
 */
export function play(channel, bytes) {
  hush(channel);
  if (isBroken) complain();
  if (isBroken || !context || bytes.length === 0) return;
  const samples = new Float32Array(bytes.buffer);
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const fader = new GainNode(context);
  source.connect(fader).connect(context.destination);
  source.addEventListener("ended", () => fader.disconnect());
  source.start();
  playing.set(text(channel), { source, volume: fader.gain });
}

/** @param {Bytes} channel */
export function hush(channel) {
  const sound = playing.get(text(channel));
  if (!sound) return;
  playing.delete(text(channel));
  const now = sound.source.context.currentTime;
  sound.volume.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
  sound.source.stop(now + FADE_SECONDS);
}

function unlock() {
  // Escape and a few other keys do not count as gestures.
  if (isBroken || navigator.userActivation?.isActive === false) return;
  try {
    context ??= open();
    if (context.state !== "running") context.resume().catch(giveUp);
  } catch {
    giveUp();
  }
}

function open() {
  const opened = new AudioContext();
  opened.addEventListener("error", giveUp);
  return opened;
}

function giveUp() {
  isBroken = true;
  if (playing.size > 0) complain();
}

function complain() {
  if (!hasComplained) post("noSound");
  hasComplained = true;
}
