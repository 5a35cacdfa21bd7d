import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { wasmTarget } from "../setup/rust.mjs";
import { report, root, run, toStderr } from "../shell.mjs";
import { pack } from "./pack.mjs";

const bindgenOptions = [
  "--target=web",
  "--omit-default-module-path",
  "--remove-producers-section",
  "--experimental-reset-state-function",
];

/**
 * @param {"solver" | "figure"} flavour
 * @returns {string} the path of the wasm file
 */
function compile(flavour) {
  // A folder for each flavour, or each would overwrite the other and be built again.
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", flavour);
  // Panic messages should not carry the builder's home folder.
  const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  if (!existsSync(join(root, "www/generated")))
    run("cargo", ["fetch", `--target=${wasmTarget}`], toStderr);
  const sources = existsSync(crates) ? readdirSync(crates) : [];
  const remaps = sources.map((source) => `--remap-path-prefix=${join(crates, source)}=crates`);
  const config = `--config=target.${wasmTarget}.rustflags=${JSON.stringify(remaps)}`;
  const build = ["--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${wasmTarget}`];
  const features = ["--no-default-features", `--features=${flavour}-exports`];
  const command = ["rustc", "--quiet", config, ...build, ...features, `--target-dir=${target}`];
  // The figure's panics are silent, so their places are dead weight. Only this flag drops them.
  const unstable = flavour === "figure" ? ["--", "-Zlocation-detail=none"] : [];
  const env = { ...process.env, RUSTC_BOOTSTRAP: "queens_palace" };
  run("cargo", [...command, ...unstable], { ...toStderr, env });
  return join(target, wasmTarget, "wasm/queens_palace.wasm");
}

/**
 * Writes `www/generated/<flavour>/`: the bindings, and the wasm as `www/packing` reads it.
 * @param {"solver" | "figure"} flavour
 */
export async function buildWasm(flavour) {
  report(`Building the ${flavour}'s wasm`);
  const compiled = compile(flavour);
  const folder = join(root, "www/generated", flavour);
  const packed = join(folder, "packed.ts");
  const hash = createHash("sha256");
  const recipe = ["wasm.mjs", "trim.mjs", "pack.mjs", "../../www/packing/streams.js"];
  for (const input of [compiled, ...recipe.map((file) => new URL(file, import.meta.url))]) {
    hash.update(readFileSync(input));
  }
  const stamp = `// ${hash.digest("hex")}\n`;
  if (existsSync(packed) && readFileSync(packed, "utf8").startsWith(stamp)) return;

  run(
    "wasm-bindgen",
    [compiled, `--out-dir=${folder}`, "--out-name=bindings", ...bindgenOptions],
    toStderr,
  );
  // Binaryen takes seconds to load, so only now.
  const { numberImports, trim, withoutFetching } = await import("./trim.mjs");
  const [glue, wasm] = numberImports(
    readFileSync(join(folder, "bindings.js"), "utf8"),
    trim(readFileSync(join(folder, "bindings_bg.wasm")), flavour === "figure"),
  );
  writeFileSync(join(folder, "bindings.js"), withoutFetching(glue));
  writeFileSync(join(folder, "optimised.wasm"), wasm);
  writeFileSync(packed, `${stamp}export const packed = ${JSON.stringify(pack(wasm))};\n`);
}
