// Where a board lies on a surface, and which of its cells can be seen there.

import type { Cell, CellWindow, Settings } from "../model";

export type Point = [x: number, y: number];
export type Size = { rows: number; cols: number };

/** In CSS pixels. `ratio` is the device's pixels to one. */
export interface View {
  width: number;
  height: number;
  ratio: number;
  x: number;
  y: number;
  cell: number;
}

export const LARGEST_CELL = 120;
/** The largest cell of a fitted board in a post. */
export const ROOMY_CELL = 56;

// The cell sizes from which each detail is legible.
const SHAPES_FROM = 8;
export const GRID_FROM = 9;
export const MARKS_FROM = 11;
export const NUMBERS_FROM = 17;
export const FLAGS_FROM = 22;
/** On a board of tiny cells, the start and finish are drawn and grabbed at this radius. */
export const MARKER_RADIUS = 9;

/** The moves of a route before this one have their number where they land. */
export const MOST_NUMBERED = 100;

const LEAST_BADGED_ROOM = 24;

/** What a picture is for: to stay, to move into a step, or to give way to the next at once. */
export type Pace = "still" | "stepping" | "racing" | "drawing";

/** The most samples of cells to a CSS pixel. A board of more cells is painted more coarsely. */
const SHARPNESS: Record<Pace, number> = { still: 1.5, stepping: 1.5, racing: 0.75, drawing: 0.5 };

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const hasCoordinates = ({ layers }: Settings): boolean =>
  layers.includes("coordinates") || layers.includes("chessboard");

/** The room around a board: badges hang over its top edge, and coordinates over two edges. */
export function margins(settings: Settings): { top: number; left: number; rest: number } {
  const { view, layers } = settings;
  const badges = (view === "both" || view === "guards") && layers.includes("rooms") ? 10 : 0;
  const coordinates = hasCoordinates(settings) ? 14 : 0;
  return { top: 10 + badges + coordinates, left: 10 + coordinates, rest: 10 };
}

export function fitted(
  board: Size,
  settings: Settings,
  { width, height, ratio }: Pick<View, "width" | "height" | "ratio">,
): View {
  const { top, left, rest } = margins(settings);
  const [across, down] = [Math.max(1, width - left - rest), Math.max(1, height - top - rest)];
  const cell = Math.min(across / board.cols, down / board.rows, LARGEST_CELL);
  const x = left + (across - cell * board.cols) / 2;
  return { width, height, ratio, cell, x, y: top + (down - cell * board.rows) / 2 };
}

export const centre = ({ x, y, cell }: View, [row, col]: Cell): Point => [
  x + (col + 0.5) * cell,
  y + (row + 0.5) * cell,
];

/** What to ask a frame for. */
export function windowOf({ rows, cols }: Size, view: View, pace: Pace = "still"): CellWindow {
  const range = (origin: number, room: number, count: number): [number, number] => {
    const first = clamp(Math.floor(-origin / view.cell), 0, count - 1);
    return [first, clamp(Math.ceil((room - origin) / view.cell), first + 1, count) - first];
  };
  const [top, down] = range(view.y, view.height, rows);
  const [left, across] = range(view.x, view.width, cols);
  const sharpness = Math.min(view.ratio, SHARPNESS[pace]);
  const stride = clamp(Math.floor(1 / (view.cell * sharpness)), 1, 4096);
  const detail = view.cell < SHAPES_FROM ? "pixels" : view.cell < MARKS_FROM ? "shapes" : "marks";
  // A board of tiny cells has many badges, and they can wait until the brush lifts.
  const badged =
    pace === "drawing" && detail === "pixels" ? rows + 1 : Math.ceil(LEAST_BADGED_ROOM / view.cell);
  const moving = pace === "stepping" || pace === "racing";
  return { top, left, rows: down, cols: across, stride, detail, badged, moving };
}
