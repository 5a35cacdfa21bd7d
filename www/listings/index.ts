// Real code for the code panel. In our programs, a line ends with `@` and the cases that light it.

import { WALL } from "../cells";
import type { Act, Board, Cell, GuardProgram, RouteProgram, Summary } from "../model";
import { cpp } from "./cpp";
import type { Language, Maze, Room } from "./language";
import { python } from "./python";

/** The panel leaves out the rows of a board with a longer side than this. Copy includes them. */
const LONGEST_SHOWN_SIDE = 50;

export interface Line {
  text: string;
  cases: string[];
}

/** Each line is `CASES | text`. */
export const authorsListing = (code: string[]): Line[] =>
  code.map((line) => {
    const bar = line.indexOf("|");
    return { text: line.slice(bar + 2), cases: line.slice(0, bar).split(" ") };
  });

function rowsOf({ rows, cols, cells }: Board): string[] {
  const symbol = (cell: number): string => (cell === WALL ? "X" : ".");
  return Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols), symbol).join(""),
  );
}

function mazeOf(
  { algorithm, rays }: RouteProgram,
  board: Board,
  whole: boolean,
): Omit<Maze, "keepsParents"> {
  const side = Math.max(board.rows, board.cols);
  const reaches = rays.map(([, reach]) => Math.min(reach, side));
  const isEven = reaches.every((reach) => reach === reaches[0]);
  // A board without its ends has no program.
  const [start, finish] = [board.start, board.finish] as Cell[];
  return {
    algorithm,
    rows:
      whole || side <= LONGEST_SHOWN_SIDE
        ? rowsOf(board)
        : [`(${board.rows} rows, which Copy includes)`],
    start,
    finish,
    moves: rays.map(([step], at) => (isEven ? step : [...step, reaches[at]])),
    reach: !isEven ? "own" : rays[0][1] > side ? "any" : rays[0][1],
  };
}

function roomOf(program: GuardProgram, { settings: { guard } }: Summary): Room {
  const pins = program.floor.flatMap((line, row) =>
    [...line].flatMap((symbol, col) => (symbol === "G" ? [[row, col]] : [])),
  );
  return { ...program, guard, pins };
}

/** The program of the search or of the guards, if the figure asks for one and there is one. */
export function programOf(act: Act, summary: Summary, board: Board, whole: boolean): Line[] | null {
  const {
    programs: { route, guards },
    settings,
  } = summary;
  const language: Language = settings.listing === "cpp" ? cpp : python;
  const keepsParents = settings.layers.includes("parents");
  const text =
    act === "guards"
      ? guards && language[guards.floor.length ? "room" : "queens"](roomOf(guards, summary))
      : route && language.search({ ...mazeOf(route, board, whole), keepsParents });
  if (!text) return null;
  return text.split("\n").map((line) => {
    const [text, cases = ""] = line.split(" @");
    return { text, cases: cases.split(" ") };
  });
}
