// Serves dist/ on loopback, below a sub-path, as a plain static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { Readable } from "node:stream";

const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/where/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export class Site {
  /** Every file that was asked for, in order. */
  requests = [];
  /** Gives a file as bytes or a stream, or throws. A test may replace it to break or change the site. */
  read = (path) => readFile(new URL(path, DIST));
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.url = `http://127.0.0.1:${site.#server.address().port}${SUB_PATH}`;
    return site;
  }

  /** Answers "not found" for matching files until the returned function is called. */
  lose(pattern) {
    const { read } = this;
    this.read = (path) => (pattern.test(path) ? Promise.reject(new Error("lost")) : read(path));
    return () => (this.read = read);
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    try {
      if (!pathname.startsWith(SUB_PATH)) throw new Error("outside the site");
      const path = pathname.slice(SUB_PATH.length) || "index.html";
      this.requests.push(path);
      const file = await this.read(path);
      response.writeHead(200, { "content-type": TYPES[extname(path)] });
      if (file instanceof Readable) file.pipe(response);
      else response.end(file);
    } catch {
      response.writeHead(404).end();
    }
  }
}
