import { readDocument } from "../../figure/wasm";
import type { Board, Cell, Document } from "../../model";

export interface Example {
  name: string;
  idea: string;
  text: string;
}

const floor = (rows: number, cols: number): string => `${".".repeat(cols)}\n`.repeat(rows);

const palace = `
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
XXXXXXXXXXXXXXXXXXXXXXXXXXX`;

export const gallery: Example[] = [
  { name: "The palace", idea: "One board, two problems.", text: palace },
  {
    name: "The gap in the wall",
    idea: "A queen slips between walls that touch at a corner.",
    text: `view: route
S.......X...
.......X....
......X.....
.....X......
....X.......
...X......F.
..X.........
.X..........
X...........`,
  },
  {
    name: "Direction flags",
    idea: "In an open hall they save nearly three looks in four.",
    text: `view: route
compare: naive flags
grain: ray
size: 12x20
start: 0,0
finish: 11,17`,
  },
  {
    name: "The tempting bug",
    idea: "Stopping at a visited cell answers 3, not 2.",
    text: `view: route
algorithm: stop-at-visited
grain: cell
panels: timeline narration code queue counters
F..
XX.
..S`,
  },
  {
    name: "A knight's leap",
    idea: "One wall is nothing to a knight; two are.",
    text: `view: route
piece: knight
S..X....XX...
...X....XX.F.
...X....XX...
...X....XX...
...X....XX...
...X.........
...X....XX...`,
  },
  {
    name: "The wrong colour",
    idea: "A bishop never reaches half of the cells.",
    text: `view: route\npiece: bishop\nS........\n${floor(5, 9)}.......F.`,
  },
  {
    name: "Short of breath",
    idea: "A rook that slides three cells at most.",
    text: `view: route
piece: rook
range: 3
S.....X.......
......X.......
..XXXXX..XXX..
.........X....
.........X..F.
....X....X....
....X.........`,
  },
  {
    name: "Small rooms fall short",
    idea: "Under 10×10, some rows must stay empty.",
    text: `view: guards
XXXXXXXXXXXXXXXXXXXXXXXXX
X...X.........X.........X
X...X.........X.........X
X...+.........X.........X
XXXXX.........X.........X
X...X.........+.........X
X...X.........X.........X
X...+.........X.........X
X...X.........X.........X
X...XXXXXXXXXXX.........X
X...XXXXXXXXXXXXXXXXXXXXX
XXXXXXXXXXXXXXXXXXXXXXXXX`,
  },
  {
    name: "Pillars",
    idea: "Blocked sight lets a row hold several guards.",
    text: `view: guards\n${`${floor(3, 15)}...X...X...X...\n`.repeat(2)}${floor(3, 15)}`,
  },
  {
    name: "Pinned down",
    idea: "Two guards that you placed cost the room one.",
    text: `view: guards\nG.........\n${floor(8, 10)}........G.`,
  },
  {
    name: "Backtracking stalls",
    idea: "Columns in order, in a room of 32×32.",
    text: `view: guards\nmethod: backtrack\npanels: timeline narration code counters\n${floor(32, 32)}`,
  },
  {
    name: "A fresh start",
    idea: "Stuck after 200 steps, it clears the room and tries again.",
    text: `view: guards\nmethod: restart\nseed: 1\npanels: timeline narration code counters\n${floor(20, 20)}`,
  },
  {
    name: "Cooling off",
    idea: "Annealing swaps its conflicts away.",
    text: `view: guards\nmethod: anneal\npanels: timeline narration code counters\n${floor(16, 16)}`,
  },
];

export const exampleFigure = ({ text }: Example): Document => readDocument(text).document;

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

/** What a new drawing begins as: bare floor that suits the screen, from corner to corner. */
export function blankBoard(): Board {
  const [rows, cols] = innerHeight > innerWidth ? [16, 12] : [12, 20];
  const cells = new Uint8Array(rows * cols);
  return { rows, cols, cells, start: [0, 0], finish: [rows - 1, cols - 1], pins: [] };
}

/** The palace, stood upright on a tall screen. */
export function openingBoard(): Document {
  const palace = exampleFigure(gallery[0]);
  return innerHeight > 1.5 * innerWidth ? { ...palace, board: transposed(palace.board) } : palace;
}
