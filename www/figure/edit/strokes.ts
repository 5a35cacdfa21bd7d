// The geometry of the drawing tools. Each function changes the board that it is given.

import { contains, DOOR, FLOOR, includesCell, sameCell, terrainAt, WALL } from "../../cells";
import type { Board, Cell } from "../../types";

export type Marker = "start" | "finish" | "guard";

export const copyBoard = (board: Board): Board => ({
  ...board,
  cells: board.cells.slice(),
  pins: [...board.pins],
});

export function sameBoard(first: Board, second: Board): boolean {
  const outline = ({ cols, start, finish, pins }: Board): string =>
    JSON.stringify([cols, first.cells.length, start, finish, pins]);
  if (first.rows !== second.rows || outline(first) !== outline(second)) return false;
  for (let index = 0; index < first.cells.length; index++) {
    if (first.cells[index] !== second.cells[index]) return false;
  }
  return true;
}

/** A line whose cells share edges, since a queen slips through a plain diagonal. */
export function line(from: Cell, to: Cell): Cell[] {
  const [down, across] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [rowStep, colStep] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const cells = [from];
  for (let rows = 0, cols = 0; rows < down || cols < across; ) {
    // Cross whichever cell border the ideal line meets first.
    if ((2 * cols + 1) * down < (2 * rows + 1) * across) cols++;
    else rows++;
    cells.push([from[0] + rows * rowStep, from[1] + cols * colStep]);
  }
  return cells;
}

/** Sets the terrain of cells. It covers pins, but goes round the start and the finish. */
export function paint(board: Board, cells: Cell[], terrain: number): void {
  for (const cell of cells) {
    if (contains(board, cell) && !sameCell(cell, board.start) && !sameCell(cell, board.finish)) {
      board.cells[cell[0] * board.cols + cell[1]] = terrain;
    }
  }
  board.pins = board.pins.filter((pin) => terrainAt(board, pin) === FLOOR);
}

export function erase(board: Board, cells: Cell[]): void {
  if (includesCell(cells, board.start)) board.start = null;
  if (includesCell(cells, board.finish)) board.finish = null;
  board.pins = board.pins.filter((pin) => !includesCell(cells, pin));
  paint(board, cells, FLOOR);
}

export function markerAt(board: Board, cell: Cell): Marker | undefined {
  if (sameCell(cell, board.start)) return "start";
  if (sameCell(cell, board.finish)) return "finish";
  return includesCell(board.pins, cell) ? "guard" : undefined;
}

export function place(board: Board, marker: Marker, cell: Cell): void {
  paint(board, [cell], FLOOR);
  if (marker === "guard") board.pins.push(cell);
  else board[marker] = cell;
}

/** Walls round the rectangle with these corners, and floor inside. Doors in its walls stay. */
export function room(board: Board, from: Cell, to: Cell): void {
  const [top, bottom] = sharedSides(board, from, to, 0);
  const [left, right] = sharedSides(board, from, to, 1);
  for (let row = top + 1; row < bottom; row++) {
    board.cells.fill(FLOOR, row * board.cols + left + 1, row * board.cols + right);
  }
  const walls = [
    ...line([top, left], [top, right]),
    ...line([bottom, left], [bottom, right]),
    ...line([top, left], [bottom, left]),
    ...line([top, right], [bottom, right]),
  ];
  paint(
    board,
    walls.filter((cell) => terrainAt(board, cell) !== DOOR),
    WALL,
  );
}

/** The two sides along an axis, each moved onto a wall that lies one cell from it. */
function sharedSides(board: Board, from: Cell, to: Cell, axis: 0 | 1): [number, number] {
  const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
  const span = (at: number): Cell[] =>
    axis ? line([from[0], at], [to[0], at]) : line([at, from[1]], [at, to[1]]);
  // Three cells in a row are a wall to share; fewer are a wall crossing, or rubble.
  const longestWall = (at: number): number => {
    let [run, longest] = [0, 0];
    for (const cell of span(at)) {
      run = terrainAt(board, cell) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  };
  const snap = (side: number, outwards: number): number => {
    const candidates = [side, side + outwards, ...(high - low > 3 ? [side - outwards] : [])];
    return candidates.find((at) => longestWall(at) >= Math.max(3, span(at).length / 4)) ?? side;
  };
  return [snap(low, -1), snap(high, 1)];
}
