// The data that Rust declares. Its types are generated, and importing them loads no wasm.

export type * from "./generated/figure/bindings.js";
export type { Solved as Result } from "./generated/figure/bindings.js";
