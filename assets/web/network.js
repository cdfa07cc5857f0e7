// The WebSocket of a live game.

import { frameNow, post } from "./frames.js";

/** Longer than the game pauses before it dials again, for which a hidden page needs a frame. */
const REDIAL_MS = 4500;

/** @type {WebSocket | undefined} */
let socket;

/** Tells the game where it is, and gives it randomness for its secrets. */
export function introduce() {
  post("entropy", crypto.getRandomValues(new Uint8Array(32)));
  post("site", new URL(".", location.href).href);
}

/** @param {string} address */
export function connect(address) {
  disconnect();
  const opened = (socket = new WebSocket(address));
  /** @param {[string, ...string[]]} event */
  const tell = (...event) => {
    if (socket !== opened) return;
    post(...event);
    // A hidden page gets no animation frames, and has to save and sound a move all the same.
    if (document.hidden) frameNow();
  };
  opened.onopen = () => tell("socketOpened");
  opened.onmessage = ({ data }) => tell("socketHeard", String(data));
  opened.onclose = () => {
    tell("socketClosed");
    setTimeout(() => document.hidden && frameNow(), REDIAL_MS);
  };
}

/** @param {string} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

export function disconnect() {
  socket?.close();
  socket = undefined;
}
