import type { Algorithm, Grain, Method } from "../../model";

type Description = [name: string, idea: string];

const RAY = "A ray is the line of cells that the piece slides along.";

export const algorithms: Record<Algorithm, Description> = {
  fast: ["Fast", "It finds all the cells of the next distance at once, 64 cells at a time."],
  flags: ["Direction flags", `${RAY} Here it stops where an earlier ray went the same way.`],
  naive: ["Naive", `${RAY} Here every ray runs to the wall, even over visited cells.`],
  states: [
    "Cell and direction",
    "Sliding on is free, and turning costs a move. It uses a deque: a queue that takes entries at both ends.",
  ],
  "stop-at-visited": [
    "Stop at visited (wrong)",
    `${RAY} Here it stops at any visited cell, and misses what lies beyond.`,
  ],
};

export const methods: Record<Method, Description> = {
  best: ["Best", "It works in a room of any shape, and proves how many guards can fit at most."],
  backtrack: [
    "Backtracking",
    "It tries the columns of each row in order. Large rooms take it too long.",
  ],
  shuffle: ["Shuffled", "Backtracking, with the columns in random order."],
  restart: ["Restarts", "Like Shuffled, but it starts again when it takes too long."],
  "good-seed": [
    "Good seed",
    "It looks for a random order that meets no dead end, and replays that.",
  ],
  anneal: [
    "Annealing",
    "It swaps guards. It keeps a worse swap by chance, less often as it goes on.",
  ],
};

export const grains: Record<Grain, string> = {
  level: "Level",
  ray: "Dequeued cell",
  cell: "Cell of a ray",
};
