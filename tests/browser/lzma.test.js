// The page's unpacker, against xz.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const source = readFileSync(new URL("../../assets/web/lzma.js", import.meta.url));
const { unpack } = await import(`data:text/javascript;base64,${source.toString("base64")}`);

const noise = createHash("shake256", { outputLength: 70_000 }).update("seed").digest();
const pack = (input, settings) =>
  execFileSync("xz", ["--format=lzma", `--lzma1=preset=1,${settings}`], { input });

test("text, noise, runs and far repeats come back whole, with any settings", () => {
  const inputs = [Buffer.alloc(0), source, Buffer.alloc(5000), Buffer.concat([noise, source, noise])];
  for (const settings of ["lc=3,lp=0,pb=0", "lc=0,lp=2,pb=4", "lc=4,pb=2,mode=normal"]) {
    for (const input of inputs) {
      assert.ok(input.equals(unpack(pack(input, settings), input.length)), settings);
    }
  }
});

test("a file that is cut off or too short is refused", () => {
  const packed = pack(source, "pb=0");
  assert.throws(() => unpack(packed.subarray(0, 500), source.length), /cut off/);
  assert.throws(() => unpack(packed, source.length + 1000), /damaged/);
});
