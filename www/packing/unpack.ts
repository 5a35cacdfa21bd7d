import { decompress } from "./lzma";
import { walkCode } from "./streams.js";

/** A wasm module as `scripts/build/pack.mjs` writes it. */
export interface Packed {
  /** LZMA of the module, with the bytes of its code section sorted into streams. */
  base64: string;
  /** Where each stream begins, and where the last one ends. */
  bounds: number[];
}

export function unpack({ base64, bounds }: Packed): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const sorted = decompress(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  const wasm = sorted.slice();
  const next = [...bounds];
  walkCode(bounds[0], bounds[bounds.length - 1], (index, stream) => {
    wasm[index] = sorted[next[stream]++];
    return wasm[index];
  });
  return wasm;
}
