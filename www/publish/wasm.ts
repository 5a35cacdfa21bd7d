import { gunzipSync } from "node:zlib";
import { runtime } from "../figure/wasm";
import * as wasm from "../generated/playground/bindings.js";
import { packed } from "../generated/playground/packed";

/** The playground's module has a compressor, which gives the same link on every machine. */
export const encodeLink = runtime.guard(wasm.encodeLink);
export const textOf = runtime.guard(wasm.textOf);

/** Starts the figure's wasm without waiting, since markdown-it cannot wait. */
export function startWasm(): void {
  if (runtime.started) return;
  wasm.initSync({ module: gunzipSync(Buffer.from(packed, "base64")) });
  runtime.started = true;
}
