// Long searches run in slices on the main thread, and all figures take turns.

const SLICE_MS = 8;
const waiting = new Set<(milliseconds: number) => void>();
let scheduled = false;

function giveTurn(): void {
  const [task] = waiting;
  waiting.delete(task);
  scheduled = waiting.size > 0;
  if (scheduled) setTimeout(giveTurn);
  task?.(SLICE_MS);
}

/** Runs the task once, soon. */
export function requestSlice(task: (milliseconds: number) => void): void {
  waiting.add(task);
  if (!scheduled) setTimeout(giveTurn);
  scheduled = true;
}

export function cancelSlice(task: (milliseconds: number) => void): void {
  waiting.delete(task);
}
