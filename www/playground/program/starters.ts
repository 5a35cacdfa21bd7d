// Our own listings, as programs to start from.

import { python, pythonFunction } from "../../listings/python";

const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONAL = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

const starters = {
  bfs: () => pythonFunction({ algorithm: "bfs", moves: STRAIGHT, reach: 1 }),
  "stop-at-visited": () =>
    pythonFunction({
      algorithm: "stop-at-visited",
      moves: [...STRAIGHT, ...DIAGONAL],
      reach: "any",
    }),
  queens: () =>
    python.queens({
      rows: 6,
      cols: 6,
      target: 6,
      floor: [],
      pins: [],
      guard: "queen",
      counts: true,
    }),
};

export type Starter = keyof typeof starters;

export const starter = (name: Starter): string => `${starters[name]()}\n`.replace(/ @.*/g, "");
