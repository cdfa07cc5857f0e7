// An X server for one test, with what xdotool cannot do: see the screen, and work a close box.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Byte offsets in the header of an XWD file. */
const XWD = { headerSize: 0, bytesPerLine: 48, colours: 76 };
const XWD_COLOUR_BYTES = 12;
const INTERN_ATOM = 16;
const SEND_EVENT = 25;
const CLIENT_MESSAGE = 33;

export class XServer {
  /** Keeps its picture in `folder`. */
  constructor(folder) {
    this.folder = folder;
    const flags = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-nocursor"];
    this.process = spawn("Xvfb", [...flags, "-screen", "0", "1280x1024x24", "-fbdir", folder]);
  }

  /** Resolves to the value for `DISPLAY`. */
  async ready() {
    [this.number] = await once(createInterface(this.process.stdout), "line");
    return this.display;
  }

  get display() {
    return `:${this.number}`;
  }

  async stop() {
    this.process.kill();
    await once(this.process, "close");
  }

  /** The top left of the screen, as rows of 0xRRGGBB. */
  picture({ width, height }) {
    const file = readFileSync(join(this.folder, "Xvfb_screen0"));
    const field = (name) => file.readUInt32BE(XWD[name]);
    const start = field("headerSize") + field("colours") * XWD_COLOUR_BYTES;
    return Array.from({ length: height }, (_, y) => {
      const row = start + y * field("bytesPerLine");
      return Array.from({ length: width }, (_, x) => file.readUIntLE(row + 4 * x, 3));
    });
  }

  /** Sends `window` what a window manager does for a click on its close box. */
  async askToClose(window) {
    const socket = connect(`/tmp/.X11-unix/X${this.number}`);
    const receive = async (bytes) => {
      for (;;) {
        const data = socket.read(bytes);
        if (data) return data;
        await once(socket, "readable");
      }
    };
    const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
    const request = (code, body) =>
      socket.write(Buffer.concat([words(code | ((1 + body.length / 4) << 16)), body]));
    const atom = async (name) => {
      const padded = name.padEnd(4 * Math.ceil(name.length / 4));
      request(INTERN_ATOM, Buffer.concat([words(name.length), Buffer.from(padded)]));
      return (await receive(32)).readUInt32LE(8);
    };

    // Little-endian, version 11, no authorisation.
    socket.write(words("l".charCodeAt(0) | (11 << 16), 0, 0));
    await receive(4 * (await receive(8)).readUInt16LE(6));
    const [type, close] = [await atom("WM_PROTOCOLS"), await atom("WM_DELETE_WINDOW")];
    const event = [CLIENT_MESSAGE | (32 << 8), window, type, close, 0, 0, 0, 0];
    request(SEND_EVENT, words(window, 0, ...event));
    // Its answer shows that the server has dealt with the event.
    await atom("WM_PROTOCOLS");
    socket.destroy();
  }
}
