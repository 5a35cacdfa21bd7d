// The boards that the guards are measured on.
import { readFileSync } from "node:fs";

/** @typedef {import("../../www/model").Board} Board */

/** @param {number} seed */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** @type {(side: number, isWall: (row: number, col: number) => boolean) => Board} */
export function square(side, isWall) {
  const cells = new Uint8Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) cells[row * side + col] = +isWall(row, col);
  }
  return { rows: side, cols: side, cells, start: null, finish: null, pins: [] };
}

/** @type {(side: number, percent: number) => Board} */
export function rubble(side, percent) {
  const random = randomFrom(1);
  return square(side, () => random() < percent / 100);
}

/** @type {(side: number, spacing: number) => Board} */
export const pillars = (side, spacing) =>
  square(side, (row, col) => row % spacing === spacing - 1 && col % spacing === spacing - 1);

/**
 * Rectangular rooms with sides of 3 to 30.
 * @param {number} size
 */
export function palace(size) {
  const random = randomFrom(2);
  const side = () => 3 + Math.floor(random() * 28);
  const board = square(size, () => true);
  for (let top = 0, rows = side(); top + rows <= size; top += rows + 1, rows = side()) {
    for (let left = 0, cols = side(); left + cols <= size; left += cols + 1, cols = side()) {
      for (let row = top; row < top + rows; row++) {
        board.cells.fill(0, row * size + left, row * size + left + cols);
      }
    }
  }
  return board;
}

/**
 * The rooms of a folder, each with its reference count.
 * @param {"rooms" | "halls"} folder
 */
export function storedRooms(folder) {
  /** @param {string} name */
  const read = (name) => readFileSync(new URL(`../${folder}/${name}`, import.meta.url), "utf8");
  const lines = read("expected.tsv").trim().split("\n").slice(1);
  return lines.map((line) => {
    const [file, , reference] = line.split("\t");
    return { name: file.replace(".txt", ""), text: read(file), reference: Number(reference) };
  });
}
