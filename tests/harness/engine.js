// Runs the engine's wasm without a browser: `node engine.js ENGINE.wasm < JOBS`.
// Each line of input is a job in RON, and each line of output a report.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

let job = Buffer.alloc(0);
const host = {
  milliseconds: () => performance.now(),
  read_job: (address) => new Uint8Array(engine.memory.buffer).set(job, address),
  send_report(address, length) {
    const report = Buffer.from(engine.memory.buffer, address, length).toString();
    console.log(report.replace(/\s/g, ""));
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
const engine = instance.exports;

engine.main();
for await (const line of createInterface({ input: process.stdin })) {
  job = Buffer.from(line);
  engine.think(job.length);
}
