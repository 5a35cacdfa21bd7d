// Takes out of a wasm module what the linker cannot know to be needless.

import binaryen from "binaryen";

const { Features } = binaryen;
/** No more than Safari 16.4 runs. */
const FEATURES =
  Features.SIMD128 |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.SignExt |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.Multivalue;

/** js-sys leaves these in the function table, though we hand JavaScript no closure or future. */
const NEVER_CALLED = /^(wasm_bindgen::convert::closures|js_sys::futures)::/;

/** What words a panic. With these as bare traps, every bounds check sheds its arguments too. */
const PANICS =
  /::panicking::|_fail(ed)?(::|$)|::panic_\w+|capacity_overflow|handle_(alloc_)?error|rust_oom/;

/**
 * @param {Uint8Array} wasm with its function names
 * @param {boolean} silentPanics
 * @returns {Uint8Array}
 */
export function trim(wasm, silentPanics) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const handle = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(handle);
    const isLibrary = !name.includes("queens_palace") && !name.includes("drop_in_place");
    if (body && (NEVER_CALLED.test(name) || (silentPanics && isLibrary && PANICS.test(name)))) {
      binaryen.Function.setBody(handle, module.unreachable());
    }
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(silentPanics ? 1 : 0);
  binaryen.setDebugInfo(false);
  module.optimize();
  module.optimize();
  const trimmed = module.emitBinary();
  module.dispose();
  return trimmed;
}
