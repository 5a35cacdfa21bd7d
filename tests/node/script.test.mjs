import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { FIGURE_LIMIT } from "../../scripts/build/bundles.mjs";
import { pack } from "../../scripts/build/pack.mjs";

test("the figure's script is within its size limit", () => {
  const size = gzipSync(readFileSync("dist/queens-palace.js")).length;
  assert.ok(size <= FIGURE_LIMIT, `${size} bytes`);
});

test("a packed wasm module unpacks to the same bytes", async () => {
  const options = { entryPoints: ["www/packing/unpack.ts"], bundle: true, format: "esm" };
  const [{ text }] = buildSync({ ...options, write: false }).outputFiles;
  const { unpack } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const wasm = readFileSync("www/generated/figure/optimised.wasm");
  assert.ok(wasm.equals(unpack(pack(wasm))));
});
