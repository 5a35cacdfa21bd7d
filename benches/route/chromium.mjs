import { join } from "node:path";
import { chromium } from "@playwright/test";
import { locate } from "../../scripts/setup/system.mjs";
import { root } from "../../scripts/shell.mjs";

/** Only a cross-origin isolated page gets a clock finer than 0.1 ms. */
const headers = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** A page that times dist/solver.js. Playwright answers its requests, so nothing listens. */
export async function openChromium() {
  const browser = await chromium.launch({ executablePath: locate("CHROMIUM") });
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (/\.m?js$/.test(pathname)) return route.fulfill({ headers, path: join(root, pathname) });
    return route.fulfill({ headers, contentType: "text/html", body: "" });
  });
  await page.goto("http://localhost/");
  return {
    version: browser.version(),
    close: () => browser.close(),
    /** @type {(text: string) => Promise<import("./calls.mjs").Timing>} */
    time: (text) =>
      page.evaluate(async (text) => {
        const solver = await import("/dist/solver.js");
        const { timeCalls } = await import("/benches/route/calls.mjs");
        await solver.init();
        return timeCalls(solver, solver.parseBoard(text));
      }, text),
  };
}
