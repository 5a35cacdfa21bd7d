// The playground in Chromium: drawing, long tasks, and seeking in a lesson.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/serve.mjs";
import { locate } from "../scripts/setup/system.mjs";
import { root } from "../scripts/shell.mjs";
import { boardNames, boardText } from "./boards.mjs";
import { measureMotion } from "./motion.mjs";
import { atMost, printTable } from "./report.mjs";
import { median } from "./route/calls.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./report.mjs").Verdict} Verdict */
/** @typedef {(text: string) => Promise<Page>} Open */

const MOVES = 31;
const SEEKS = 20;
const WATCH_MS = 4000;

/** Runs in the page before its scripts. */
function instrument() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...input) => {
    const made = await instantiate(...input);
    if (made.instance.exports.scene_frame) globalThis.figureMemory = made.instance.exports.memory;
    return made;
  };
  // A message posted from a frame callback arrives once that frame is painted.
  globalThis.painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
}

/**
 * Draws a wall with a real mouse, and times each event until its frame is painted.
 * @param {Page} page
 * @returns {Promise<number>} the median, in ms
 */
async function timeDrawing(page) {
  const box = await page.locator("[part=board]").boundingBox();
  const [x, y] = [box.x + box.width / 2 - 140, box.y + box.height / 2 - 140];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(() =>
    addEventListener("pointermove", ({ timeStamp }) => {
      globalThis.latency = painted().then((time) => time - timeStamp);
    }),
  );
  const times = [];
  for (let move = 1; move <= MOVES; move++) {
    // A hand is not in step with the display, so neither are these events.
    await page.waitForTimeout((move * 7) % 17);
    await page.mouse.move(x + 9 * move, y + 9 * move);
    times.push(await page.evaluate(() => globalThis.latency));
  }
  await page.mouse.up();
  return median(times);
}

/**
 * The longest gap between the ticks of a timer, which no task can be longer than.
 * @param {Page} page
 * @param {"search" | "playback"} activity
 */
function longestTask(page, activity) {
  return page.evaluate(
    async ([activity, watch]) => {
      const figure = document.querySelector("queens-palace");
      if (activity === "playback") {
        figure.figure.player.speed = 4;
        figure.play();
      }
      const busy = () => (activity === "playback" ? figure.playing : !figure.result.done);
      let longest = 0;
      for (const end = performance.now() + watch; busy() && performance.now() < end; ) {
        const before = performance.now();
        await scheduler.postTask(() => {}, { priority: "user-blocking", delay: 1 });
        longest = Math.max(longest, performance.now() - before);
      }
      figure.pause();
      return longest;
    },
    [activity, WATCH_MS],
  );
}

/**
 * @param {Open} open
 * @returns {Promise<Verdict[]>}
 */
async function measureEditing(open) {
  const rows = [];
  for (const name of boardNames) {
    const small = await open(boardText(name, 100));
    const smallMs = await timeDrawing(small);
    await small.context().close();
    const large = await open(boardText(name, 1000));
    const tasks = [await longestTask(large, "search"), await longestTask(large, "playback")];
    rows.push([smallMs, await timeDrawing(large), ...tasks]);
    await large.context().close();
  }
  printTable("The page, in ms", [
    ["board", "drawing, 100×100", "drawing, 1000×1000", "task, guard search", "task, playback"],
    ...rows.map((row, index) => [boardNames[index], ...row.map((ms) => ms.toFixed(1))]),
  ]);
  const worst = (/** @type {number} */ column) => Math.max(...rows.map((row) => row[column]));
  return [
    atMost("pointer to painted route, 100×100, worst board", worst(0), 16, " ms"),
    atMost("pointer to painted route, 1000×1000, worst board", worst(1), 50, " ms"),
    atMost("longest task in guard search", worst(2), 50, " ms"),
    atMost("longest task in playback", worst(3), 50, " ms"),
  ];
}

/**
 * @param {Open} open
 * @returns {Promise<Verdict[]>}
 */
async function measureSeeking(open) {
  const rubble = boardText("rubble01", 1000).split("\n").slice(2).join("\n");
  const room = `${".".repeat(1000)}\n`.repeat(1000);
  const lessons = [
    ...["flags", "bfs", "dfs", "states", "stop-at-visited"].map((name) => [
      name,
      `view: route\nalgorithm: ${name}\ngrain: cell\n${rubble}`,
    ]),
    ...["backtrack", "good-seed", "anneal"].map((name) => [
      name,
      `view: guards\nmethod: ${name}\n${room}`,
    ]),
  ];
  const rows = [];
  for (const [name, text] of lessons) {
    const page = await open(`panels: timeline narration code queue counters\n${text}`);
    await page.waitForFunction(() => document.querySelector("queens-palace").stepCount, null, {
      timeout: 120_000,
    });
    const measured = await page.evaluate(async (seeks) => {
      const figure = document.querySelector("queens-palace");
      let ms = 0;
      for (let seek = 1; seek <= seeks; seek++) {
        const before = await painted();
        figure.step = Math.floor(figure.stepCount * ((seek * 0.618034) % 1));
        ms = Math.max(ms, (await painted()) - before);
      }
      return { steps: figure.stepCount, ms, mebibytes: figureMemory.buffer.byteLength / 2 ** 20 };
    }, SEEKS);
    rows.push({ name, ...measured });
    await page.context().close();
  }
  printTable("Seeking on 1000×1000, at the finest grain", [
    ["lesson", "steps", "slowest seek, ms", "wasm memory, MiB"],
    ...rows.map((row) => [
      row.name,
      row.steps.toLocaleString("en"),
      row.ms.toFixed(0),
      row.mebibytes.toFixed(0),
    ]),
  ]);
  return [
    atMost("slowest seek, with its painting", Math.max(...rows.map((row) => row.ms)), 100, " ms"),
    atMost("wasm memory with a trace", Math.max(...rows.map((row) => row.mebibytes)), 256, " MiB"),
  ];
}

export default async function benchmarkPage() {
  const server = await serve(join(root, "dist"));
  const browser = await chromium.launch({ executablePath: locate("CHROMIUM") });
  /** @type {Open} */
  const open = async (text) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    const page = await context.newPage();
    await page.addInitScript(instrument);
    await page.goto(server.url);
    await page.evaluate(async (board) => {
      const figure = document.querySelector("queens-palace");
      await figure.ready;
      figure.board = board;
      await painted();
    }, text);
    return page;
  };
  try {
    printTable("Page targets", [
      ["what", "measured", "target", "verdict"],
      ...(await measureEditing(open)),
      ...(await measureSeeking(open)),
      ...(await measureMotion(open)),
    ]);
  } finally {
    await browser.close();
    server.close();
  }
}
