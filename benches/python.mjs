// A student's Python in the playground, in Chromium: a run, a hunt, and a long run's memory.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.mjs";
import { locate } from "../scripts/setup/system.mjs";
import { root } from "../scripts/shell.mjs";
import { button, openTab } from "../tests/browser/support/playground.mjs";
import { editor, sample, timeline, type } from "../tests/browser/support/program.mjs";
import { atMost, printTable } from "./report.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const LONG_RUN = 200_000;
const SEEKS = 20;

/**
 * The seconds from a press until its result is painted.
 * @param {Page} page
 * @param {string} name
 */
const timePress = (page, name) =>
  button(page, name).evaluate(async (pressed) => {
    const start = performance.now();
    pressed.click();
    while (pressed.ariaDisabled === "true") await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  });

/**
 * What the page, its frame and its worker hold in memory, in MB. It needs Linux.
 * @param {import("@playwright/test").Browser} browser
 */
async function megabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  const files = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => `/proc/${id}/smaps_rollup`);
  const sizes = files.map((file) => Number(readFileSync(file, "utf8").match(/^Pss: +(\d+)/m)?.[1]));
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}

/** @param {Page} page */
const slowestSeek = (page) =>
  timeline(page).evaluate(async (slider, seeks) => {
    let slowest = 0;
    for (let seek = 1; seek <= seeks; seek++) {
      const start = performance.now();
      slider.value = Math.floor(slider.max * ((seek * 0.618) % 1));
      slider.dispatchEvent(new Event("input"));
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      slowest = Math.max(slowest, performance.now() - start);
    }
    return slowest;
  }, SEEKS);

/** Prints each target with its result. */
export default async function benchmarkPython() {
  const server = await serve(join(root, "dist"));
  const browser = await chromium.launch({ executablePath: locate("CHROMIUM") });
  /** @param {string} starter */
  const open = async (starter, board = "") => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(server.url);
    await openTab(page, "Python");
    if (board)
      await page
        .locator("queens-palace")
        .evaluate((figure, board) => Object.assign(figure, { board }) && 0, board);
    await button(page, starter).click();
    await editor(page).waitFor();
    return page;
  };
  try {
    let page = await open("Paste a program");
    await type(page, "pass");
    const loading = await timePress(page, "Run");
    const [runs, hunts] = [[], []];
    for (const name of readdirSync(join(root, "tests/programs")).filter((it) =>
      it.endsWith(".py"),
    )) {
      await button(page, "Leave the program").click();
      await openTab(page, "Python");
      await button(page, "Paste a program").click();
      await type(page, sample(name));
      runs.push(await timePress(page, "Run"));
      hunts.push(await timePress(page, "Find a bug"));
    }
    await page.close();

    // Our own queen's search, once it is mended, takes the most steps.
    page = await open("BFS with a bug");
    await timePress(page, "Run");
    const lines = await page.locator(".cm-line").allTextContents();
    await type(page, lines.join("\n").replace("break  # the bug", "continue"));
    runs.push(await timePress(page, "Run"));
    hunts.push(await timePress(page, "Find a bug"));
    await page.close();

    const side = 80;
    const rows = Array.from({ length: side }, () => ".".repeat(side)).join("\n");
    page = await open("BFS", `S${rows.slice(1, -1)}F`);
    await timePress(page, "Run");
    const steps = Number(await timeline(page).getAttribute("max"));
    const seek = await slowestSeek(page);
    printTable(`Python in the page, which took ${loading.toFixed(1)} s to load`, [
      ["what", "measured", "target", "verdict"],
      atMost(`slowest run of ${runs.length} programs`, Math.max(...runs), 1, " s"),
      atMost("slowest verdict", Math.max(...hunts), 3, " s"),
      [
        `steps of the long run`,
        String(steps),
        `at least ${LONG_RUN}`,
        steps >= LONG_RUN ? "met" : "MISSED",
      ],
      atMost("its memory, with Python and the page", await megabytes(browser), 300, " MB"),
      atMost(`slowest of ${SEEKS} jumps in it`, seek, 100, " ms"),
    ]);
  } finally {
    await browser.close();
    server.close();
  }
}
