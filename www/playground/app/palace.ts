// The boards that a drawing begins as. Each suits the window, so that a finger can draw on it.

import { documentOf } from "../../figure/documents";
import { readDocument } from "../../figure/wasm";
import type { Board, Cell, Document } from "../../model";

type Size = Pick<Board, "rows" | "cols">;

/** The least size of a cell that a finger can aim at. */
const FINGER = 20;

/** The largest first. */
const palaces = [
  `
XXXXXXXXXXXXXXXXXXXXXXXXXXX
X......X...........X......X
X......X...........X.F....X
X......+...........X......X
X......X...........X......X
X......X...........XXXXX+XX
XXXXX+XX...........X......X
X......X...........X......X
X......X...........X......X
X......X...........X......X
X..XX..X...........X......X
X..XX..XXX+XXXXXXXXXX+XXXXX
X......X...........X......X
X......X...X...X...X......X
X.S....X...........+......X
X......X...........X......X
XXXXXXXXXXXXXXXXXXXXXXXXXXX`,
  `
XXXXXXXXXXXXXXXXX
X.....X.........X
X.....X.......F.X
X.....+.........X
X.....X.........X
X.....X.........X
XXX+XXXXXXXXXXXXX
X..........X....X
X..........X....X
X..........X....X
X..........X....X
X..........+....X
X..........X....X
X..........X....X
XXXXXXXXXXXXX+XXX
X......X........X
X..XX..X........X
X..XX..X..X..X..X
X......+........X
X.S....X........X
XXXXXXXXXXXXXXXXX`,
  `
XXXXXXXXXXXXXXXX
X......X.......X
X......X.....F.X
X......+.......X
X......X.......X
X......X.......X
XXXX+XXXXXXXXXXX
X........X.....X
X........X.....X
X........X..X..X
X...XX...X.....X
X........+.....X
X........X...S.X
X........X.....X
XXXXXXXXXXXXXXXX`,
  `
XXXXXXXXXXXXXX
X.....X......X
X.....X....F.X
X.....+......X
X.....XXXXXXXX
X.....X......X
X.....+......X
X.....X....S.X
XXXXXXXXXXXXXX`,
];

/**
 * The width and height that the page's controls leave for a board's cells. It follows the three
 * layouts of `styles/figure.css`, since a board is chosen before there is a figure to measure.
 */
function space(): [number, number] {
  const isShort = innerHeight <= 480;
  const [across, down] = isShort ? [164, 180] : innerWidth <= 760 ? [32, 330] : [164, 196];
  return [innerWidth - across, innerHeight - down];
}

function cellSize({ rows, cols }: Size): number {
  const [width, height] = space();
  return Math.min(width / cols, height / rows);
}

export const isNarrow = (): boolean =>
  matchMedia("(max-width: 760px), (max-height: 480px)").matches;

export const isCramped = (size: Size): boolean => cellSize(size) < FINGER;

/** This size, stood upright on a tall screen, and cut down to cells that a finger can aim at. */
export function suitedSize(short: number, long: number): Size {
  const [width, height] = space();
  const [rows, cols] = height > width ? [long, short] : [short, long];
  const within = (count: number, room: number): number =>
    Math.max(5, Math.min(count, Math.floor(room / FINGER)));
  return { rows: within(rows, height), cols: within(cols, width) };
}

function transposed({ rows, cols, cells, start, finish, pins }: Board): Board {
  const flip = ([row, col]: Cell): Cell => [col, row];
  return {
    rows: cols,
    cols: rows,
    cells: cells.map((_, index) => cells[(index % rows) * cols + Math.floor(index / rows)]),
    start: start && flip(start),
    finish: finish && flip(finish),
    pins: pins.map(flip),
  };
}

/** Each palace, both ways up. */
export const allPalaces = (): Board[][] =>
  palaces
    .map((text) => readDocument(text).document.board)
    .map((board) => [board, transposed(board)]);

/** The largest palace that suits the window. */
export function openingBoard(): Document {
  const boards = allPalaces().map(([one, other]) =>
    cellSize(other) > cellSize(one) ? other : one,
  );
  const board = boards.find((board) => !isCramped(board)) ?? boards[boards.length - 1];
  return documentOf(board, { view: "route" });
}

/** Bare floor, from corner to corner. */
export function blankBoard(): Board {
  const { rows, cols } = suitedSize(innerHeight > innerWidth ? 16 : 12, 20);
  const cells = new Uint8Array(rows * cols);
  return { rows, cols, cells, start: [0, 0], finish: [rows - 1, cols - 1], pins: [] };
}
