// Solves one board of the largest size, in a process of its own so that its memory can be measured.
// usage: largest.mjs GUARD PERCENT|checkerboard
import { loadSolver } from "../solver.mjs";
import { rubble, square } from "./boards.mjs";

const SIDE = 4096;
const [guard, walls] = /** @type {["rook" | "superqueen", string]} */ (process.argv.slice(2));
const { solver } = await loadSolver();
const board =
  walls === "checkerboard"
    ? square(SIDE, (row, col) => (row + col) % 2 === 1)
    : rubble(SIDE, Number(walls));

const start = performance.now();
solver.placeGuards(board, { guard, timeLimitMs: 100 });
const cost = [(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1024];
console.log(JSON.stringify(cost));
