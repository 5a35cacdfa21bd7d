#!/usr/bin/env node
// Eight families of square boards as SPOJ QUEEN input. Run as a script, it writes one file each.
// F is the last cell that the baseline (flags_bfs.cpp) reaches from S, so an early exit saves little.
// usage: boards.mjs OUT_DIR [SIDE=1000] [SEED=1]
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @typedef {(side: number, random: () => number) => Uint8Array} Family 1 for each wall */

/** Straight, then diagonal. */
const steps = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

/** @type {Record<string, Family>} */
const families = {
  open: rubble(0),
  rubble01: rubble(0.01),
  rubble10: rubble(0.1),
  rubble30: rubble(0.3),
  rubble50: rubble(0.5),
  rooms: (side, random) =>
    wallsWhere(side, (row, col) => (row % 32 === 31 || col % 32 === 31) && random() < 0.93),
  maze,
  snake: (side) =>
    wallsWhere(side, (row, col) => row % 2 === 1 && col !== (row % 4 === 1 ? side - 1 : 0)),
};

export const boardNames = Object.keys(families);

/**
 * One board as SPOJ QUEEN input.
 * @param {string} name one of `boardNames`
 */
export function boardText(name, side = 1000, seed = 1) {
  for (const [family, walls] of allWalls(side, seed)) {
    if (family === name) return toText(side, walls);
  }
  throw new Error(`unknown board "${name}": use ${boardNames.join(", ")}`);
}

/**
 * Writes `<name>.in` for every family.
 * @param {string} folder
 */
export function writeBoards(folder, side = 1000, seed = 1) {
  mkdirSync(folder, { recursive: true });
  for (const [name, walls] of allWalls(side, seed)) {
    writeFileSync(`${folder}/${name}.in`, toText(side, walls));
  }
}

/**
 * The families draw from one random sequence, so each depends on those before it.
 * @param {number} side
 * @param {number} seed
 * @returns {Generator<[string, Uint8Array]>}
 */
function* allWalls(side, seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  for (const name of boardNames) yield [name, families[name](side, random)];
}

/**
 * @param {number} side
 * @param {(row: number, col: number) => boolean} isWall
 */
function wallsWhere(side, isWall) {
  const walls = new Uint8Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) walls[row * side + col] = isWall(row, col) ? 1 : 0;
  }
  return walls;
}

/** @type {(side: number, row: number, col: number) => boolean} */
const inside = (side, row, col) => row >= 0 && col >= 0 && row < side && col < side;

/**
 * @param {number} density
 * @returns {Family}
 */
function rubble(density) {
  return (side, random) =>
    wallsWhere(side, (row, col) => (row > 8 || col > 8) && random() < density);
}

/** @type {Family} */
function maze(side, random) {
  const walls = wallsWhere(side, (row, col) => row + col > 0);
  const turns = [steps[0], steps[2], steps[1], steps[3]];
  for (const trail = [[0, 0]]; trail.length; ) {
    const [row, col] = trail[trail.length - 1];
    const ways = turns.filter(([down, right]) => {
      const [toRow, toCol] = [row + 2 * down, col + 2 * right];
      return inside(side, toRow, toCol) && walls[toRow * side + toCol];
    });
    if (!ways.length) {
      trail.pop();
      continue;
    }
    const [down, right] = ways[Math.floor(random() * ways.length)];
    walls[(row + down) * side + col + right] = 0;
    walls[(row + 2 * down) * side + col + 2 * right] = 0;
    trail.push([row + 2 * down, col + 2 * right]);
  }
  return walls;
}

/**
 * @param {number} side
 * @param {Uint8Array} walls
 */
function lastReached(side, walls) {
  const flags = walls.map((wall) => wall * 0xff);
  const queue = new Int32Array(walls.length);
  let end = 1;
  flags[0] = 0xff;
  for (let head = 0; head < end; head++) {
    for (let direction = 0; direction < steps.length; direction++) {
      const down = steps[direction][0];
      const right = steps[direction][1];
      let row = Math.floor(queue[head] / side) + down;
      let col = (queue[head] % side) + right;
      for (; inside(side, row, col); row += down, col += right) {
        const at = row * side + col;
        if ((flags[at] >> direction) & 1) break;
        if (!flags[at]) queue[end++] = at;
        flags[at] |= 1 << direction;
      }
    }
  }
  return queue[end - 1];
}

/**
 * @param {number} side
 * @param {Uint8Array} walls
 */
function toText(side, walls) {
  const [floor, wall, start, finish] = Buffer.from(".XSF");
  const cells = Buffer.from(walls.map((isWall) => (isWall ? wall : floor)));
  cells[0] = start;
  cells[lastReached(side, walls)] = finish;
  const rows = Array.from({ length: side }, (_, row) =>
    cells.toString("latin1", row * side, (row + 1) * side),
  );
  return `1\n${side} ${side}\n${rows.join("\n")}\n`;
}

const script = process.argv[1] ?? "";
if (existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url)) {
  const [folder, side = 1000, seed = 1] = process.argv.slice(2);
  if (!folder) throw new Error("usage: boards.mjs OUT_DIR [SIDE=1000] [SEED=1]");
  writeBoards(folder, Number(side), Number(seed));
}
