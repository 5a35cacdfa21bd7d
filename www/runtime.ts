import { nextTask } from "./next-task";

interface Bindings {
  instantiate(input: { module_or_path: BufferSource }): Promise<unknown>;
  reset(): void;
}

function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  // Newer browsers have this, and it is many times faster than a loop that runs once.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(digits);
  const text = atob(digits);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** `packed` is base64 of gzip. */
export function unpack(packed: string): Response {
  const inflated = new Response(fromBase64(packed)).body?.pipeThrough(
    new DecompressionStream("gzip"),
  );
  return new Response(inflated);
}

/** Work in the wasm that is done a few milliseconds at a time. */
interface Job {
  /** Tells whether the work is done. */
  advance(milliseconds: number): boolean;
  free(): void;
}

/** Short enough to leave a page responsive. */
const SLICE_MS = 8;

/** One wasm instance, made anew after a trap. */
export class Runtime {
  /** Rises with each new instance. Objects that lived in an earlier one are gone. */
  generation = 0;
  started = false;
  private starting: Promise<void> | undefined;

  constructor(
    private readonly packed: string,
    private readonly bindings: Bindings,
  ) {}

  start(): Promise<void> {
    this.starting ??= this.instantiate();
    return this.starting;
  }

  /** Runs `task`, which calls into the wasm. */
  call<T>(task: () => T): T {
    if (!this.started) throw new Error("queens-palace is not ready: await init() first");
    try {
      return task();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      this.generation++;
      this.bindings.reset();
      throw new Error("the solver ran out of memory or met a bug, and was restarted", {
        cause: error,
      });
    }
  }

  /** An export of the wasm, as a function that goes through `call`. */
  guard<Export extends (...args: never[]) => unknown>(exported: Export): Export {
    return ((...args) => this.call(() => exported(...args))) as Export;
  }

  /** Runs a job while other tasks go on. `look` reads it after each slice, and gives the result. */
  async runInSlices<Work extends Job, Result>(
    begin: () => Work,
    look: (job: Work, isDone: boolean) => Result,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const [job, generation] = [this.call(begin), this.generation];
    try {
      while (generation === this.generation) {
        const isDone = this.call(() => job.advance(SLICE_MS));
        const result = this.call(() => look(job, isDone));
        if (!isDone) await nextTask();
        signal?.throwIfAborted();
        if (isDone) return result;
      }
      throw new Error("the solver was restarted during the search");
    } finally {
      if (generation === this.generation) job.free();
    }
  }

  private async instantiate(): Promise<void> {
    await this.bindings.instantiate({ module_or_path: await unpack(this.packed).arrayBuffer() });
    this.started = true;
  }
}
