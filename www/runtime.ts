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

  private async instantiate(): Promise<void> {
    await this.bindings.instantiate({ module_or_path: await unpack(this.packed).arrayBuffer() });
    this.started = true;
  }
}
