import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { locate } from "./setup/system.mjs";
import { root, run } from "./shell.mjs";

/**
 * Runs `tests/wasm` in a headless browser.
 * @param {"chrome" | "firefox"} browser
 * @param {string} driver the driver's name, which is also wasm-pack's option for it
 * @param {string | undefined} driverPath
 */
export function testWasm(browser, driver, driverPath) {
  const capabilities = join(root, "target", "webdriver.json");
  const binaries = {
    "goog:chromeOptions": { binary: locate("CHROMIUM"), args: ["--disable-background-networking"] },
    "moz:firefoxOptions": { binary: locate("FIREFOX") },
  };
  writeFileSync(capabilities, JSON.stringify(binaries));
  const env = {
    ...process.env,
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
    WASM_BINDGEN_TEST_TIMEOUT: "120",
  };
  const options = ["--headless", `--${browser}`, `--${driver}=${driverPath}`, "--mode=no-install"];
  run("wasm-pack", ["test", ...options, "--test", "wasm"], { env });
}
