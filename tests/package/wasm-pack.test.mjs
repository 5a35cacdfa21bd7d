import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import { serve } from "../../scripts/serve.mjs";
import { unoptimised } from "../../scripts/setup/rust.mjs";
import { lacks, locate } from "../../scripts/setup/system.mjs";
import { root } from "../../scripts/shell.mjs";
import { Consumer, inChromium } from "./support.mjs";

const EXPORTS = [
  "GuardSearch",
  "bfs",
  "checkGuards",
  "countSuperqueens",
  "distances",
  "formatBoard",
  "importBoards",
  "parseBoard",
  "parseBoards",
  "placeGuards",
  "superqueens",
];

test("plain wasm-pack build", { skip: lacks("WASM_PACK") }, async (t) => {
  const consumer = new Consumer(t);
  const pkg = join(consumer.folder, "pkg");
  const build = ["build", "--target", "web", "--dev", "--mode=no-install", `--out-dir=${pkg}`];
  consumer.run(locate("WASM_PACK"), build, { cwd: root, env: unoptimised });
  const packed = await import(pathToFileURL(join(pkg, "queens_palace.js")));

  await t.test("exports the public functions alone", () => {
    // wasm-bindgen adds these, the last only to a debug build.
    const own = Object.keys(packed).filter(
      (name) => !["default", "initSync", "__wasm"].includes(name),
    );
    assert.deepEqual(own, EXPORTS);
  });

  await t.test("has types", () => {
    consumer.write(
      "solve.ts",
      `import { bfs, checkGuards, importBoards, placeGuards } from "./pkg/queens_palace.js";
      const [board] = importBoards("S.F", { legend: "S=start" }).boards;
      const [row, col]: [number, number] = placeGuards(board, { work: 1 }).rooms[0].guards[0];
      checkGuards(board, [[row, col]]).valid satisfies boolean;
      // @ts-expect-error
      bfs(board, { piece: "pawn" });
      // @ts-expect-error
      bfs(board).path satisfies string[];`,
    );
    consumer.checkTypes(["solve.ts"], { module: "preserve", lib: ["esnext", "dom"] });
  });

  await t.test("publishes no type of the figure", () => {
    assert.doesNotMatch(
      readFileSync(join(pkg, "queens_palace.d.ts"), "utf8"),
      /\b(Document|Frame|Case)\b|```/,
    );
  });
  await t.test("runs the README's page", { skip: lacks("CHROMIUM") }, async (t) => {
    const blocks = markdownIt().parse(readFileSync(join(root, "README.md"), "utf8"), {});
    const example = blocks.find(({ info, content }) => info === "html" && content.includes("pkg/"));
    consumer.write("index.html", example.content);
    const server = await serve(consumer.folder);
    t.after(server.close);
    await inChromium(server.url, (page) =>
      page.waitForFunction(() => document.title === "3 moves, 2 guards"),
    );
  });
});
