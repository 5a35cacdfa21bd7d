import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unoptimised } from "./setup/rust.mjs";
import { locate } from "./setup/system.mjs";
import { root, run } from "./shell.mjs";

const drivers = { chrome: "chromedriver", firefox: "geckodriver" };

/**
 * Runs `wasm-pack test` in a headless browser.
 * @param {"chrome" | "firefox"} browser
 * @param {string[]} cargoOptions
 */
export function testWasm(browser, cargoOptions = ["--all-features", "--test=wasm"]) {
  const capabilities = join(root, "target", "webdriver.json");
  const binaries = {
    "goog:chromeOptions": { binary: locate("CHROMIUM"), args: ["--disable-background-networking"] },
    "moz:firefoxOptions": { binary: locate("FIREFOX") },
  };
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify(binaries));
  const env = {
    ...process.env,
    ...unoptimised,
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    WASM_BINDGEN_TEST_TIMEOUT: "120",
  };
  const driver = `--${drivers[browser]}=${locate(drivers[browser].toUpperCase())}`;
  const options = ["--headless", `--${browser}`, driver, "--mode=no-install"];
  run(locate("WASM_PACK"), ["test", ...options, ...cargoOptions], { env });
}
