// The arrows from each cell to the one that found it.

import { sameCell } from "../cells";
import type { Cell } from "../model";
import type { Picture } from "./picture-types";
import { along, arrowhead, polyline } from "./surface";
import { clamp, type Point } from "./view";

/** `drawTraced` has those that the route has been traced along. */
export function drawParents({ surface, view, palette, scenery, motion, at }: Picture): void {
  const size = view.cell;
  const known = new Set(motion?.before.cells.parents.map(String));
  const traced = new Set(scenery.traced.map(({ to }) => String(to)));
  let [shafts, heads] = ["", ""];
  for (const [cell, parent] of scenery.cells.parents) {
    const isDue = !motion || known.has(String([cell, parent])) || motion.turned(cell) >= 0.5;
    if (!isDue || traced.has(String(cell))) continue;
    const [from, to] = [at(cell), at(parent)];
    // It leaves the number in the middle clear, and ends on the edge of its cell.
    const edge = edgeOf(cell, parent) * size;
    const tail = along(from, to, scenery.numbered ? edge - 0.26 * size : -0.1 * size);
    const tip = along(from, to, edge + (sameCell(parent, scenery.start) ? 0.06 : 0.16) * size);
    shafts += polyline(tail, along(tip, tail, size * 0.15));
    heads += arrowhead(tail, tip, size * 0.18);
  }
  const width = clamp(size * 0.045, 1, 3);
  surface.shape(shafts, { stroke: palette.background, width: width + 2, alpha: 0.6 });
  surface.shape(heads, { stroke: palette.background, width: 2, alpha: 0.6 });
  surface.shape(shafts, { stroke: palette.accent, width });
  surface.shape(heads, { fill: palette.accent });
}

/** How far the edge of a cell is from its middle, on the way to another. */
function edgeOf(cell: Cell, other: Cell): number {
  const [down, across] = [Math.abs(other[0] - cell[0]), Math.abs(other[1] - cell[1])];
  return Math.hypot(down, across) / Math.max(down, across) / 2;
}

/** The moves that are traced back from the finish. The latest grows towards the start. */
export function drawTraced({ surface, view, palette, frame, scenery, motion, at }: Picture): void {
  const size = Math.max(view.cell, 8);
  const head = Math.min(size * 0.26, 20);
  const walked = new Set(scenery.legs.map(({ to }) => String(to)));
  let [shafts, heads] = ["", ""];
  scenery.traced.forEach(({ from, to }) => {
    if (walked.has(String(to))) return;
    const isLatest = frame.act === "trace" && sameCell(from, frame.cell);
    const [tail, end] = [
      along(at(to), at(from), size * 0.24),
      along(at(from), at(to), size * 0.26),
    ];
    const share = isLatest && motion ? Math.max(0.05, motion.beat) : 1;
    const tip = tail.map((place, axis) => place + (end[axis] - place) * share) as Point;
    shafts += polyline(tail, along(tip, at(to), head * 0.8));
    heads += arrowhead(at(to), tip, head);
  });
  const width = clamp(size * 0.09, 1.5, 5);
  surface.shape(shafts, { stroke: palette.background, width: width + 2.5, alpha: 0.75 });
  surface.shape(heads, { stroke: palette.background, width: 2.5, alpha: 0.75 });
  surface.shape(shafts, { stroke: palette.path, width });
  surface.shape(heads, { fill: palette.path });
}
