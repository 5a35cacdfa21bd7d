// What a figure calls its cells and its guards.

import type { Board, Cell, Guard, Settings } from "../model";

/** On a chessboard, the number of its ranks and the kind of its pieces. */
export type Chessboard = { rows: number; guard: Guard } | undefined;

export const chessboardOf = ({ rows }: Board, { layers, guard }: Settings): Chessboard =>
  layers.includes("chessboard") ? { rows, guard } : undefined;

/** After z come aa, ab and so on. */
export const fileName = (col: number): string =>
  (col < 26 ? "" : fileName(Math.floor(col / 26) - 1)) + String.fromCharCode(97 + (col % 26));

export const cellName = ([row, col]: Cell, chessboard?: Chessboard): string =>
  chessboard ? fileName(col) + (chessboard.rows - row) : `[${row}, ${col}]`;
