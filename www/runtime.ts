import { type Packed, unpack } from "./packing/unpack";

interface Bindings {
  instantiate(input: { module_or_path: BufferSource }): Promise<unknown>;
  reset(): void;
}

/** One wasm instance, made anew after a trap. */
export class Runtime {
  /** Rises with each new instance. Objects that lived in an earlier one are gone. */
  generation = 0;
  started = false;
  private starting: Promise<void> | undefined;

  constructor(
    private readonly packed: Packed,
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

  private async instantiate(): Promise<void> {
    await this.bindings.instantiate({ module_or_path: unpack(this.packed) });
    this.started = true;
  }
}
