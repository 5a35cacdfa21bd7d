import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { wasmTarget } from "../setup/rust.mjs";
import { report, root, run, toStderr } from "../shell.mjs";

const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
const bindgenOptions = [
  "--target=web",
  "--omit-default-module-path",
  "--remove-producers-section",
  "--experimental-reset-state-function",
];
// No more than Safari 16.4 runs.
const wasmFeatures = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];
const optimiserOptions = ["-O3", ...wasmFeatures.map((feature) => `--enable-${feature}`)];

/**
 * Writes `www/generated/<flavour>/`: the bindings, and the wasm gzipped and in base64.
 * @param {"solver" | "figure"} flavour
 */
export async function buildWasm(flavour) {
  // A folder for each flavour, or each would overwrite the other and be built again.
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", flavour);
  const build = ["--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${wasmTarget}`];
  const features = ["--no-default-features", `--features=${flavour}-exports`];
  report(`Building the ${flavour}'s wasm`);
  run("cargo", ["rustc", "--quiet", ...build, ...features, `--target-dir=${target}`], toStderr);

  const compiled = join(target, wasmTarget, "wasm/queens_palace.wasm");
  const folder = join(root, "www/generated", flavour);
  const packed = join(folder, "packed.ts");
  const hash = createHash("sha256").update(readFileSync(compiled));
  const stamp = `// ${hash.update(readFileSync(new URL(import.meta.url))).digest("hex")}\n`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return;

  const output = [`--out-dir=${folder}`, "--out-name=bindings"];
  run("wasm-bindgen", [compiled, ...output, ...bindgenOptions], toStderr);
  const optimised = join(folder, "optimised.wasm");
  const files = [join(folder, "bindings_bg.wasm"), "-o", optimised];
  run(process.execPath, [wasmOpt, ...files, ...optimiserOptions], toStderr);
  const gzipped = Buffer.from(await gzipAsync(readFileSync(optimised), { numiterations: 5 }));
  writeFileSync(packed, `${stamp}export const packed: string = "${gzipped.toString("base64")}";\n`);
  report(`The ${flavour}'s wasm is ${(gzipped.length / 1000).toFixed(1)} kB gzip`);
}
