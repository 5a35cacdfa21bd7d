// How the cost of a route grows with the board, the range and the number of calls.
import { boardNames, boardText } from "./boards.mjs";
import { atMost, geometricMean, printTable } from "./report.mjs";
import { time, timeCalls } from "./route/calls.mjs";
import { onPlatforms, storedText } from "./route/setting.mjs";
import { loadSolver } from "./solver.mjs";

/** @typedef {import("../www/model").Board} Board */
/** @typedef {import("./report.mjs").Verdict} Verdict */
/** @typedef {"bfs" | "distances"} Call */

const calls = /** @type {const} */ (["bfs", "distances"]);

export default function benchmarkGrowth() {
  return onPlatforms(async (platforms) =>
    printTable("Growth", [
      ["what", "measured", "target", "verdict"],
      ...(await measureSizes(platforms)),
      ...(await measureShapes()),
      ...(await measureMovements()),
      await measureLeaks(),
    ]),
  );
}

/** @param {import("./route/calls.mjs").Platforms} platforms */
async function measureSizes(platforms) {
  const { solver } = await loadSolver();
  /** @type {Record<string, (text: string) => Record<Call, number> | Promise<Record<Call, number>>>} */
  const meters = { "wasm memory": (text) => memoryOfCalls(solver.parseBoard(text)) };
  for (const [name, timeOn] of Object.entries(platforms)) meters[`${name} time`] = timeOn;

  const rows = [];
  for (const [meter, measure] of Object.entries(meters)) {
    const pairs = [];
    for (const name of boardNames) {
      pairs.push([await measure(storedText(name, 1000)), await measure(storedText(name, 3200))]);
    }
    for (const call of calls) {
      const growths = pairs.map(([small, large]) => large[call] / small[call] / 3.2 ** 2);
      const what = `\`${call}\`, ${meter} a cell, side 3200 against 1000: mean, worst`;
      const row = atMost(what, Math.max(...growths), 1.5);
      row[1] = `${geometricMean(growths).toFixed(2)}×, ${row[1]}`;
      rows.push(row);
    }
  }
  return rows;
}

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
async function measureShapes() {
  const { solver } = await loadSolver();
  const growths = Object.values(shapes).map((make) => {
    const [small, large] = [make(1024), make(4096)];
    const [before, after] = [timeCalls(solver, small), timeCalls(solver, large)];
    return calls.map(
      (call) => (after[call] / before[call]) * (small.cells.length / large.cells.length),
    );
  });
  return calls.map((call, at) => {
    const what = `\`${call}\`, Node time a cell, side 4096 against 1024: worst corridor`;
    return atMost(what, Math.max(...growths.map((growth) => growth[at])), 1.5);
  });
}

async function measureMovements() {
  const { solver } = await loadSolver();
  const names = ["open", "rubble10", "rubble50", "rooms", "maze"];
  const movements = [
    ...["queen", "rook", "bishop", "knight", "king", "superqueen", "walker"].map((piece) => ({
      piece,
    })),
    ...[3, 30, 300].map((range) => ({ piece: "queen", range })),
  ];
  const chosen = names.map((name) => solver.parseBoard(storedText(name, 1000)));
  const times = movements.map((movement) =>
    chosen.map((board) => time(() => solver.distances(board, movement))),
  );
  const [short, , long] = times.slice(-3);
  const growth = Math.max(...long.map((ms, at) => ms / short[at]));
  const [least, most] = [Math.min(...times.flat()), Math.max(...times.flat())];
  return [
    atMost("`distances`, Node time, range 300 against 3: worst", growth, 1.5),
    [
      "`distances`, Node time, any piece or range",
      `${least.toFixed(1)} to ${most.toFixed(1)} ms`,
      "",
      "",
    ],
  ];
}

async function measureLeaks() {
  const { solver, memoryBytes } = await loadSolver();
  const board = solver.parseBoard(boardText("rubble30", 100));
  const repeat = (/** @type {number} */ count) => {
    for (let index = 0; index < count; index++) solver[calls[index % 2]](board);
    return memoryBytes();
  };
  const before = repeat(2);
  return atMost("wasm memory grown by 10,000 calls", (repeat(10_000) - before) / 1024, 0, " KiB");
}
