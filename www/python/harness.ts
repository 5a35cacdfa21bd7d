// The Python half of the worker. `harness/session.py` says what each method does.

import files from "python:harness";
import type { PyodideAPI } from "pyodide";
import { WALL } from "../cells";
import type { Ran } from "../generated/tools/bindings.js";
import type { Board, Cell } from "../model";
import type { Call, Drawn, Ending, SizedCall, Steps } from "./protocol";

const PACKAGE = "queens_palace";

export type AnyCall = Call | SizedCall | null;
export type Outcome = Ran & Ending & { reads: boolean; listsAll: boolean };
type Chosen = [table: string | null, queue: string | null];
/** Its cells are 1 for a wall and 0 for all else. */
type PlainBoard = Omit<Board, "cells" | "pins"> & { cells: number[] };

export interface Maze {
  board: PlainBoard;
  moves: number[];
  namesFinish: boolean;
  /** The numbers in its output that may be its count of moves. */
  answers: number[];
}

interface Methods {
  parse(): { error: string; line: number | null } | null;
  calls(): Call[];
  sized(): SizedCall[];
  is_tied(name: string): boolean;
  run(call: AnyCall, input: string, mostTurns: number): Outcome;
  record(call: AnyCall, input: string, side: number, mostSteps: number): Outcome;
  steps(): Steps;
  survey(board: PlainBoard, ...chosen: Chosen): number[];
  maze(...chosen: Chosen): Maze | null;
  search(board: PlainBoard, ...chosen: Chosen): Drawn;
  side(): number | null;
  queens(side: number, table: string | null): Drawn & { clash: [number, Cell, Cell] | null };
}

export interface Session {
  ask<Name extends keyof Methods>(
    name: Name,
    ...args: Parameters<Methods[Name]>
  ): ReturnType<Methods[Name]>;
  free(): void;
}

/** Opens a program. `report` hears the steps of a recording as they grow. */
export type Harness = (source: string, report: (steps: number) => void) => Session;

export const plain = (board: Board): PlainBoard => ({
  ...board,
  cells: Array.from(board.cells, (cell) => Number(cell === WALL)),
});

export function installHarness(pyodide: PyodideAPI): Harness {
  pyodide.FS.mkdirTree(PACKAGE);
  for (const [name, text] of Object.entries(files))
    pyodide.FS.writeFile(`${PACKAGE}/${name}`, text);
  const open = pyodide.pyimport(`${PACKAGE}.session`).Session;
  return (source, report) => {
    const session = open(source, report);
    const ask = session.ask.copy();
    return {
      ask: (name, ...args) => JSON.parse(ask(name, JSON.stringify(args))),
      free() {
        ask.destroy();
        session.destroy();
      },
    };
  };
}
