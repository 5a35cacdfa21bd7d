// The worker's own instance of the tools' wasm. `src/wasm/tools/programs.rs` has its exports.

import instantiate, { __wbg_reset_state } from "../generated/tools/bindings.js";
import { packed } from "../generated/tools/packed";
import { Runtime } from "../runtime";

export const runtime = new Runtime(packed, { instantiate, reset: __wbg_reset_state });
