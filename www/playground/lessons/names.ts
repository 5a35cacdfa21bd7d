import type { Algorithm, Grain, Method } from "../../model";

type Description = [name: string, idea: string];

const RAY = "A ray is the line of cells that the piece slides along.";

/** Menus say `bfs` for its other name too. */
export type MenuAlgorithm = Exclude<Algorithm, "naive">;

export const algorithms: Record<MenuAlgorithm, Description> = {
  fast: ["Fast", "It finds all the cells of the next distance at once, 64 cells at a time."],
  bfs: [
    "BFS",
    "Breadth-first search: it takes cells from a queue, and tries every move from each.",
  ],
  dfs: [
    "DFS",
    "Depth-first search: the same loop with a stack. Its route is often not the shortest.",
  ],
  flags: ["Direction flags", `${RAY} Here it stops where an earlier ray went the same way.`],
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
  count: ["Counting", "Backtracking that goes on after each solution, and counts them."],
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
  cell: "One look",
};
