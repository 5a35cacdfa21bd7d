// The grid itself, and what is written in its cells.

import { DOOR, terrainAt, WALL } from "../../cells";
import type { Cell } from "../../types";
import type { Point } from "../camera";
import { Mark } from "../scene-types";
import type { Picture } from "./picture";
import { arrowhead, type Box, circle, polyline, rectangle, square } from "./surface";

// The cell sizes from which each detail is legible.
const GRID_FROM = 9;
const MARKS_FROM = 11;
export const NUMBERS_FROM = 17;
export const FLAGS_FROM = 22;

export function drawCells(picture: Picture, guardsAsPixels: boolean, pathAsPixels: number): void {
  const { surface, view, palette, solution, window, shows } = picture;
  const layers = {
    distances: shows("distances"),
    rooms: shows("rooms"),
    guardsAsPixels,
    pathAsPixels,
  };
  const image = solution.ofFrame("image", [window, layers, palette.key], (scene) =>
    scene.paint(window, layers, palette.pixels),
  );
  const snap = (place: number): number => Math.round(place * view.ratio) / view.ratio;
  const x = (col: number): number => snap(view.x + (window.left + col) * view.cell);
  const y = (row: number): number => snap(view.y + (window.top + row) * view.cell);
  const box: Box = [x(0), y(0), x(window.cols) - x(0), y(window.rows) - y(0)];
  const hair = Math.max(1, Math.floor(view.ratio)) / view.ratio;
  const border: Box = [box[0] - hair, box[1] - hair, box[2] + 2 * hair, box[3] + 2 * hair];
  surface.shape(rectangle(border), { fill: palette.wall });
  surface.cells(image, box);
  if (view.cell >= GRID_FROM) {
    // Lines are thin boxes on whole pixels, in the colour of walls, so they vanish over those.
    const [across, down] = [box[2] / window.cols, box[3] / window.rows];
    let lines = "";
    for (let col = 1; col < window.cols; col++) {
      lines += rectangle([snap(box[0] + col * across), box[1], hair, box[3]]);
    }
    for (let row = 1; row < window.rows; row++) {
      lines += rectangle([box[0], snap(box[1] + row * down), box[2], hair]);
    }
    surface.shape(lines, { fill: palette.wall, alpha: 0.17 });
  }
}

/** `covered` holds the indices of cells whose number something else would hide. */
export function drawCellMarks(picture: Picture, covered = new Set<number>()): void {
  const { surface, view, palette, board, solution, window, frame, at, shows } = picture;
  const size = view.cell;
  if (size < MARKS_FROM) return;
  const details = solution.ofFrame("details", [window], (scene) => scene.details(window));
  const directions = shows("flags") && size >= FLAGS_FROM ? (frame.search?.directions ?? []) : [];
  const flagged = directions.length > 0 && ["flags", "states"].includes(picture.options.algorithm);
  const paths = { doors: "", frontier: "", wrong: "", attacked: "", flags: "" };
  const numbers: [text: string, at: Point, bold: boolean][] = [];
  for (let index = 0; index < details.length / 2; index++) {
    const cell: Cell = [
      window.top + Math.floor(index / window.cols),
      window.left + (index % window.cols),
    ];
    const terrain = terrainAt(board, cell);
    if (terrain === WALL) continue;
    const [moves, marks] = [details[2 * index], details[2 * index + 1]];
    const point = at(cell);
    const offset = (right: number, down: number): Point => [
      point[0] + right * size,
      point[1] + down * size,
    ];
    if (terrain === DOOR) paths.doors += arch(offset, size);
    if (marks & Mark.Attacked) paths.attacked += circle(point, Math.max(1, size * 0.05));
    if (moves < 0 || (marks & Mark.Guarded && shows("rooms"))) continue;
    directions.forEach(([down, right], bit) => {
      const reach = down && right ? 0.41 : 0.45;
      if (marks & (1 << bit))
        paths.flags += arrowhead(point, offset(right * reach, down * reach), size * 0.13);
    });
    if (!shows("distances")) continue;
    if (marks & Mark.Wrong) paths.wrong += polyline(offset(-0.32, 0.32), offset(0.32, -0.32));
    else if (marks & Mark.Frontier && !flagged)
      paths.frontier += square(point, size * 0.8, size * 0.16);
    if (moves && !covered.has(cell[0] * board.cols + cell[1]))
      numbers.push([String(moves), point, !!(marks & (Mark.Frontier | Mark.Wrong))]);
  }
  const width = Math.max(1, size / 26);
  surface.shape(paths.doors, { stroke: palette.frame, width: width * 1.3 });
  surface.shape(paths.attacked, { fill: palette.ink, alpha: 0.35 });
  surface.shape(paths.frontier, { stroke: palette.ink, width, alpha: 0.4 });
  surface.shape(paths.wrong, { stroke: palette.danger, width: width * 1.5 });
  surface.shape(paths.flags, { fill: palette.ink, alpha: 0.62 });
  if (size < NUMBERS_FROM) return;
  const digits = numbers.reduce((most, [text]) => Math.max(most, text.length), 1);
  const type = Math.round(Math.min(5 + size * 0.24, ((flagged ? 0.9 : 1.35) * size) / digits));
  if (type < 8) return;
  // All of one weight, then all of the other, since changing the font is slow.
  for (const bold of [false, true]) {
    for (const [text, point, isBold] of numbers) {
      if (isBold === bold) surface.text(text, point, { size: type, fill: palette.ink, bold });
    }
  }
}

function arch(offset: (right: number, down: number) => Point, size: number): string {
  const radius = (0.34 * size).toFixed(2);
  const left = polyline(offset(-0.34, 0.42), offset(-0.34, -0.06));
  return `${left}a${radius} ${radius} 0 0 1 ${2 * Number(radius)} 0v${(0.48 * size).toFixed(2)}`;
}

export function drawCoordinates({ surface, view, palette, window, at }: Picture): void {
  const every =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find(
      (gap) => gap * view.cell >= 8 * String(gap).length + 10,
    ) ?? 1000;
  const type = { size: 10, fill: palette.muted };
  for (let col = window.left; col < window.left + window.cols; col++) {
    if (col % every === 0) surface.text(String(col), [at([0, col])[0], view.y - 9], type);
  }
  for (let row = window.top; row < window.top + window.rows; row++) {
    if (row % every === 0) surface.text(String(row), [view.x - 12, at([row, 0])[1]], type);
  }
}
