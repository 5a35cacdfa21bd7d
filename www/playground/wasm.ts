// What the playground's wasm has beside the figure's. `src/wasm/playground.rs` says what each does.

import { runtime } from "../figure/wasm";
import * as wasm from "../generated/playground/bindings.js";

export const likenessOf = runtime.guard(wasm.likenessOf);
export const portableOptions = runtime.guard(wasm.portableOptions);
export const practiceOf = runtime.guard(wasm.practiceOf);
export const puzzleOf = runtime.guard(wasm.puzzleOf);
export const arrangeStops = runtime.guard(wasm.arrangeStops);
export const resize = runtime.guard(wasm.resize);
