// The figure's wasm. `src/wasm/figure` says what each function does.

import instantiate, * as wasm from "../generated/figure/bindings.js";
import { packed } from "../generated/figure/packed";
import type { Document } from "../model";
import { Runtime } from "../runtime";
import type { MessageId } from "../words";

/** Longer addresses are cut short by chat programs and some browsers. */
const LONGEST_LINK = 32_000;

/** The one wasm instance of all figures on a page. */
export const runtime = new Runtime(packed, { instantiate, reset: wasm.__wbg_reset_state });

let words: Promise<void> | undefined;

/** No figure starts before this is done, so that none is first shown in the wrong language. */
export function awaitWords(loading: Promise<void>): void {
  words = loading;
}

/** Starts the wasm. Resolves to "", or to why it cannot run here and how to mend that. */
export async function startRuntime(): Promise<MessageId | ""> {
  try {
    await words;
    await runtime.start();
    return "";
  } catch (error) {
    const isBanned = /unsafe-eval|CSP|Content.Security|embedder/i.test(String(error));
    return isBanned ? "problem.policy" : "problem.browser";
  }
}

export const readDocument = runtime.guard(wasm.readDocument);
export const withAttributes = runtime.guard(wasm.withAttributes);
export const meantKey = runtime.guard(wasm.meantKey);
export const figureText = runtime.guard(wasm.figureText);
export const boardText = runtime.guard(wasm.boardText);
export const linkOf = runtime.guard(wasm.linkOf);
export const decodeLink = runtime.guard(wasm.decodeLink);
export const stroke = runtime.guard(wasm.stroke);

/** Null if it is too long for a link. */
export const unlessTooLong = (fragment: string): string | null =>
  fragment.length > LONGEST_LINK ? null : fragment;

/** The document after one more line of figure text. Throws if the value is refused. */
export function withLine(document: Document, key: string, value: string): Document {
  const changed = withAttributes(document, [[key, value]]);
  if (changed.problem) throw new Error(changed.problem);
  return { ...changed.document, board: document.board };
}
