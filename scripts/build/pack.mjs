import { compress } from "lzma1";
import { STREAMS, walkCode } from "../../www/packing/streams.js";

const PREAMBLE_LENGTH = 8;
const CODE_SECTION = 10;
const LZMA_EFFORT = 8;

/**
 * @param {Uint8Array} wasm
 * @returns {[from: number, to: number]}
 */
function codeSection(wasm) {
  for (let at = PREAMBLE_LENGTH; at < wasm.length; ) {
    const kind = wasm[at++];
    let length = 0;
    for (let shift = 0; !shift || wasm[at - 1] > 127; shift += 7) {
      length |= (wasm[at++] & 127) << shift;
    }
    if (kind === CODE_SECTION) return [at, at + length];
    at += length;
  }
  throw new Error("the wasm module has no code");
}

/**
 * The inverse of `www/packing/unpack.ts`.
 * @param {Uint8Array} wasm
 * @returns {{ base64: string, bounds: number[] }}
 */
export function pack(wasm) {
  const [from, to] = codeSection(wasm);
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAMS }, () => []);
  walkCode(from, to, (index, stream) => {
    streams[stream].push(wasm[index]);
    return wasm[index];
  });
  const sorted = Uint8Array.from(wasm);
  sorted.set(streams.flat(), from);
  const bounds = [from];
  for (const stream of streams) bounds.push(bounds[bounds.length - 1] + stream.length);
  return { base64: Buffer.from(compress(sorted, LZMA_EFFORT)).toString("base64"), bounds };
}
