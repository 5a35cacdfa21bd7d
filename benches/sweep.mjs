// The gap between count and bound, by walls and size. On the default budget, it is repeatable.
import { pillars, rubble, square } from "./guards/boards.mjs";
import { printTable } from "./report.mjs";
import { loadSolver } from "./solver.mjs";

/** The first two lie on either side of the largest room that is searched as one graph. */
const SIDES = [60, 80, 284, 1024, 4096];

/** @type {Record<string, (side: number) => import("../www/model").Board>} */
const kinds = {
  "one wall": (side) => square(side, (row, col) => row === side >> 2 && col === side >> 1),
  "L shape": (side) => square(side, (row, col) => 2 * row < side && 2 * col >= side),
  "pillars 2 apart": (side) => pillars(side, 2),
  "pillars 4 apart": (side) => pillars(side, 4),
  "1% rubble": (side) => rubble(side, 1),
  "10% rubble": (side) => rubble(side, 10),
  "30% rubble": (side) => rubble(side, 30),
};

export default async function benchmarkSweep() {
  const { solver } = await loadSolver();
  const rows = Object.entries(kinds).map(([name, make]) => [
    name,
    ...SIDES.map((side) => {
      const { count, bound } = solver.placeGuards(make(side));
      return `${count} +${((100 * (bound - count)) / count).toFixed(0)}%`;
    }),
  ]);
  printTable("Size and walls", [["side", ...SIDES], ...rows]);
}
