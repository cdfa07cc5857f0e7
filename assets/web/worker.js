// Runs the engine or a reader of games. The first message is its compiled module and each later one
// a job, which is answered by its reports and then `null`. src/platform/worker.rs is the other side.

/** @typedef {{memory: WebAssembly.Memory, main(): void, think(length: number): void}} Engine */

/** @type {Engine} */
let engine;
let job = new Uint8Array();

const host = {
  milliseconds: () => performance.now(),
  /** @param {number} address */
  read_job(address) {
    new Uint8Array(engine.memory.buffer).set(job, address);
  },
  /**
   * @param {number} address
   * @param {number} length
   */
  send_report(address, length) {
    postMessage(new Uint8Array(engine.memory.buffer, address, length).slice());
  },
};

addEventListener("message", ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    engine = /** @type {Engine} */ (new WebAssembly.Instance(data, { host }).exports);
    engine.main();
  } else {
    job = data;
    engine.think(job.length);
    postMessage(null);
  }
});
