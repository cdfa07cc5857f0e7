// The real page in a browser that speaks WebDriver, on an X server of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { eavesdrop, listGadgets } from "./eavesdrop.js";
import { Game, until } from "./game.js";
import { Site } from "./site.js";
import { XServer } from "./x-server.js";

/**
 * Starts `driver` and has it open the page. When `test` ends both are closed, and the test fails if
 * the page threw an error. An alert box fails the next command.
 */
export async function openInDriver(test, driver, capabilities) {
  const folder = mkdtempSync(join(tmpdir(), "giga-reversi-"));
  const [site, port] = [await Site.start(), await freePort()];
  addScript(site, `(${eavesdrop})(); (${noteErrors})();`);
  const server = new XServer(folder);
  const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: await server.ready() };
  const child = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  const game = new DrivenGame(`http://127.0.0.1:${port}`, site);
  test.after(async () => {
    const errors = await game.evaluate(() => window.errors).catch((error) => [error]);
    await game.send("DELETE", "").catch(() => {});
    child.kill();
    await server.stop();
    site.stop();
    rmSync(folder, { recursive: true, maxRetries: 5 });
    assert.deepEqual(errors, []);
  });

  await until(() => game.send("GET", "/status").catch(() => false));
  const session = await game.send("POST", "/session", {
    capabilities: { alwaysMatch: capabilities },
  });
  test.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
  game.address += `/session/${session.sessionId}`;
  await game.send("POST", "/window/rect", { width: 700, height: 640 });
  await game.send("POST", "/url", { url: `${site.url}?seed=1&lang=en` });
  return game;
}

class DrivenGame extends Game {
  isPage = true;

  constructor(address, site) {
    super();
    this.address = address;
    this.site = site;
  }

  async send(method, path, parameters) {
    const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(parameters)];
    const response = await fetch(this.address + path, { method, headers, body });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  }

  evaluate(inPage) {
    return this.send("POST", "/execute/sync", { script: `return (${inPage})()`, args: [] });
  }

  gadgets() {
    return this.evaluate(listGadgets);
  }

  announcements() {
    return this.evaluate(() => window.overheard.sentences);
  }

  clickAt(x, y) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async restart() {
    await this.send("POST", "/refresh", {});
    this.heardUpTo = 0;
  }
}

/** WebDriver cannot run a script before the page's own, so the site serves it. */
function addScript(site, source) {
  const { read } = site;
  site.read = async (path) => {
    if (path === "added.js") return source;
    if (path !== "index.html") return read(path);
    return String(await read(path)).replace("</title>", '$&<script src="added.js"></script>');
  };
}

function noteErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
