// What the playground's wasm has beside the figure's. `src/wasm/playground.rs` says what each does.

import { figureText, runtime, unlessTooLong } from "../figure/wasm";
import * as wasm from "../generated/playground/bindings.js";
import type { Document } from "../model";

export const likenessOf = runtime.guard(wasm.likenessOf);
export const portableOptions = runtime.guard(wasm.portableOptions);
export const practiceOf = runtime.guard(wasm.practiceOf);
export const puzzleOf = runtime.guard(wasm.puzzleOf);
export const arrangeStops = runtime.guard(wasm.arrangeStops);
export const resize = runtime.guard(wasm.resize);
export const encodeLink = runtime.guard(wasm.encodeLink);

/** The URL fragment that holds a document, or null if it is too large for a link. */
export const fragmentOf = (document: Document): string | null =>
  unlessTooLong(encodeLink(figureText(document)));
