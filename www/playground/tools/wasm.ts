// The tools' wasm. `src/wasm/tools` says what each function does.

import instantiate, * as wasm from "../../generated/tools/bindings.js";
import { packed } from "../../generated/tools/packed";
import { Runtime } from "../../runtime";

export const runtime = new Runtime(packed, { instantiate, reset: wasm.__wbg_reset_state });

export const importText = runtime.guard(wasm.importText);
export const importPicture = runtime.guard(wasm.importPicture);
export const answerOf = runtime.guard(wasm.answerOf);
export const generate = runtime.guard(wasm.generate);
export const formatSpoj = runtime.guard(wasm.formatSpoj);
export const testInput = runtime.guard(wasm.testInput);
export const checkOutput = runtime.guard(wasm.checkOutput);
export const checkTable = runtime.guard(wasm.checkTable);
