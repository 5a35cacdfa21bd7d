import { nextTask } from "./next-task";
import type { Runtime } from "./runtime";

/** Work in the wasm that is done a few milliseconds at a time. */
interface Job {
  /** Tells whether the work is done. */
  advance(milliseconds: number): boolean;
  free(): void;
}

/** Short enough to leave a page responsive. */
const SLICE_MS = 8;

/** Runs a job while other tasks go on. `look` reads it after each slice, and gives the result. */
export async function runInSlices<Work extends Job, Result>(
  runtime: Runtime,
  begin: () => Work,
  look: (job: Work, isDone: boolean) => Result,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const [job, generation] = [runtime.call(begin), runtime.generation];
  try {
    while (generation === runtime.generation) {
      const isDone = runtime.call(() => job.advance(SLICE_MS));
      const result = runtime.call(() => look(job, isDone));
      if (!isDone) await nextTask();
      signal?.throwIfAborted();
      if (isDone) return result;
    }
    throw new Error("the solver was restarted during the search");
  } finally {
    if (generation === runtime.generation) job.free();
  }
}
