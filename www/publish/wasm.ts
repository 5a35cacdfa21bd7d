import { gunzipSync } from "node:zlib";
import { runtime } from "../figure/wasm";
import { initSync } from "../generated/figure/bindings.js";
import { packed } from "../generated/figure/packed";

/** Starts the figure's wasm without waiting, since markdown-it cannot wait. */
export function startWasm(): void {
  if (runtime.started) return;
  initSync({ module: gunzipSync(Buffer.from(packed, "base64")) });
  runtime.started = true;
}
