// Routes against the editorial's direction-flag BFS (flags_bfs.cpp), side by side in one run.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, report } from "../scripts/shell.mjs";
import { boardNames, boardText, writeBoards } from "./boards.mjs";
import { atLeast, atMost, geometricMean, printTable } from "./report.mjs";
import { median, timeCalls } from "./route/calls.mjs";
import { openChromium } from "./route/chromium.mjs";
import * as programs from "./route/programs.mjs";
import { measureLeaks, measureMovements, measureShapes, measureSizes } from "./route/scaling.mjs";
import { loadSolver } from "./route/solver.mjs";

/** @typedef {import("./report.mjs").Verdict} Verdict */
/** @typedef {import("./route/calls.mjs").Timing} Timing */

/** Prints every figure, then every target. */
export default async function benchmarkRoutes() {
  report("Building the baseline, the native benchmark and the command");
  const built = programs.buildPrograms();
  const { solver } = await loadSolver();
  /** @type {import("./route/scaling.mjs").Boards} */
  const boards = (name, side) => solver.parseBoard(storedText(name, side));

  const browser = await openChromium();
  /** @type {import("./route/calls.mjs").Platforms} */
  const platforms = {
    native: (text) => programs.timeNative(built.native, text),
    [`Node ${process.versions.node.split(".")[0]}`]: (text) =>
      timeCalls(solver, solver.parseBoard(text)),
    [`Chromium ${browser.version.split(".")[0]}`]: browser.time,
  };
  try {
    printTable("Route targets", [
      ["what", "measured", "target", "verdict"],
      ...(await measureCalls(built.baseline, platforms)),
      ...measureCommand(built),
      ...(await measureSizes(storedText, platforms)),
      ...(await measureShapes()),
      ...(await measureMovements(boards)),
      ...(await measureLeaks(solver.parseBoard(boardText("rubble30", 100)))),
    ]);
  } finally {
    await browser.close();
  }
}

/**
 * A board's text, generated once for each version of the generator.
 * @param {string} name
 * @param {number} side
 */
function storedText(name, side) {
  const generator = readFileSync(new URL("boards.mjs", import.meta.url));
  const version = createHash("sha256").update(generator).digest("hex").slice(0, 8);
  const folder = join(programs.folder, `boards-${side}-${version}`);
  if (!existsSync(join(folder, `${boardNames.at(-1)}.in`))) {
    report(`Generating the ${side}×${side} boards`);
    writeBoards(folder, side);
  }
  return readFileSync(join(folder, `${name}.in`), "utf8");
}

/**
 * @param {string} baseline
 * @param {import("./route/calls.mjs").Platforms} platforms
 * @returns {Promise<Verdict[]>}
 */
async function measureCalls(baseline, platforms) {
  const names = Object.keys(platforms);
  const results = [];
  for (const board of boardNames) {
    const text = storedText(board, 1000);
    const { moves, ms } = programs.timeBaseline(baseline, text);
    /** @type {Timing[]} */
    const timings = [];
    for (const time of Object.values(platforms)) timings.push(await time(text));
    if (timings.some((timing) => timing.moves !== moves)) {
      throw new Failure(`an answer on ${board} differs from the baseline's ${moves}`);
    }
    results.push({ board, moves, ms, timings });
  }

  const verdicts = [];
  for (const call of /** @type {const} */ (["bfs", "distances"])) {
    const speedUps = names.map((_, at) => results.map(({ ms, timings }) => ms / timings[at][call]));
    const means = speedUps.map(geometricMean);
    printTable(`${call} on 1000×1000: ms, and speed against the baseline's search`, [
      ["board", "moves", "baseline", ...names],
      ...results.map(({ board, moves, ms, timings }) => [
        ...[board, moves, ms.toFixed(1)],
        ...timings.map((ours) => `${ours[call].toFixed(2)} (${(ms / ours[call]).toFixed(1)}×)`),
      ]),
      ["geometric mean", "", "", ...means.map((mean) => `${mean.toFixed(1)}×`)],
    ]);
    for (const [at, name] of names.entries()) {
      verdicts.push(atLeast(`${call}, ${name}, geometric mean`, means[at], call === "bfs" ? 7 : 3));
      if (call !== "bfs") continue;
      verdicts.push(atLeast(`bfs, ${name}, worst board`, Math.min(...speedUps[at]), 2));
    }
  }
  return verdicts;
}

/**
 * The judge's largest input: 30 boards of 1000×1000, taken from the eight in turn.
 * @param {ReturnType<typeof programs.buildPrograms>} built
 * @returns {Verdict[]}
 */
function measureCommand({ meter, baseline, command }) {
  const file = join(programs.folder, "judge.in");
  const names = Array.from({ length: 30 }, (_, index) => boardNames[index % boardNames.length]);
  writeFileSync(file, programs.joinInputs(names.map((name) => storedText(name, 1000))));
  const rounds = [1, 2, 3].map(() =>
    [[baseline], [command, "route"]].map((words) => programs.timeProcess(meter, words, file)),
  );
  if (rounds[0][0].answers !== rounds[0][1].answers) {
    throw new Failure("the command's answers differ from the baseline's");
  }
  const [theirs, ours] = [0, 1].map((at) => ({
    ms: median(rounds.map((round) => round[at].ms)),
    mib: Math.max(...rounds.map((round) => round[at].bytes)) / 2 ** 20,
  }));
  printTable("30 boards of 1000×1000, whole process", [
    ["program", "ms", "peak MiB"],
    ["baseline", theirs.ms.toFixed(0), theirs.mib.toFixed(1)],
    ["queens-palace route", ours.ms.toFixed(0), ours.mib.toFixed(1)],
  ]);
  return [
    atLeast("the command, whole process", theirs.ms / ours.ms, 6),
    atMost("the command, peak memory", ours.mib, 64, " MiB"),
  ];
}
