import * as wasm from "../generated/solver/bindings.js";
import type { Board, Cell, Piece } from "../types";
import { runtime } from "./runtime";

/** What counts as one move. */
export interface Movement {
  /** A queen by default. */
  piece?: Piece;
  /** The most cells of one slide, an integer from 1. It does not limit leaps. */
  range?: number;
}

export interface Route {
  /** Null without a route, a start or a finish. */
  moves: number | null;
  /** The start, then each landing cell. Empty when `moves` is null. */
  path: Cell[];
}

/** V8 makes and collects a maze's many thousand cells faster this way than as array literals. */
const cell = (...pair: Cell): Cell => pair;

function toPath(flat: Uint32Array): Cell[] {
  const path: Cell[] = [];
  for (let index = 0; index < flat.length; index += 2)
    path.push(cell(flat[index], flat[index + 1]));
  return path;
}

/** The fewest moves from the start to the finish, and one path that takes so many. */
export function bfs(board: Board, movement?: Movement): Route {
  const { moves, path } = runtime.call(() => wasm.bfs(board, movement));
  return { moves, path: toPath(path) };
}

/** The fewest moves from the start to each cell, row-major; -1 for walls and unreachable cells. */
export function distances(board: Board, movement?: Movement): Int32Array {
  return runtime.call(() => wasm.distances(board, movement));
}
