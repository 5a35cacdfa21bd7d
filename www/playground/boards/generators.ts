import { DOOR, FLOOR, WALL } from "../../cells";
import { distances } from "../../solver/route";
import type { Board, Cell } from "../../types";

/** A whole number below the limit. */
type Draw = (limit: number) => number;
type Generator = (board: Board, draw: Draw) => void;

const SMALLEST_ROOM = 3;
const RUBBLE_PERCENT = 22;

function seeded(seed: number): Draw {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((again ^ (again >>> 15)) >>> 0) / 2 ** 32) * limit);
  };
}

/** Splits the inside again and again by a wall with a door. */
const palace: Generator = ({ rows, cols, cells }, draw) => {
  const largest = Math.min(30, Math.max(8, Math.floor(Math.max(rows, cols) / 3)));
  const divide = (corner: Cell, size: Cell): void => {
    const axis = size[0] > size[1] ? 0 : 1;
    const index = (along: number, across: number): number =>
      (corner[0] + (axis ? across : along)) * cols + corner[1] + (axis ? along : across);
    const [length, width] = [size[axis], size[1 - axis]];
    // A wall that ended at a door would block it.
    const places = Array.from(
      { length: Math.max(0, length - 2 * SMALLEST_ROOM) },
      (_, at) => at + SMALLEST_ROOM,
    ).filter((at) => cells[index(at, -1)] !== DOOR && cells[index(at, width)] !== DOOR);
    if (!places.length || length <= largest - draw(largest / 3)) return;
    const at = places[draw(places.length)];
    for (let across = 0; across < width; across++) cells[index(at, across)] = WALL;
    for (let doors = Math.ceil(width / largest); doors > 0; doors--)
      cells[index(at, draw(width))] = DOOR;
    const along = (cell: Cell, value: number): Cell => (axis ? [cell[0], value] : [value, cell[1]]);
    divide(corner, along(size, at));
    divide(along(corner, corner[axis] + at + 1), along(size, length - at - 1));
  };
  if (rows < 3 || cols < 3) return;
  cells.fill(WALL);
  for (let row = 1; row < rows - 1; row++) cells.fill(FLOOR, row * cols + 1, (row + 1) * cols - 1);
  divide([1, 1], [rows - 2, cols - 2]);
};

/** Digs at random, and backs up at each dead end. */
const maze: Generator = ({ rows, cols, cells }, draw) => {
  cells.fill(WALL);
  cells[0] = FLOOR;
  for (const trail = [0]; trail.length; ) {
    const at = trail[trail.length - 1];
    const [row, col] = [Math.floor(at / cols), at % cols];
    const ways = [col + 2 < cols && 1, col > 1 && -1, row + 2 < rows && cols, row > 1 && -cols];
    const open = ways.filter((way) => way && cells[at + 2 * way] === WALL);
    const way = open[draw(open.length)];
    if (way) {
      cells[at + way] = cells[at + 2 * way] = FLOOR;
      trail.push(at + 2 * way);
    } else {
      trail.pop();
    }
  }
};

const rubble: Generator = ({ cols, cells }, draw) => {
  for (let index = 0; index < cells.length; index++) {
    const nearStart = index % cols < 2 && index < 2 * cols;
    cells[index] = draw(100) < RUBBLE_PERCENT && !nearStart ? WALL : FLOOR;
  }
};

export const generators = { palace, maze, rubble };
export type GeneratorName = keyof typeof generators;

/** The start is on the first floor cell, and the finish as many moves from it as any. */
export function generate(name: GeneratorName, rows: number, cols: number, seed: number): Board {
  const cells = new Uint8Array(rows * cols);
  const board: Board = { rows, cols, cells, start: null, finish: null, pins: [] };
  generators[name](board, seeded(seed));
  const cellAt = (index: number): Cell => [Math.floor(index / cols), index % cols];
  const first = cells.indexOf(FLOOR);
  board.start = cellAt(first);
  const moves = distances(board);
  let farthest = first;
  for (let index = first; index < cells.length; index++) {
    if (cells[index] === FLOOR && moves[index] >= moves[farthest]) farthest = index;
  }
  if (farthest !== first) board.finish = cellAt(farthest);
  return board;
}
