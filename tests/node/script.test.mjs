import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { isDraft } from "../../scripts/build/wasm.mjs";

const read = (file) => readFileSync(`dist/${file}`, "utf8");

test("the figure's script is at most 300 kB gzip", { skip: isDraft && "a draft is large" }, () => {
  const size = gzipSync(read("queens-palace.js")).length;
  assert.ok(size <= 300_000, `${size} bytes`);
});

test("the playground's wasm is in its script, and in none of its parts", () => {
  const modulesIn = (file) => read(file).match(/H4sI[\w+/]{50000}/g)?.length ?? 0;
  assert.equal(modulesIn("playground.js"), 1);
  for (const file of readdirSync("dist/parts")) {
    assert.equal(modulesIn(`parts/${file}`), file.startsWith("tools") ? 1 : 0, file);
  }
});
