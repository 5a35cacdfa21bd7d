// Runs the checks, each after its own set-up: npm test, npm test -- all, npm test -- lint wasm
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildSite } from "./build/index.mjs";
import { runChecks } from "./run-checks.mjs";
import { installGenerators } from "./setup/generators.mjs";
import { setUpWasm } from "./setup/index.mjs";
import { setUpRust, wasmTarget, withOldestRust } from "./setup/rust.mjs";
import { locate } from "./setup/system.mjs";
import { main, root, run } from "./shell.mjs";
import { testWasm } from "./test-wasm.mjs";

/** Between them, these compile all of the code. */
const builds = [[], [`--target=${wasmTarget}`, "--all-features"]];
/** The builds that are shipped leave parts out, and must leave no dead code behind. */
const partialBuilds = [
  [],
  ...["solver", "figure", "playground", "tools"].map((name) => [
    `--target=${wasmTarget}`,
    `--features=${name}`,
  ]),
].map((build) => [...build, "--no-default-features", "--lib"]);

const OTHER_ENGINES = ["FIREFOX", "GECKODRIVER", "WEBKIT_DRIVER", "XVFB"];

/** @type {Promise<void> | undefined} */
let built;
const site = () => (built ??= buildSite());

/**
 * A name's first word is its group. `needs` and `wants` list keys of setup/programs.mjs.
 * @type {Record<string, import("./run-checks.mjs").Check>}
 */
const checks = {
  build: { run: site },
  "lint Rust": { setUp: () => setUpRust({ wasm: true }), run: lintRust },
  "lint each module": {
    slow: true,
    setUp: () => setUpRust({ wasm: true }),
    run: () => partialBuilds.forEach(clippy),
  },
  "lint JavaScript": {
    // For the generated types.
    setUp: site,
    run() {
      run("biome", ["ci", "--error-on-warnings"]);
      run("tsc", []);
      run("tsc", ["--project", "www/publish"]);
    },
  },
  "lint workflows": {
    needs: ["ACTIONLINT"],
    run: () => run(locate("ACTIONLINT"), filesIn(".github/workflows", ".yml")),
  },
  setup: { needs: ["SH"], run: () => testWithNode("tests/setup") },
  native: { setUp: () => setUpRust({ wasm: false }), wants: ["CXX", "PYTHON"], run: testNative },
  msrv: { slow: true, run: () => withOldestRust(checkEveryBuild) },
  "wasm in Chrome": {
    needs: ["CHROMIUM", "CHROMEDRIVER", "WASM_PACK"],
    setUp: setUpWasm,
    run: () => testWasm("chrome"),
  },
  "wasm as the README runs it": {
    slow: true,
    needs: ["CHROMIUM", "CHROMEDRIVER", "WASM_PACK"],
    setUp: setUpWasm,
    run: () => testWasm("chrome", []),
  },
  "wasm in Firefox": {
    slow: true,
    needs: ["FIREFOX", "GECKODRIVER", "WASM_PACK"],
    setUp: setUpWasm,
    run: () => testWasm("firefox"),
  },
  node: { setUp: site, wants: ["CXX", "PYTHON"], run: () => testWithNode("tests/node") },
  "browser Chromium": {
    needs: ["CHROMIUM"],
    setUp: site,
    run: () => run("playwright", ["test", "--grep-invert=@engine"]),
  },
  "browser Firefox and WebKit": {
    slow: true,
    setUp: site,
    wants: OTHER_ENGINES,
    run: () => run("playwright", ["test", "--grep=@engine"]),
  },
  "generators Hugo": {
    needs: ["CHROMIUM", "HUGO", "SH"],
    setUp: site,
    run: () => run("playwright", ["test", "--config=tests/generators", "--grep=@quick"]),
  },
  "generators other than Hugo": {
    slow: true,
    needs: ["CHROMIUM", "PYTHON", "SH"],
    setUp: () => site().then(installGenerators),
    wants: [...OTHER_ENGINES, "HUGO", "JEKYLL", "MDBOOK"],
    run: () => run("playwright", ["test", "--config=tests/generators", "--grep-invert=@quick"]),
  },
  package: {
    slow: true,
    needs: ["SH"],
    setUp: site,
    wants: ["CHROMIUM", "WASM_PACK"],
    run: () => testWithNode("tests/package"),
  },
};

function lintRust() {
  run("cargo", ["fmt", "--check"]);
  run("rustfmt", ["--check", "--edition=2024", ...filesIn("fuzz/fuzz_targets", ".rs")]);
  for (const build of builds) clippy(["--all-targets", ...build]);
}

/** @param {string[]} build */
function clippy(build) {
  run("cargo", ["clippy", "--quiet", ...build, "--", "--deny", "warnings"]);
}

function testNative() {
  // Rust's tests cannot skip themselves, so those that read other people's files are ignored.
  const hasOutsideFiles = existsSync(join(root, "../shared/outside"));
  run("cargo", hasOutsideFiles ? ["test", "--", "--include-ignored"] : ["test"]);
}

function checkEveryBuild() {
  for (const build of builds) run("cargo", ["check", "--quiet", "--locked", ...build]);
}

/** @param {string} folder */
function testWithNode(folder) {
  // By default, one core stays idle.
  const concurrency = `--test-concurrency=${availableParallelism()}`;
  run(process.execPath, ["--test", concurrency, ...filesIn(folder, ".test.mjs")]);
}

/**
 * @param {string} folder
 * @param {string} ending
 */
function filesIn(folder, ending) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(ending));
  return names.map((name) => join(folder, name));
}

await main(() => runChecks(checks));
