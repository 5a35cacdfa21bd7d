import type { Algorithm, Method } from "../../model";

type Description = [name: string, idea: string];

export const algorithms: Record<Algorithm, Description> = {
  fast: ["Fast", "Moves the whole frontier at once, 64 cells to a machine word."],
  flags: ["Direction flags", "A ray stops where an earlier ray went the same way."],
  naive: ["Naive", "Every ray runs to the wall, however often it has been there."],
  states: ["Cell and direction", "A 0-1 BFS in which sliding on is free and turning costs a move."],
  "stop-at-visited": [
    "Stop at visited (wrong)",
    "A ray stops at any cell seen before, and so misses new cells beyond.",
  ],
};

export const methods: Record<Method, Description> = {
  best: ["Best", "Any shape of room, with a proved bound."],
  backtrack: ["Backtracking", "Columns in order. It stalls in large rooms."],
  shuffle: ["Shuffled", "Backtracking with the columns in random order."],
  restart: ["Restarts", "Shuffled, and begun again when it takes too long."],
  "good-seed": ["Good seed", "Hunts for a seed that needs no backtracking, then replays it."],
  anneal: ["Annealing", "Swaps guards, and accepts a worse swap less often as it cools."],
};
