import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { lacks } from "../../scripts/setup/system.mjs";
import { output, root, which } from "../../scripts/shell.mjs";
import { examples } from "../browser/support/manual.mjs";
import { Consumer, cargoCache, inChromium } from "./support.mjs";

const install = ["install", "--no-audit", "--no-fund", "--prefer-offline"];
const solving = `
  import { bfs, init, parseBoard, placeGuards } from "queens-palace/solver";
  await init();
  const board = parseBoard("S..X/...F");
  console.log(bfs(board).moves, placeGuards(board).count);`;

function newProject(t) {
  const consumer = new Consumer(t);
  consumer.write("package.json", '{ "private": true, "type": "module" }');
  return consumer;
}

function checkSolver(consumer, env) {
  consumer.write("solve.js", solving);
  assert.equal(consumer.run(process.execPath, ["solve.js"], { env }), "2 2");
}

/** Runs the manual's example through a bundler, and a fence beside it. */
async function checkFigure(consumer) {
  consumer.write("figure.ts", examples("A bundler").ts);
  const entryPoints = ["figure.ts"];
  await build({ absWorkingDir: consumer.folder, entryPoints, bundle: true, outfile: "bundle.js" });
  consumer.write(
    "index.html",
    '<pre><code class="language-queens-palace">S.F</code></pre><script src="bundle.js"></script>',
  );
  await inChromium(pathToFileURL(join(consumer.folder, "index.html")).href, async (page) => {
    await page.waitForFunction(() => document.title === "2 moves");
    await page.getByText("1 move", { exact: true }).waitFor();
  });
}

function checkTypes(consumer, module, moduleResolution) {
  consumer.write("figure.ts", examples("A bundler").ts);
  consumer.write(
    "solve.ts",
    `${solving}
    // These would be accepted if a broken import had turned the types into any.
    // @ts-expect-error
    bfs(board, { piece: "pawn" });
    // @ts-expect-error
    board.start = "here";
    // @ts-expect-error
    document.createElement("queens-palace").guard = "pawn";`,
  );
  consumer.write(
    "server.cts",
    `import type { Result } from "queens-palace";
    // @ts-expect-error
    export const count: Result["count"] = "many";`,
  );
  consumer.checkTypes(["figure.ts", "solve.ts", "server.cts"], { module, moduleResolution });
}

test("the packed package, with no Rust on PATH", async (t) => {
  const consumer = newProject(t);
  const pack = ["pack", "--json", "--ignore-scripts", "--pack-destination", consumer.folder];
  // npm 12 prints an object where earlier ones print an array.
  const [{ filename }] = Object.values(JSON.parse(consumer.run("npm", pack, { cwd: root })));
  const env = { PATH: join(consumer.folder, "bin") };
  mkdirSync(env.PATH);
  for (const name of ["node", "npm", "sh"]) symlinkSync(which(name), join(env.PATH, name));
  consumer.run("npm", [...install, `./${filename}`], { env });

  await t.test("holds the site and brings no other package", () => {
    const list = (path) => readdirSync(join(consumer.folder, "node_modules", path));
    assert.deepEqual(
      list("").filter((name) => name[0] !== "."),
      ["queens-palace"],
    );
    assert.deepEqual(list("queens-palace"), ["LICENSE", "README.md", "dist", "package.json"]);
    assert.ok(list("queens-palace/dist").includes("embed.html"));
    assert.ok(!list("queens-palace/dist").includes("python"));
  });
  await t.test("credits the libraries that it bundles", () => {
    const parts = readdirSync(join(consumer.folder, "node_modules/queens-palace/dist/parts"));
    const gif = parts.find((file) => file.startsWith("gif"));
    const notices = {
      "queens-palace.js": [/lit-html.*Google/],
      "playground.js": [/lit-html.*Google/],
      [`parts/${gif}`]: [/gifenc.*Matt DesLauriers/],
    };
    for (const [file, wanted] of Object.entries(notices)) {
      const script = readFileSync(join(consumer.folder, "node_modules/queens-palace/dist", file));
      const banner = String(script).match(/\/\*!.*?\*\//s)?.[0] ?? "";
      for (const notice of wanted) assert.match(banner, notice, file);
    }
  });
  await t.test("solves", () => checkSolver(consumer, env));
  await t.test("shows a figure", { skip: lacks("CHROMIUM") }, () => checkFigure(consumer));
  await t.test("is imported and required on a server to no effect", () => {
    const loads = { "page.mjs": "await import", "page.cjs": "require" };
    for (const [file, load] of Object.entries(loads)) {
      consumer.write(
        file,
        `const before = Object.keys(globalThis).length;
        ${load}("queens-palace");
        console.log(Object.keys(globalThis).length - before);`,
      );
      assert.equal(consumer.run(process.execPath, [file], { env }), "0");
    }
  });
  await t.test("has types for Node", () => checkTypes(consumer, "nodenext", "nodenext"));
  await t.test("has types for bundlers", () => checkTypes(consumer, "preserve", "bundler"));

  // Both of these find the entries in `exports` by themselves.
  await t.test("satisfies publint", () => consumer.run("publint", ["run", "--strict", filename]));
  await t.test("has the right types for every entry and resolver", () => {
    // The entries that are ES modules only are so on purpose.
    consumer.run("attw", [filename, "--no-definitely-typed", "--ignore-rules=cjs-resolves-to-esm"]);
    consumer.run("attw", [filename, "--no-definitely-typed", "--entrypoints", "."]);
  });
});

const commit = output("git", ["rev-parse", "HEAD"]);

test("a git URL builds its scripts", {
  skip: !commit && "this is not a git checkout",
}, async (t) => {
  const consumer = newProject(t);
  const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}#${commit}`;
  // If the commit has the checkout's Rust, its wasm is the one that has just been built.
  const modules = join(resolve(root, process.env.CARGO_TARGET_DIR ?? "target"), "modules");
  cpSync(modules, join(cargoCache.CARGO_TARGET_DIR, "modules"), { recursive: true });
  // This is npm 12's default.
  const env = { ...cargoCache, npm_config_allow_git: "none" };
  consumer.run("npm", [...install, "--allow-git=root", url], { env });
  checkSolver(consumer);
  await t.test("and shows a figure", { skip: lacks("CHROMIUM") }, () => checkFigure(consumer));
});
