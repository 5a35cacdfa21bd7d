import type { Board, Cell } from "./model";

export const WALL = 1;

export const sameCell = (
  first: Cell | null | undefined,
  second: Cell | null | undefined,
): boolean => !!first && !!second && first[0] === second[0] && first[1] === second[1];

export const includesCell = (cells: Cell[], cell: Cell | null): boolean =>
  cells.some((other) => sameCell(other, cell));

export const contains = ({ rows, cols }: Board, [row, col]: Cell): boolean =>
  row >= 0 && col >= 0 && row < rows && col < cols;

export function sameBoard(first: Board, second: Board): boolean {
  const outline = ({ rows, cols, start, finish, pins }: Board): string =>
    JSON.stringify([rows, cols, start, finish, pins]);
  if (outline(first) !== outline(second)) return false;
  for (let index = 0; index < first.cells.length; index++) {
    if (first.cells[index] !== second.cells[index]) return false;
  }
  return true;
}
