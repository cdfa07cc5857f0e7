// Plays the game's samples. A browser allows sound only after a gesture of the player's.

import { text } from "./bridge.js";
import { post } from "./frames.js";

/** @import { Bytes } from "./bridge.js" */

const SAMPLE_RATE = 44100;
/** A sound cut off in mid-wave would click. */
const FADE_SECONDS = 0.02;

/** @type {AudioContext | undefined} */
let context;
/** @type {Set<{channel: string, source: AudioBufferSourceNode, volume: AudioParam}>} */
const playing = new Set();
let isBroken = false;
let hasComplained = false;

/** Every gesture unlocks, since a phone locks the sound again after a call or a sleep. */
export function watchForGestures() {
  for (const gesture of ["mousedown", "touchend", "keydown", "click"]) {
    addEventListener(gesture, unlock, { capture: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden || resume());
}

/**
 * @param {Bytes} channel
 * @param {Bytes} bytes Mono samples as 32-bit floats.
 * @param {Bytes} balance The factors for left and right, likewise.
 */
export function play(channel, bytes, balance) {
  // Effects overlap, but must not pile up behind a lock and then burst out together.
  if (text(channel) === "voice" || context?.state !== "running") hush(channel);
  if (isBroken) complain();
  if (isBroken || !context || bytes.length === 0) return;
  const samples = new Float32Array(bytes.buffer);
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const fader = new GainNode(context);
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  for (const [side, gain] of new Float32Array(balance.buffer).entries()) {
    fader.connect(new GainNode(context, { gain })).connect(sides, 0, side);
  }
  source.connect(fader);
  sides.connect(context.destination);
  const sound = { channel: text(channel), source, volume: fader.gain };
  playing.add(sound);
  source.addEventListener("ended", () => {
    playing.delete(sound);
    sides.disconnect();
  });
  source.start();
}

/** @param {Bytes} channel */
export function hush(channel) {
  for (const sound of playing) {
    if (sound.channel !== text(channel)) continue;
    playing.delete(sound);
    const now = sound.source.context.currentTime;
    sound.volume.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
    sound.source.stop(now + FADE_SECONDS);
  }
}

/**
 * An iPhone's silent switch mutes a page unless that plays "playback", which also pauses the
 * player's own music. So the game asks for it only while its own switch is on.
 * @param {string} answer "true" for on.
 */
export function switchSound(answer) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = answer === "true" ? "playback" : "ambient";
  hasComplained = false;
}

/** There is none before the first gesture, or after the device was lost. */
export function audioContext() {
  return isBroken ? undefined : context;
}

function unlock() {
  // Escape and a few other keys do not count as gestures.
  if (navigator.userActivation?.isActive === false) return;
  try {
    if (!context || context.state === "closed") open();
    resume();
  } catch {
    isBroken = true;
  }
}

function open() {
  context = new AudioContext();
  isBroken = false;
  playing.clear();
  context.addEventListener("error", loseDevice);
}

/** During a call a phone refuses, and the next gesture tries again. */
function resume() {
  if (context?.state !== "running") context?.resume().catch(() => {});
}

/** The next gesture looks for another. */
function loseDevice() {
  isBroken = true;
  if (playing.size > 0) complain();
  context?.close().catch(() => {});
}

function complain() {
  if (!hasComplained) post("noSound");
  hasComplained = true;
}
