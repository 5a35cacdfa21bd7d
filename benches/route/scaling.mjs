// How the cost of solver.js grows with the board, the range and the number of calls, in Node.
import { boardNames } from "../boards.mjs";
import { time, timeCalls } from "./calls.mjs";
import { atMost, printTable } from "./report.mjs";
import { loadSolver } from "./solver.mjs";

/** @typedef {import("../../www/types").Board} Board */
/** @typedef {import("./report.mjs").Verdict} Verdict */
/** @typedef {(name: string, side: number) => Board} Boards */

const calls = /** @type {const} */ (["bfs", "distances"]);

/**
 * Time and memory for each cell. Memory is the growth of a new instance during one call.
 * @param {Board} board
 * @param {"bfs" | "distances"} call
 */
async function costPerCell(board, call) {
  const { solver, memoryBytes } = await loadSolver();
  const before = memoryBytes();
  solver[call](board);
  const bytes = (memoryBytes() - before) / board.cells.length;
  return { bytes, ns: (time(() => solver[call](board)) * 1e6) / board.cells.length };
}

/**
 * @param {Boards} boards
 * @returns {Promise<Verdict[]>}
 */
export async function measureSizes(boards) {
  const rows = [];
  const growth = { ns: 0, bytes: 0 };
  for (const name of boardNames) {
    const [smallBoard, largeBoard] = [boards(name, 1000), boards(name, 3200)];
    const row = [name];
    for (const call of calls) {
      const small = await costPerCell(smallBoard, call);
      const large = await costPerCell(largeBoard, call);
      for (const unit of /** @type {const} */ (["ns", "bytes"])) {
        growth[unit] = Math.max(growth[unit], large[unit] / small[unit]);
        row.push(`${small[unit].toFixed(2)} → ${large[unit].toFixed(2)}`);
      }
    }
    rows.push(row);
  }
  const head = ["board", ...calls.flatMap((call) => [`${call} ns`, `${call} bytes`])];
  printTable("Cost for each cell, 1000×1000 → 3200×3200, Node", [head, ...rows]);
  return [
    atMost("time a cell at 3200 against 1000, worst board", growth.ns, 1.5),
    atMost("memory a cell at 3200 against 1000, worst board", growth.bytes, 1.5),
  ];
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
  "one diagonal": (side) => cornerToCorner(side, side, (row, col) => row !== col),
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
  let growth = 0;
  const rows = Object.entries(shapes).map(([name, make]) => {
    const [small, large] = [make(1024), make(4096)];
    const [before, after] = [timeCalls(solver, small), timeCalls(solver, large)];
    const costs = calls.map((call) => {
      const ns = [before[call] / small.cells.length, after[call] / large.cells.length];
      growth = Math.max(growth, ns[1] / ns[0]);
      return ns.map((ms) => (ms * 1e6).toFixed(2)).join(" → ");
    });
    return [name, `${before.moves} → ${after.moves}`, ...costs];
  });
  const head = ["shape", "moves", "bfs ns", "distances ns"];
  printTable("Time for each cell of a corridor, side 1024 → 4096, Node", [head, ...rows]);
  return [atMost("time a cell at 4096 against 1024, worst corridor", growth, 1.5)];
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
