import * as wasm from "../generated/solver/bindings.js";
import type { Board } from "../types";
import { runtime } from "./runtime";

/**
 * Every board of a text: board text, figure text, SPOJ QUEEN input or a Moving AI map.
 * Pass a file as its bytes, so that UTF-16 is read too.
 * @throws An `Error` with the line, the column and the cause.
 */
export function parseBoards(text: string | Uint8Array): Board[] {
  return runtime.call(() => wasm.readFigures(text)).map((figure) => figure.board);
}

/** Like {@link parseBoards}, for a text that must hold exactly one board. */
export function parseBoard(text: string | Uint8Array): Board {
  return runtime.call(() => wasm.readFigure(text)).board;
}

/** Board text: a row a line, without a final newline. */
export function formatBoard(board: Board): string {
  return runtime.call(() => wasm.formatBoard(board));
}
