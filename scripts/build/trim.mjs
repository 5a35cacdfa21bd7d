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

/**
 * Import names end in hashes, which do not compress. This puts numbers of the same length there.
 * @param {string} glue
 * @param {Uint8Array} wasm
 * @returns {[glue: string, wasm: Uint8Array]}
 */
export function numberImports(glue, wasm) {
  const hashed = /(?<=__wbg_\w+_)[0-9a-f]{16}/g;
  const hashes = glue.match(hashed) ?? [];
  /** @param {string} text */
  const renamed = (text) =>
    text.replace(hashed, (hash) => String(hashes.indexOf(hash)).padStart(hash.length, "0"));
  return [renamed(glue), Buffer.from(renamed(Buffer.from(wasm).toString("latin1")), "latin1")];
}

/**
 * The glue can load a module from a URL or a response; ours always comes as bytes.
 * @param {string} glue
 */
export function withoutFetching(glue) {
  const direct = `async function __wbg_init({ module_or_path: bytes }) {
    const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
    return __wbg_finalize_init(instance, module);
  }`;
  return glue.replace(/^async function __wbg_init\(.*?^}/ms, direct);
}
