// What `src/wasm/scene/report.rs` returns.

import type { Cell } from "../types";
import type { Result } from "./api";

export interface Summary extends Result {
  rooms: number;
  /** Pairs of pins that see each other. */
  clashes: number;
  revision: number;
  progress: number;
  searchSteps: number;
  walkSteps: number;
  guardSteps: number;
  /** False while more steps are to come. */
  recorded: boolean;
  /** Why the algorithm asked for is not the one shown; else empty. */
  refusal: string;
  routeLesson: boolean;
  guardLesson: boolean;
}

export interface Room {
  index: number;
  first: Cell;
  corner: Cell;
  rows: number;
  cols: number;
  rectangle: boolean;
  count: number;
  bound: number;
}

/** `Case` in `src/lesson/route`. */
export enum Outcome {
  Dequeued,
  Blocked,
  Swept,
  Passed,
  New,
  Stopped,
  Continued,
}

/** `Action` in `src/lesson/guards`. */
export enum Action {
  Began,
  Placed,
  Skipped,
  Backtracked,
  Restarted,
  SeedFailed,
  SeedFound,
  Improved,
  Worsened,
  Rejected,
}

export interface Searching {
  current: Cell | null;
  moves: number;
  /** The distance that this search has given the finish so far. */
  answer: number | null;
  touched: number;
  pushes: number;
  queued: number;
  directions: Cell[];
  rays: { end: Cell; direction: number; outcome: Outcome }[];
  /** The front of the queue. */
  queue: { cell: Cell; direction: number; moves: number }[];
}

export interface Placing {
  room: Room;
  action: Action;
  cell: Cell | null;
  other: Cell | null;
  solved: boolean;
  placed: number;
  steps: number;
  backtracks: number;
  restarts: number;
  seed: number;
  conflicts: number;
  temperature: number;
}

/** One step of the timeline. */
export interface Frame {
  reached?: number;
  frontier?: number;
  wrong?: number;
  search?: Searching | null;
  /** The room whose guards have just come. */
  room?: Room;
  placing?: Placing;
}

export interface Rectangles {
  offered: Room[];
  chosen: { room: Room; reason: "searched" | "cut" | "square"; guards: Cell[] } | null;
}

export type Sample = Pick<Placing, "steps" | "placed" | "conflicts" | "temperature">;

export interface Sight {
  lines: Cell[];
  leaps: Cell[];
}

/** The cells in view. Zoomed far out, one pixel stands for `stride`² of them. */
export interface CellWindow {
  top: number;
  left: number;
  rows: number;
  cols: number;
  stride: number;
}

/** The bits of a cell's marks above its direction flags: `mark` in `src/scene/paint.rs`. */
export enum Mark {
  Frontier = 256,
  Wrong = 512,
  Attacked = 1024,
  Guarded = 2048,
}
