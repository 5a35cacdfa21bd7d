// solver.js: the exports of `src/wasm/solver`, with their wasm inside.

import instantiate, * as wasm from "../generated/solver/bindings.js";
import { packed } from "../generated/solver/packed";
import { runInSlices } from "../run-in-slices";
import { Runtime } from "../runtime";

export type {
  Board,
  Cell,
  ErrorFields,
  ErrorKind,
  Guard,
  GuardCheck,
  Guarding,
  GuardProgress,
  Import,
  Movement,
  ParsedBoard,
  Piece,
  Placement,
  Route,
} from "../generated/solver/bindings.js";

const runtime = new Runtime(packed, { instantiate, reset: wasm.__wbg_reset_state });

/** Loads the solver. Await it once before any other call; more calls are harmless. */
export const init = (): Promise<void> => runtime.start();

export const parseBoard = runtime.guard(wasm.parseBoard);
export const parseBoards = runtime.guard(wasm.parseBoards);
export const importBoards = runtime.guard(wasm.importBoards);
export const formatBoard = runtime.guard(wasm.formatBoard);
export const bfs = runtime.guard(wasm.bfs);
export const distances = runtime.guard(wasm.distances);
export const placeGuards = runtime.guard(wasm.placeGuards);
export const checkGuards = runtime.guard(wasm.checkGuards);
export const superqueens = runtime.guard(wasm.superqueens);
export const countSuperqueens = runtime.guard(wasm.countSuperqueens);

export interface AsyncGuarding extends wasm.Guarding {
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each slice of the search, the last one too. */
  onProgress?: (progress: wasm.GuardProgress) => void;
}

const badOption = (reason: string): Error & wasm.ErrorFields =>
  Object.assign(new Error(reason), { kind: "option" as const, reason, line: null, column: null });

/** `placeGuards` in slices, between which other tasks run. The result is the same. */
export async function placeGuardsAsync(
  board: wasm.Board,
  guarding?: AsyncGuarding,
): Promise<wasm.Placement> {
  const { signal, onProgress } = guarding ?? {};
  if (signal != null && typeof signal.throwIfAborted !== "function") {
    throw badOption("signal must be an AbortSignal");
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw badOption("onProgress must be a function");
  }
  const look = (search: wasm.GuardSearch, isDone: boolean): wasm.Placement | undefined => {
    onProgress?.({ ...search.progress(), ...(isDone && { progress: 1 }) });
    return isDone ? search.placement() : undefined;
  };
  const begin = (): wasm.GuardSearch => new wasm.GuardSearch(board, guarding);
  return (await runInSlices(runtime, begin, look, signal)) as wasm.Placement;
}
