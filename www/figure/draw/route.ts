// The piece, its path, and the rays of a lesson.

import { includesCell, sameCell, toCells } from "../../cells";
import type { Cell } from "../../types";
import { clamp, type Point } from "../camera";
import { MARKER_RADIUS } from "../edit/pointer";
import { Outcome } from "../scene-types";
import { NUMBERS_FROM } from "./cells";
import type { Picture } from "./picture";
import { markerDrawing, pieceDrawing } from "./pieces";
import { along, arrowhead, circle, polyline, square } from "./surface";

const MOST_NUMBERED = 100;

/** The moves made so far, with a fraction for the one under way. */
function movesMade({ step, solution: { summary } }: Picture): number {
  return clamp(step - summary.searchSteps, 0, summary.walkSteps);
}

/** How many cells of the path the piece has stood on, or 0 before it sets out. */
export function walkedCells(picture: Picture): number {
  const moves = movesMade(picture);
  return moves && Math.floor(moves) + 1;
}

function piecePosition(picture: Picture): Cell | null {
  const moves = movesMade(picture);
  if (!moves) return picture.board.start;
  const index = Math.floor(moves);
  const [from, to = from] = toCells(picture.solution.path.subarray(2 * index, 2 * index + 4));
  const share = (1 - Math.cos(Math.PI * (moves % 1))) / 2;
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

const walkedPath = ({ solution }: Picture, walked: number): Cell[] =>
  toCells(solution.path.subarray(0, 2 * walked));

/** The indices of the cells under the finish and the path. */
export function coveredCells(picture: Picture, walked: number): Set<number> {
  const { board, view } = picture;
  const covered = new Set<number>();
  if (view.cell < NUMBERS_FROM) return covered;
  const cover = ([row, col]: Cell): unknown => covered.add(row * board.cols + col);
  if (board.finish) cover(board.finish);
  walkedPath(picture, walked && Math.ceil(movesMade(picture)) + 1).forEach(
    ([row, col], index, path) => {
      const [down, right] = index ? [path[index - 1][0] - row, path[index - 1][1] - col] : [0, 0];
      const isLeap = Math.abs(down * right) === 2;
      const length = isLeap ? 1 : Math.max(Math.abs(down), Math.abs(right));
      for (let at = 0; at < length; at++)
        cover([row + Math.sign(down) * at, col + Math.sign(right) * at]);
    },
  );
  return covered;
}

/** The path so far, with the number of each move where it lands. */
export function drawRoute(picture: Picture): void {
  const { surface, view, palette, at } = picture;
  const cells = walkedPath(picture, walkedCells(picture));
  drawPath(picture, [...cells, piecePosition(picture) ?? cells[0]]);
  if (view.cell < NUMBERS_FROM || cells.length > MOST_NUMBERED) return;
  const radius = 4 + view.cell * 0.16;
  cells.slice(1, picture.solution.summary.walkSteps).forEach((cell, index) => {
    surface.shape(circle(at(cell), radius), { fill: palette.path });
    surface.text(String(index + 1), at(cell), {
      size: Math.round(radius * 1.2),
      fill: palette.background,
      bold: true,
    });
  });
}

/** A line through the cells with a dot on each; dashed for a route that is only being asked about. */
export function drawPath(
  { surface, view, palette, at }: Picture,
  cells: Cell[],
  dashed = false,
): void {
  const width = clamp(view.cell * 0.1, 2, 4) * (dashed ? 0.7 : 1);
  const colour = dashed ? palette.ink : palette.path;
  const points = cells.map(at);
  // The start's letter stays readable.
  if (points[1]) points[0] = along(points[0], points[1], view.cell * 0.4);
  let [line, dots, joined] = ["", "", false];
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const beyond = (axis: 0 | 1, room: number): boolean =>
      Math.max(from[axis], to[axis]) < 0 || Math.min(from[axis], to[axis]) > room;
    const visible = !beyond(0, view.width) && !beyond(1, view.height);
    if (visible) line += joined ? polyline(to).replace("M", "L") : polyline(from, to);
    if (visible && view.cell > 8 && index > 1) dots += circle(from, width * 1.35);
    joined = visible;
  }
  surface.shape(line, { stroke: palette.background, width: width + 2.5, alpha: 0.75 });
  surface.shape(line, { stroke: colour, width, dash: dashed ? [0.1, width * 2] : undefined });
  surface.shape(dots, { fill: colour });
}

/** The start, the finish and the piece. One that shares its cell with another steps aside. */
export function drawMarkers(
  picture: Picture,
  guards: Cell[],
  piece = piecePosition(picture),
): void {
  const { surface, view, palette, board, options, at } = picture;
  const size = Math.max(view.cell, 2 * MARKER_RADIUS);
  const standing = options.view === "guards" || includesCell(guards, piece) ? null : piece;
  for (const marker of ["start", "finish"] as const) {
    const cell = board[marker];
    if (!cell) continue;
    const [x, y] = at(cell);
    const drawing = markerDrawing(marker, palette.path, palette.background);
    const shared = sameCell(cell, standing) || includesCell(guards, cell);
    if (!shared) surface.drawing(drawing, [x, y], size * 0.86);
    else surface.drawing(drawing, [x + size * 0.42, y - size * 0.42], Math.max(12, size * 0.46));
  }
  const colours = { body: palette.path, halo: palette.background, crown: palette.crown };
  if (standing) surface.drawing(pieceDrawing(options.piece, colours), at(standing), size);
}

export function drawRays({ surface, view, palette, options, frame, at }: Picture): void {
  const { current, rays = [], queued } = frame.search ?? {};
  if (!current || options.grain === "level" || (!queued && rays.length > 1)) return;
  const size = Math.max(view.cell, 8);
  const width = clamp(size * 0.07, 1.5, 3);
  const origin = at(current);
  rays.forEach(({ end, outcome }, index) => {
    const latest = index === rays.length - 1 && options.grain === "cell";
    const alpha = latest ? 1 : options.grain === "cell" ? 0.45 : 0.8;
    const target = at(end);
    const diagonal = end[0] !== current[0] && end[1] !== current[1];
    const blocked = outcome === Outcome.Blocked;
    const tip: Point = along(
      target,
      origin,
      size * (blocked ? 0.5 : 0.26) * (diagonal ? Math.SQRT2 : 1),
    );
    // A pale band, so that the numbers on it stay readable.
    const band = polyline(origin, along(tip, origin, size * 0.22));
    surface.shape(band, { stroke: palette.path, width: size * 0.3, alpha: alpha * 0.28 });
    surface.shape(arrowhead(origin, tip, size * 0.2), { fill: palette.path, alpha });
    if (latest && !blocked)
      surface.shape(square(target, size - width), { stroke: palette.path, width });
  });
  surface.shape(circle(origin, size * 0.3), {
    fill: palette.background,
    stroke: palette.path,
    width,
  });
}
