// Measures the guards solver in dist/solver.js against its targets.
import { readFileSync } from "node:fs";
import { printTable } from "./report.mjs";

/** @typedef {typeof import("../www/solver/index")} Solver */
/** @typedef {import("../www/solver/index").Board} Board */
/** @typedef {[measure: string, result: string, target: string, met: boolean]} Row */

const SIDE = 1000;
const solverUrl = new URL("../dist/solver.js", import.meta.url);

/** @param {number} seed */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * @param {Uint8Array} cells
 * @returns {Board}
 */
const boardOf = (cells) => ({ rows: SIDE, cols: SIDE, cells, start: null, finish: null, pins: [] });

/** @param {number} density */
function rubble(density) {
  const random = randomFrom(1);
  return boardOf(new Uint8Array(SIDE * SIDE).map(() => Number(random() < density)));
}

/** Rectangular rooms with sides of 3 to 30. */
function palace() {
  const random = randomFrom(2);
  const side = () => 3 + Math.floor(random() * 28);
  const cells = new Uint8Array(SIDE * SIDE).fill(1);
  for (let top = 0, rows = side(); top + rows <= SIDE; top += rows + 1, rows = side()) {
    for (let left = 0, cols = side(); left + cols <= SIDE; left += cols + 1, cols = side()) {
      for (let row = top; row < top + rows; row++) {
        cells.fill(0, row * SIDE + left, row * SIDE + left + cols);
      }
    }
  }
  return boardOf(cells);
}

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
  const board = rubble(0.1);
  const [first, firstMs] = timed(() => solver.placeGuards(board, { work: 0 }));
  const { count, bound } = solver.placeGuards(board, { timeLimitMs: 1000 });
  // An upper limit: the whole process, of which the wasm's memory is a part.
  const mebibytes = process.memoryUsage.rss() / 2 ** 20;
  const name = "1000×1000, 10% rubble";
  return [
    [`${name}: first answer`, `${firstMs.toFixed(0)} ms`, "≤ 1000 ms", firstMs <= 1000],
    [`${name}: after 1 s`, `${count}, at most ${bound}`, `> ${first.count}`, count > first.count],
    [`${name}: process memory`, `${mebibytes.toFixed(0)} MiB`, "≤ 256 MiB", mebibytes <= 256],
  ];
}

/**
 * @param {Solver} solver
 * @returns {Row[]}
 */
function measureSampleRooms(solver) {
  /** @param {string} name */
  const read = (name) => readFileSync(new URL(`rooms/${name}`, import.meta.url), "utf8");
  const lines = read("expected.tsv").trim().split("\n").slice(1);
  let [reached, proved] = [0, 0];
  for (const [name, , best] of lines.map((line) => line.split("\t"))) {
    const placement = solver.placeGuards(solver.parseBoard(read(name)), { timeLimitMs: 1000 });
    reached += Number(placement.count >= Number(best));
    proved += Number(placement.proved);
    if (!placement.proved) {
      console.log(`  ${name}: ${placement.count}, at most ${placement.bound} (reference ${best})`);
    }
  }
  return [
    ["sample rooms, 1 s each: best reached", `${reached} of 40`, "≥ 39", reached >= 39],
    ["sample rooms, 1 s each: proved", `${proved} of 40`, "≥ 31", proved >= 31],
  ];
}

/**
 * @param {Solver} solver
 * @returns {Row}
 */
function measurePalace(solver) {
  const board = palace();
  const runs = Array.from({ length: 7 }, () => timed(() => solver.placeGuards(board)));
  const median = runs.map(([, ms]) => ms).sort((a, b) => a - b)[3];
  const [{ proved, rooms }] = runs[0];
  const name = `1000×1000, ${rooms.length} rectangles: all proved`;
  return [name, `${median.toFixed(1)} ms`, "≤ 50 ms", proved && median <= 50];
}

/**
 * @param {Solver} solver
 * @param {number} density
 * @returns {Row}
 */
function measureTimeLimit(solver, density) {
  const board = rubble(density);
  const [{ proved }, ms] = timed(() => solver.placeGuards(board, { timeLimitMs: 1000 }));
  const name = `1000×1000, ${100 * density}% rubble: a limit of 1000 ms`;
  return [name, `${ms.toFixed(0)} ms`, "800 to 1200 ms", ms <= 1200 && (proved || ms >= 800)];
}

/** Prints each target with its result. */
export default async function benchmarkGuards() {
  /** @type {Solver} */
  const solver = await import(solverUrl.href);
  await solver.init();
  console.log("Guards, in wasm under Node. Sample rooms left unproved:");
  const rows = [
    ...measureLargeRoom(solver),
    ...measureSampleRooms(solver),
    measurePalace(solver),
    ...[0.01, 0.1, 0.3, 0.45].map((density) => measureTimeLimit(solver, density)),
  ];
  const [, squareMs] = timed(() => solver.superqueens(1_000_000));
  const [, countMs] = timed(() => solver.countSuperqueens(16));
  printTable("Guard targets", [
    ["what", "measured", "target", "verdict"],
    ...rows.map(([what, result, target, met]) => [what, result, target, met ? "met" : "MISSED"]),
    ["superqueens(1000000)", `${squareMs.toFixed(0)} ms`, "", ""],
    ["countSuperqueens(16)", `${countMs.toFixed(0)} ms`, "", ""],
  ]);
}
