// A sound card made of an ALSA configuration and a pipe, which is read at the speed of sound.

import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TICK_MS = 50;
/** Stereo at 44,100 Hz. */
const SAMPLES_PER_TICK = (2 * 44100 * TICK_MS) / 1000;

export class SoundCard {
  #device;
  #peak = 0;
  #pipe;
  #timer;

  /** Without `isPresent` the configuration names no device at all. */
  constructor(folder, isPresent) {
    const path = join(folder, "sound");
    this.#device = `pcm.default { type file slave.pcm { type null } file "${path}" format raw }`;
    this.configuration = join(folder, "alsa.conf");
    writeFileSync(this.configuration, isPresent ? this.#device : "");
    execFileSync("mkfifo", [path]);
    this.#pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    this.#timer = setInterval(() => this.#listen(), TICK_MS);
  }

  plugIn() {
    // ALSA reads its configuration again only if that is another file, or a second younger.
    writeFileSync(`${this.configuration}.new`, this.#device);
    renameSync(`${this.configuration}.new`, this.configuration);
  }

  takePeak() {
    const peak = this.#peak;
    this.#peak = 0;
    return peak;
  }

  remove() {
    clearInterval(this.#timer);
    closeSync(this.#pipe);
  }

  #listen() {
    const samples = new Float32Array(SAMPLES_PER_TICK);
    try {
      readSync(this.#pipe, samples);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
    this.#peak = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), this.#peak);
  }
}
