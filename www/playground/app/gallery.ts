import { sameBoard } from "../../cells";
import { readDocument } from "../../figure/wasm";
import type { Board, Document } from "../../model";
import { allPalaces, openingBoard } from "./palace";

export interface Example {
  name: string;
  idea: string;
  /** The palace has none, since it depends on the window. */
  text?: string;
}

const floor = (rows: number, cols: number): string => `${".".repeat(cols)}\n`.repeat(rows);

export const gallery: Example[] = [
  { name: "The palace", idea: "One board, two questions." },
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
    idea: "In an open hall they save about 70% of the looks.",
    text: `view: route
compare: bfs flags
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
    idea: "A knight leaps over a thin wall, but not a thick one.",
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
    name: "A limited range",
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
    name: "Small rooms",
    idea: "In many rooms under 10×10, a row must stay empty.",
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
    name: "Pinned guards",
    idea: "With two guards pinned, the room holds one guard fewer.",
    text: `view: guards\nG.........\n${floor(8, 10)}........G.`,
  },
  {
    name: "Backtracking stalls",
    idea: "Columns in order, in a room of 32×32.",
    text: `view: guards\nmethod: backtrack\npanels: timeline narration code counters\n${floor(32, 32)}`,
  },
  {
    name: "Random restarts",
    idea: "Stuck after 200 steps, it clears the room and tries again.",
    text: `view: guards\nmethod: restart\nseed: 1\npanels: timeline narration code counters\n${floor(20, 20)}`,
  },
  {
    name: "Annealing",
    idea: "Guards swap columns until none sees another.",
    text: `view: guards\nmethod: anneal\npanels: timeline narration code counters\n${floor(16, 16)}`,
  },
];

export const exampleFigure = ({ text }: Example): Document =>
  text ? readDocument(text).document : openingBoard();

/** The example that has this board. */
export function exampleOf(board: Board): Example | undefined {
  const boardsOf = (example: Example): Board[] =>
    example.text ? [exampleFigure(example).board] : allPalaces().flat();
  return gallery.find((example) => boardsOf(example).some((own) => sameBoard(own, board)));
}
