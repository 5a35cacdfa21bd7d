#!/usr/bin/env node
// Writes eight families of square boards as SPOJ QUEEN input, one file each.
// F is the last cell that the baseline (flags_bfs.cpp) reaches from S, so an early exit saves little.
// usage: boards.mjs OUT_DIR [SIDE=1000] [SEED=1]
import { mkdirSync, writeFileSync } from "node:fs";

const [out, side = 1000, seed = 1] = process.argv.slice(2);
const n = Number(side);
let state = Number(seed);
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const wallsWhere = (test) =>
  Uint8Array.from({ length: n * n }, (_, i) => test(Math.floor(i / n), i % n));
const inside = (r, c) => r >= 0 && c >= 0 && r < n && c < n;

function rubble(density) {
  return wallsWhere((r, c) => (r > 8 || c > 8) && random() < density);
}

function maze() {
  const walls = wallsWhere((r, c) => r + c > 0);
  for (const trail = [[0, 0]]; trail.length; ) {
    const [r, c] = trail.at(-1);
    const ways = [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ].filter(([a, b]) => inside(r + 2 * a, c + 2 * b) && walls[(r + 2 * a) * n + c + 2 * b]);
    if (!ways.length) {
      trail.pop();
      continue;
    }
    const [a, b] = ways[Math.floor(random() * ways.length)];
    walls[(r + a) * n + c + b] = walls[(r + 2 * a) * n + c + 2 * b] = 0;
    trail.push([r + 2 * a, c + 2 * b]);
  }
  return walls;
}

function lastReached(walls) {
  const directions = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [1, 1],
    [-1, -1],
    [1, -1],
    [-1, 1],
  ];
  const flags = walls.map((wall) => wall * 0xff);
  const queue = [0];
  flags[0] = 0xff;
  for (const from of queue)
    directions.forEach(([a, b], d) => {
      for (let r = Math.floor(from / n) + a, c = (from % n) + b; inside(r, c); r += a, c += b) {
        const at = r * n + c;
        if ((flags[at] >> d) & 1) break;
        if (!flags[at]) queue.push(at);
        flags[at] |= 1 << d;
      }
    });
  return queue.at(-1);
}

const families = {
  open: () => rubble(0),
  rubble01: () => rubble(0.01),
  rubble10: () => rubble(0.1),
  rubble30: () => rubble(0.3),
  rubble50: () => rubble(0.5),
  rooms: () => wallsWhere((r, c) => (r % 32 === 31 || c % 32 === 31) && random() < 0.93),
  maze,
  snake: () => wallsWhere((r, c) => r % 2 === 1 && c !== (r % 4 === 1 ? n - 1 : 0)),
};

mkdirSync(out, { recursive: true });
for (const [name, make] of Object.entries(families)) {
  const walls = make();
  const cells = Array.from(walls, (wall) => (wall ? "X" : "."));
  cells[0] = "S";
  cells[lastReached(walls)] = "F";
  const rows = Array.from({ length: n }, (_, r) => cells.slice(r * n, (r + 1) * n).join(""));
  writeFileSync(`${out}/${name}.in`, `1\n${n} ${n}\n${rows.join("\n")}\n`);
}
