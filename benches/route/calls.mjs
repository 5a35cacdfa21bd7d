// Runs in Node and in the browser, so it imports nothing.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The median milliseconds of `task`, after a warm-up in which the engine optimises it.
 * @param {() => unknown} task
 */
export function time(task) {
  const repeat = (/** @type {number} */ budgetMs) => {
    const times = [];
    for (const end = performance.now() + budgetMs; times.length < 3 || performance.now() < end; ) {
      const start = performance.now();
      task();
      times.push(performance.now() - start);
    }
    return times;
  };
  repeat(60);
  return median(repeat(150));
}

/** @typedef {{ moves: number, bfs: number, distances: number }} Timing -1 moves without a route */
/** @typedef {Record<string, (text: string) => Timing | Promise<Timing>>} Platforms by name */

/**
 * @param {typeof import("../../www/solver/index")} solver
 * @param {import("../../www/model").Board} board
 * @param {import("../../www/solver/index").Movement} [movement]
 * @returns {Timing}
 */
export function timeCalls(solver, board, movement) {
  return {
    moves: solver.bfs(board, movement).moves ?? -1,
    bfs: time(() => solver.bfs(board, movement)),
    distances: time(() => solver.distances(board, movement)),
  };
}
