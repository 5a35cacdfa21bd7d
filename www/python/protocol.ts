// What the page and the worker tell each other. All of it is plain data.

import type { Bug, Misstep } from "../generated/tools/bindings.js";
import type { Board, Guard, Piece } from "../model";

export const MOST_STEPS = 300_000;
export const LONGEST_SIDE = 100;
/** What a script reads in each format. */
export const FORMATS: Record<string, string> = {
  spoj: "a count of boards, then each board (SPOJ QUEEN)",
  single: "one board of . X S F",
  cses: "one board of . # A B (CSES Labyrinth)",
  digits: "one board of 1 and 0 (Baekjoon 2178)",
  atcoder: "the ends, then a board of . # (AtCoder ABC007 C)",
};

/** How a function is given a board. */
export interface Call {
  name: string;
  /** Such as `bfs(maze, start, goal)`. */
  signature: string;
  /** A letter for each argument, as `harness/calls.py` lists them. */
  order: string;
  /** Floor and wall, then the start and the finish if the grid shows them. */
  symbols: (string | number)[];
  hasStringRows: boolean;
  /** A cell is [1, 2] and not (1, 2). */
  hasListCells: boolean;
  isColumnFirst: boolean;
  /** It returns one more than the moves. */
  countsCells: boolean;
  /** The program asks for the length of a row, and so is meant for more than squares. */
  measuresRows: boolean;
}

/** A function that takes the side of a chessboard. */
export type SizedCall = Pick<Call, "name" | "signature">;

/** How a program is run. */
export type Way =
  | { kind: "script"; format: string }
  | { kind: "function"; call: Call; isSquare: boolean }
  /** Without a call or an input, the size is the program's own. */
  | { kind: "queens"; call: SizedCall | null; reads: boolean }
  /** It has its own maze. */
  | { kind: "maze" }
  /** It has nothing to do with a board, as far as we can tell. */
  | { kind: "plain" };

export function keyOf(way: Way): string {
  if (way.kind === "script") return way.format;
  if (way.kind === "function") return `call ${way.call.name}`;
  return way.kind === "queens" && way.call ? `queens ${way.call.name}` : way.kind;
}

/** Where the student has corrected what was worked out. They are saved with the program. */
export interface Choices {
  /** The way that they were made for. Another program in its place drops them. */
  about?: string;
  /** A key of `Run.ways`. */
  way?: string;
  piece?: Piece;
  /** A key of `Run.walls`. */
  wall?: string;
  isColumnFirst?: boolean;
  countsCells?: boolean;
  side?: number;
  guard?: Guard;
  table?: string;
  queue?: string;
}

export interface Request {
  task: "watch" | "findBug";
  source: string;
  choices: Choices;
  /** The board on screen, or another if that has no ends. */
  board: Board;
  range: number | null;
  /** Whether the program has failed on that board before. */
  isSuspect: boolean;
  mostSteps: number;
}

export interface Ending {
  end: "finished" | "crashed" | "stopped" | "flooded";
  /** The exception, its line, and the module that could not be imported. */
  error: string;
  line: number | null;
  missing: string | null;
  /** What a script printed, or a function's answer. */
  output: string;
}

/** What one line has bound, each time that it ran. A value that is no number or cell is text. */
export interface Binding {
  line: number;
  names: string[];
  steps: number[];
  values: (number | number[] | string)[][];
}

export interface Steps {
  /** The line of each step, from step 1 on. */
  lines: number[];
  bindings: Binding[];
  prints: [step: number, text: string][];
}

export interface Variables {
  table: string | null;
  queue: string | null;
  /** Those that could be chosen. */
  tables: string[];
  queues: string[];
  /** What the table has at the start, if it holds distances. */
  base: number | null;
}

export interface Drawn {
  /** As `Recording::read` in Rust wants them. */
  changes: number[];
  variables: Variables;
}

export interface Run extends Ending, Steps, Drawn {
  way: Way;
  /** Whether the program gave too little to be sure of the way. */
  isGuess: boolean;
  /** What a script was given. */
  input: string;
  /** Whether its answer on this board is known to be wrong. */
  isWrong: boolean;
  /** The ways and the symbols for a wall that could be chosen, each with its words. */
  ways: Record<string, string>;
  walls: Record<string, string>;
  board: Board;
  piece: Piece;
}

export interface Verdict {
  grade: "right" | "short" | "wrong";
  summary: string;
  details: string[];
  bug?: Bug;
  misstep?: Misstep;
}

export type Result =
  | { is: "unreadable"; error: string; line: number | null }
  | { is: "run"; run: Run; verdict?: Verdict };

/** What the worker is doing. `steps` is given while it records the run that will be shown. */
export interface Progress {
  activity: string;
  steps?: number;
}

export type Reply =
  | Result
  | { is: "ready" }
  | ({ is: "busy" } & Progress)
  /** With `isFatal`, Python cannot go on. */
  | { is: "failed"; error: string; isFatal: boolean };

/** The files that Pyodide would fetch, by their names. */
export type Files = Record<string, ArrayBuffer>;
