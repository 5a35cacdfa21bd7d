// Sets up, builds, and runs every check. Name some to run only those: npm test -- lint browser
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildSite } from "./build/index.mjs";
import { setUpTests } from "./setup/index.mjs";
import { wasmTarget } from "./setup/rust.mjs";
import { locate } from "./setup/system.mjs";
import { chosenFrom, main, report, root, run, which } from "./shell.mjs";
import { testWasm } from "./test-wasm.mjs";

const strictClippy = ["--all-targets", "--", "--deny", "warnings"];

/** @type {Record<string, () => void>} */
const checks = {
  lint() {
    run("cargo", ["fmt", "--check"]);
    run("rustfmt", ["--check", "--edition=2024", ...filesIn("fuzz/fuzz_targets", ".rs")]);
    run("cargo", ["clippy", "--quiet", ...strictClippy]);
    run("cargo", ["clippy", "--quiet", `--target=${wasmTarget}`, ...strictClippy]);
    run("biome", ["ci", "--error-on-warnings"]);
    run("tsc", []);
  },
  native: () => run("cargo", ["test"]),
  wasm() {
    testWasm("chrome", "chromedriver", locate("CHROMEDRIVER"));
    testWasm("firefox", "geckodriver", which("geckodriver"));
  },
  node: () => run(process.execPath, ["--test", ...filesIn("tests/node", ".test.mjs")]),
  browser: () => run("playwright", ["test"]),
  package: () => run(process.execPath, ["--test", ...filesIn("tests/package", ".test.mjs")]),
};

/**
 * @param {string} folder
 * @param {string} ending
 */
function filesIn(folder, ending) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith(ending));
  return names.map((name) => join(folder, name));
}

await main(async () => {
  const chosen = chosenFrom(Object.keys(checks));
  setUpTests();
  await buildSite();
  for (const name of chosen) {
    report(`Checking: ${name}`);
    checks[name]();
  }
  report("All checks passed");
});
