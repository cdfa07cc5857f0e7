// The real page in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";

import { eavesdrop, listGadgets } from "./eavesdrop.js";
import { Game } from "./game.js";
import { Site } from "./site.js";

export const DESKTOP = { viewport: { width: 640, height: 512 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A name for loopback that, like an address at home, is no secure context. */
export const HOME_NETWORK = "home.test";
const USUAL = { locale: "en-GB", permissions: ["clipboard-read", "clipboard-write"] };

let browser;
after(async () => (await browser)?.close());

function launch() {
  const program = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: [
      "--autoplay-policy=document-user-activation-required",
      "--enable-unsafe-swiftshader",
      `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`,
    ],
  });
}

/**
 * Opens the page with empty storage. When `test` ends it is closed, and the test fails if the page
 * logged an error that `expectedErrors` does not match, opened an alert box, or asked for anything
 * outside its site.
 *
 * `address` follows the site's, `device` holds Playwright's context options, `prepare` runs in the
 * page before its scripts, and `sabotage` gets the Site before the page does. `url` names a server
 * of the test's own instead.
 */
export async function openPage(test, options = {}) {
  const { address = "?seed=1", device = DESKTOP, prepare, sabotage, expectedErrors } = options;
  const site = options.url ? { url: options.url, stop() {} } : await Site.start();
  sabotage?.(site);
  browser ??= launch();
  const context = await (await browser).newContext({ ...USUAL, ...device });
  context.setDefaultTimeout(120_000);
  // A new tab's blank page would run them too.
  for (const script of [eavesdrop, prepare].filter(Boolean)) {
    await context.addInitScript(`if (location.protocol.startsWith("http")) (${script})()`);
  }

  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") faults.push(`a dialog said ${dialog.message()}`);
    // A test that expects one answers it first.
    setImmediate(() => dialog.accept().catch(() => {}));
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(site.url) && !url.startsWith("blob:")) faults.push(`asked for ${url}`);
  });
  test.after(async () => {
    await context.close();
    site.stop();
    const unexpected = faults.filter((fault) => !expectedErrors?.test(fault));
    assert.deepEqual(unexpected, []);
  });
  return PageGame.open({ context, site, address, hasTouch: device.hasTouch });
}

class PageGame extends Game {
  isPage = true;
  #session;

  static async open(settings) {
    const game = Object.assign(new PageGame(), settings);
    game.page = await game.context.newPage();
    game.#session = await game.context.newCDPSession(game.page);
    await game.page.goto(game.site.url + game.address);
    return game;
  }

  /** Another tab on the same site and storage. */
  openTab(address = this.address) {
    const { context, site, hasTouch } = this;
    return PageGame.open({ context, site, address, hasTouch });
  }

  /** Playwright's own `evaluate` counts as a gesture, which would hide a fault in unlocking sound. */
  async evaluate(inPage, ...values) {
    const expression = `(${inPage})(...${JSON.stringify(values)})`;
    const call = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await this.devTools("Runtime.evaluate", call);
    assert.equal(exceptionDetails?.exception.description, undefined);
    return result.value;
  }

  gadgets() {
    return this.evaluate(listGadgets);
  }

  announcements() {
    return this.evaluate(() => window.overheard.sentences);
  }

  /** The fields of each event of this name that the page has handed to the game. */
  events(name) {
    return this.evaluate(
      (name) => window.overheard.events.filter(([it]) => it === name).map((it) => it.slice(1)),
      name,
    );
  }

  /** Calls a function of one of the page's scripts, as the game would. */
  callScript(script, name, ...values) {
    const call = async (script, name, values) =>
      (await import(new URL(script, document.scripts[0].src)))[name](...values);
    return this.evaluate(call, script, name, values);
  }

  async clickAt(x, y) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.#nextFrame();
  }

  async strike(key) {
    await this.page.keyboard.press(key);
    await this.#nextFrame();
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.#nextFrame();
  }

  peak() {
    return this.evaluate(() => window.overheard.takePeak());
  }

  async restart() {
    await this.page.reload();
    this.heardUpTo = 0;
  }

  /** Sends a command of the DevTools protocol. */
  devTools(method, parameters) {
    return this.#session.send(method, parameters);
  }

  #nextFrame() {
    return this.evaluate(() => new Promise(requestAnimationFrame));
  }
}
