import type { Cell } from "./types";

/** Pairs up the row, column, row, column… that the wasm returns. */
export function toCells(flat: Uint32Array): Cell[] {
  const cells = new Array<Cell>(flat.length / 2);
  for (let index = 0; index < cells.length; index++) {
    cells[index] = [flat[2 * index], flat[2 * index + 1]];
  }
  return cells;
}
