import { toCells } from "../cells";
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

/** The fewest moves from the start to the finish, and one path that takes so many. */
export function bfs(board: Board, movement?: Movement): Route {
  const { moves, path } = runtime.call(() => wasm.bfs(board, movement));
  return { moves, path: toCells(path) };
}

/** The fewest moves from the start to each cell, row-major; -1 for walls and unreachable cells. */
export function distances(board: Board, movement?: Movement): Int32Array {
  return runtime.call(() => wasm.distances(board, movement));
}
