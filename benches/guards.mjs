// Measures the guards solver in dist/solver.js against its targets.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { palace, rubble, storedRooms } from "./guards/boards.mjs";
import { printTable } from "./report.mjs";
import { median } from "./route/calls.mjs";
import { loadSolver } from "./solver.mjs";

/** @typedef {typeof import("../www/solver/index")} Solver */
/** @typedef {[measure: string, result: string, target?: string, met?: boolean]} Row */

/**
 * @template T
 * @param {() => T} task
 * @returns {[result: T, ms: number]}
 */
function timed(task) {
  const start = performance.now();
  return [task(), performance.now() - start];
}

/**
 * @param {Solver} solver
 * @returns {Row[]}
 */
function measureLargeRoom(solver) {
  const board = rubble(1000, 10);
  const [, firstMs] = timed(() => solver.placeGuards(board, { work: 0 }));
  const { count, bound } = solver.placeGuards(board, { timeLimitMs: 1000 });
  // An upper limit: the whole process, of which the wasm's memory is a part.
  const mebibytes = process.memoryUsage.rss() / 2 ** 20;
  const name = "1000×1000, 10% rubble";
  return [
    [`${name}: first answer`, `${firstMs.toFixed(0)} ms`, "≤ 1000 ms", firstMs <= 1000],
    [`${name}: after 1 s`, `${count} ≤ ${bound}`, "within 30%", bound <= 1.3 * count],
    [`${name}: process memory`, `${mebibytes.toFixed(0)} MiB`, "≤ 256 MiB", mebibytes <= 256],
  ];
}

/**
 * @param {Solver} solver
 * @returns {Row[]}
 */
function measureSampleRooms(solver) {
  let [early, reached, proved] = [0, 0, 0];
  for (const { text, reference } of storedRooms("rooms")) {
    const board = solver.parseBoard(text);
    const placement = solver.placeGuards(board, { timeLimitMs: 1000 });
    early += Number(solver.placeGuards(board, { timeLimitMs: 100 }).count >= reference);
    reached += Number(placement.count >= reference);
    proved += Number(placement.proved);
  }
  return [
    ["sample rooms, 0.1 s each: best reached", `${early} of 40`, "≥ 39", early >= 39],
    ["sample rooms, 1 s each: best reached", `${reached} of 40`, "≥ 39", reached >= 39],
    ["sample rooms, 1 s each: proved", `${proved} of 40`, "≥ 31", proved >= 31],
  ];
}

/**
 * @param {Solver} solver
 * @returns {Row}
 */
function measurePalace(solver) {
  const board = palace(1000);
  const runs = Array.from({ length: 7 }, () => timed(() => solver.placeGuards(board)));
  const ms = median(runs.map(([, ms]) => ms));
  const [{ proved, rooms }] = runs[0];
  const name = `1000×1000, ${rooms.length} rectangles: all proved`;
  return [name, `${ms.toFixed(1)} ms`, "≤ 50 ms", proved && ms <= 50];
}

/**
 * @param {Solver} solver
 * @returns {Row}
 */
function measureTimeLimit(solver) {
  const boards = [1, 10, 30, 45].map((percent) => rubble(1000, percent));
  const times = boards.map(
    (board) => timed(() => solver.placeGuards(board, { timeLimitMs: 1000 }))[1],
  );
  const [least, most] = [Math.min(...times), Math.max(...times)].map(Math.round);
  const name = "1000×1000, 1% to 45% rubble: a limit of 1000 ms";
  return [name, `${least} to ${most} ms`, "800 to 1200 ms", least >= 800 && most <= 1200];
}

/**
 * @param {string} guard
 * @param {string} walls
 * @returns {Row[]}
 */
function measureLargest(guard, walls) {
  const script = fileURLToPath(new URL("guards/largest.mjs", import.meta.url));
  const output = execFileSync(process.execPath, [script, guard, walls], { encoding: "utf8" });
  const call = JSON.parse(output);
  /** @param {number[]} cost */
  const format = ([seconds, mebibytes]) => `${seconds.toFixed(1)} s, ${mebibytes.toFixed(0)} MiB`;
  const name = `4096×4096, ${guard}s on ${Number(walls) ? `${walls}% rubble` : `a ${walls}`}`;
  const isMet = call[0] <= 3 && call[1] <= 1024;
  return [[`${name}: a limit of 100 ms`, format(call), "≤ 3 s, 1024 MiB", isMet]];
}

/** Prints each target with its result. */
export default async function benchmarkGuards() {
  const { solver } = await loadSolver();
  /** @type {Row[]} */
  const rows = [
    ...measureLargeRoom(solver),
    ...measureSampleRooms(solver),
    measurePalace(solver),
    measureTimeLimit(solver),
    ...measureLargest("rook", "10"),
    ...measureLargest("superqueen", "42"),
    ...measureLargest("superqueen", "checkerboard"),
    ["`superqueens(1000000)`", `${timed(() => solver.superqueens(1_000_000))[1].toFixed(0)} ms`],
    ["`countSuperqueens(16)`", `${timed(() => solver.countSuperqueens(16))[1].toFixed(0)} ms`],
  ];
  printTable("Guard targets", [
    ["what", "measured", "target", "verdict"],
    ...rows.map(([what, result, target = "", met]) => [
      ...[what, result, target],
      target && (met ? "met" : "MISSED"),
    ]),
  ]);
}
