import type { Options } from "../api";
import { Action, Outcome } from "../scene-types";

/** A line, and the moments at which it is lit. */
export type CodeLine = [text: string, ...moments: Moment[]];
export type Moment = Outcome | Action | "begin" | "sweep" | "end";

const rays = (...cases: CodeLine[]): CodeLine[] => [
  ["queue the start, at distance 0", "begin"],
  ["take a cell from the queue:", Outcome.Dequeued],
  ["  in each direction, step on:", "sweep"],
  ["    wall or edge: stop", Outcome.Blocked],
  ...cases,
  ["    new: distance + 1, queue it", Outcome.New],
  ["until the queue is empty", "end"],
];
const passing: CodeLine = ["    seen before: pass through", Outcome.Passed];

export const routeCode: Record<Options["algorithm"], CodeLine[]> = {
  fast: [
    ["frontier = the start", "begin"],
    ["for each move:", "sweep"],
    ["  slide the whole frontier,", "sweep"],
    ["    64 cells at a time", "sweep"],
    ["  frontier = the new cells", "sweep"],
    ["until the frontier is empty", "end"],
  ],
  flags: rays(
    ["    flag already set: stop", Outcome.Swept],
    ["    set this direction's flag", Outcome.Passed, Outcome.New],
    passing,
  ),
  naive: rays(passing),
  "stop-at-visited": rays(["    seen before: stop (the bug)", Outcome.Stopped]),
  states: [
    ["queue the start, at distance 0", "begin"],
    ["take (cell, heading) off the front:", Outcome.Dequeued],
    ["  for each neighbour:", "sweep"],
    ["    wall or edge: skip", Outcome.Blocked],
    ["    known, no dearer: skip", Outcome.Swept],
    ["    same heading: + 0, to front", Outcome.Continued],
    ["    new heading: + 1, to back", Outcome.New],
    ["until the deque is empty", "end"],
  ],
};

const backtracking = (order: string, ...more: CodeLine[]): CodeLine[] => [
  ["begin at the first row", Action.Began],
  [`try its free cells ${order}:`, Action.Placed],
  ["  place a guard, go to next row", Action.Placed],
  ["none left, a row to spare: skip", Action.Skipped],
  ["none left: undo the row before", Action.Backtracked],
  ...more,
  ["until every guard is placed", "end"],
];

export const guardCode: Record<Options["method"], CodeLine[]> = {
  best: [
    ["for each room:", "sweep"],
    ["  rectangle: use the case split"],
    ["  else: search for more guards,"],
    ["    and for a tighter bound"],
    ["until count meets bound", "end"],
  ],
  backtrack: backtracking("in order"),
  shuffle: backtracking("shuffled"),
  restart: backtracking("shuffled", ["too many steps: start again", Action.Restarted]),
  "good-seed": [
    ["for each seed:", Action.Began],
    ["  fill rows at random, no undo"],
    ["  dead end: next seed", Action.SeedFailed],
    ["  all placed: keep this seed", Action.SeedFound],
    ["replay that seed", Action.Placed, Action.Skipped, "end"],
  ],
  anneal: [
    ["one guard to a row and a column", Action.Began],
    ["swap two guards' columns:"],
    ["  no worse: keep it", Action.Improved],
    ["  worse by d: chance exp(-d/T)", Action.Worsened],
    ["  otherwise: swap back", Action.Rejected],
    ["  lower T; if frozen, reheat"],
    ["until no conflict is left", "end"],
  ],
};
