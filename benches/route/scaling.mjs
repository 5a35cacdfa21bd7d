// How the cost grows with the board, the range and the number of calls.
import { boardNames } from "../boards.mjs";
import { atMost, geometricMean, printTable } from "../report.mjs";
import { time, timeCalls } from "./calls.mjs";
import { loadSolver } from "./solver.mjs";

/** @typedef {import("../../www/types").Board} Board */
/** @typedef {import("../report.mjs").Verdict} Verdict */
/** @typedef {(name: string, side: number) => Board} Boards */
/** @typedef {"bfs" | "distances"} Call */

const calls = /** @type {const} */ (["bfs", "distances"]);

/**
 * @param {(name: string, side: number) => string} texts
 * @param {import("./calls.mjs").Platforms} platforms
 * @returns {Promise<Verdict[]>}
 */
export async function measureSizes(texts, platforms) {
  const { solver } = await loadSolver();
  /** @type {Record<string, (text: string) => Promise<Record<Call, number>>>} */
  const meters = { "wasm bytes": (text) => memoryOfCalls(solver.parseBoard(text)) };
  for (const [name, timeOn] of Object.entries(platforms)) {
    meters[`${name} ns`] = async (text) => {
      const { bfs, distances } = await timeOn(text);
      return { bfs: bfs * 1e6, distances: distances * 1e6 };
    };
  }

  const columns = [];
  for (const [meter, measure] of Object.entries(meters)) {
    const pairs = [];
    for (const name of boardNames) {
      pairs.push([await measure(texts(name, 1000)), await measure(texts(name, 3200))]);
    }
    columns.push({ meter, pairs });
  }

  return calls.flatMap((call) => {
    const costs = columns.map(({ pairs }) =>
      pairs.map(([small, large]) => [small[call] / 1000 ** 2, large[call] / 3200 ** 2]),
    );
    printTable(`${call}: cost for each cell, 1000×1000 → 3200×3200`, [
      ["board", ...Object.keys(meters)],
      ...boardNames.map((name, at) => [name, ...costs.map((column) => arrow(column[at]))]),
    ]);
    return columns.flatMap(({ meter }, at) => {
      const growths = costs[at].map(([small, large]) => large / small);
      const what = `${call}, ${meter} a cell, 3200 against 1000`;
      const worst = Math.max(...growths);
      return [
        atMost(`${what}, geometric mean`, geometricMean(growths), 1.5),
        atMost(`${what}, worst (${boardNames[growths.indexOf(worst)]})`, worst, 1.5),
      ];
    });
  });
}

/** @param {number[]} values */
const arrow = (values) => values.map((value) => value.toFixed(2)).join(" → ");

/**
 * The bytes by which each call grows a new instance.
 * @param {Board} board
 */
async function memoryOfCalls(board) {
  const bytes = { bfs: 0, distances: 0 };
  for (const call of calls) {
    const { solver, memoryBytes } = await loadSolver();
    const before = memoryBytes();
    solver[call](board);
    bytes[call] = memoryBytes() - before;
  }
  return bytes;
}

/** @type {(rows: number, cols: number, isWall: (row: number, col: number) => boolean) => Board} */
function cornerToCorner(rows, cols, isWall) {
  const cells = new Uint8Array(rows * cols);
  for (let at = 0; at < cells.length; at++) cells[at] = +isWall(Math.floor(at / cols), at % cols);
  return { rows, cols, cells, start: [0, 0], finish: [rows - 1, cols - 1], pins: [] };
}

/** @type {Record<string, (side: number) => Board>} */
const shapes = {
  "one row": (side) => cornerToCorner(1, side, () => false),
  "one column": (side) => cornerToCorner(side, 1, () => false),
  "winding diagonals": (side) =>
    cornerToCorner(side, side, (row, col) => {
      const gap =
        (row + col) % 8 < 4 ? Math.min(row, side - 1 - col) : Math.min(col, side - 1 - row);
      return (row + col) % 4 >= 2 && gap > 0 && row + col < 2 * side - 4;
    }),
};

/** @returns {Promise<Verdict[]>} */
export async function measureShapes() {
  const { solver } = await loadSolver();
  const growth = { bfs: 0, distances: 0 };
  const rows = Object.entries(shapes).map(([name, make]) => {
    const [small, large] = [make(1024), make(4096)];
    const [before, after] = [timeCalls(solver, small), timeCalls(solver, large)];
    const costs = calls.map((call) => {
      const ms = [before[call] / small.cells.length, after[call] / large.cells.length];
      growth[call] = Math.max(growth[call], ms[1] / ms[0]);
      return arrow(ms.map((each) => each * 1e6));
    });
    return [name, `${before.moves} → ${after.moves}`, ...costs];
  });
  const head = ["shape", "moves", "bfs ns", "distances ns"];
  printTable("Time for each cell of a corridor, side 1024 → 4096, Node", [head, ...rows]);
  return calls.map((call) =>
    atMost(`${call}, Node ns a cell, 4096 against 1024, worst corridor`, growth[call], 1.5),
  );
}

/**
 * @param {Boards} boards
 * @returns {Promise<Verdict[]>}
 */
export async function measureMovements(boards) {
  const { solver } = await loadSolver();
  const names = ["open", "rubble10", "rubble50", "rooms", "maze"];
  const movements = [
    ...["queen", "rook", "bishop", "knight", "king", "superqueen"].map((piece) => ({ piece })),
    ...[3, 30, 300].map((range) => ({ piece: "queen", range })),
  ];
  const chosen = names.map((name) => boards(name, 1000));
  const times = movements.map((movement) =>
    chosen.map((board) => time(() => solver.distances(board, movement))),
  );
  const rows = movements.map((movement, at) => [
    Object.values(movement).join(", range "),
    ...times[at].map((ms) => ms.toFixed(1)),
  ]);
  printTable("distances for each piece, 1000×1000, Node, ms", [["piece", ...names], ...rows]);
  const [short, , long] = times.slice(-3);
  const growth = Math.max(...long.map((ms, at) => ms / short[at]));
  return [atMost("time at range 300 against range 3, worst board", growth, 1.5)];
}

/**
 * @param {Board} board
 * @returns {Promise<Verdict[]>}
 */
export async function measureLeaks(board) {
  const { solver, memoryBytes } = await loadSolver();
  const repeat = (/** @type {number} */ count) => {
    for (let index = 0; index < count; index++) solver[calls[index % 2]](board);
    return memoryBytes();
  };
  const before = repeat(2);
  return [atMost("wasm memory grown by 10,000 calls", (repeat(10_000) - before) / 1024, 0, " KiB")];
}
