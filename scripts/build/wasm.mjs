import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { wasmTarget } from "../setup/rust.mjs";
import { report, root, run, toStderr } from "../shell.mjs";
import { writePacked } from "./pack.mjs";

/** One quick, large and slow module stands in for all of them, while working on the code. */
export const isDraft = !!process.env.QUEENS_PALACE_DRAFT;

/**
 * What a page downloads is built for size. That level alone inlines next to nothing, which halves
 * the searches' speed, so small functions are inlined all the same.
 */
const small = {
  rustc: ["-Copt-level=z", "-Cllvm-args=--inline-threshold=35"],
  wasmOpt: [
    // A second round, on control flow that is laid out anew, saves another hundredth.
    ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    // Browsers compile a function when it is first called, so large ones are better left apart.
    "--one-caller-inline-max-function-size=20",
    // Like functions then stand together, which gzip gains from.
    "--reorder-functions-by-name",
  ],
};

/** Each module is the Cargo feature of its name. */
const modules = {
  figure: small,
  playground: small,
  tools: small,
  solver: { rustc: [], wasmOpt: ["-O3"] },
};

const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
/** Finished modules are kept with Cargo's own results, so that whoever caches those has both. */
const built = join(target, "modules");

const bindgenOptions = [
  "--target=web",
  "--out-name=bindings",
  "--omit-default-module-path",
  "--remove-producers-section",
  "--experimental-reset-state-function",
];

/** No more than Safari 16.4 runs. */
const wasmFeatures = [
  "simd",
  "bulk-memory",
  "bulk-memory-opt",
  "call-indirect-overlong",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

/**
 * Writes a module's bindings, their types and its wasm.
 * @param {string} features
 * @param {string} folder
 * @param {string[]} options for rustc
 */
function compile(features, folder, options) {
  report(`Building the wasm: ${features}`);
  const profile = isDraft ? "draft" : "wasm";
  // Panic messages should not carry the builder's home folder.
  const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const sources = existsSync(crates) ? readdirSync(crates) : [];
  const remaps = sources.map((source) => `--remap-path-prefix=${join(crates, source)}=crates`);
  const config = `--config=target.${wasmTarget}.rustflags=${JSON.stringify(remaps)}`;
  const build = ["--lib", "--crate-type=cdylib", `--profile=${profile}`, `--target=${wasmTarget}`];
  const chosen = ["--no-default-features", `--features=${features}`, `--target-dir=${target}`];
  run("cargo", ["rustc", config, ...build, ...chosen, "--", ...options], toStderr);
  const wasm = join(target, wasmTarget, profile, "queens_palace.wasm");
  run("wasm-bindgen", [wasm, `--out-dir=${folder}`, ...bindgenOptions], toStderr);
}

/** What the modules are made from. One that was built from the same is not built again. */
function stamp() {
  const hash = createHash("sha256").update(String(isDraft));
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  const rust = sources.filter((file) => file.endsWith(".rs")).map((file) => join("src", file));
  const recipe = [
    "Cargo.toml",
    "Cargo.lock",
    "package-lock.json",
    "build.rs",
    ".cargo/config.toml",
    "scripts/build/wasm.mjs",
    "scripts/build/pack.mjs",
  ];
  for (const file of [...rust.sort(), ...recipe]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/**
 * Optimises a module's wasm, and packs it for a script to hold.
 * @param {string} folder
 * @param {string[]} options for wasm-opt
 */
async function pack(folder, options) {
  const wasm = join(folder, "bindings_bg.wasm");
  if (!isDraft) {
    const optimiser = join(root, "node_modules/binaryen/bin/wasm-opt");
    const features = wasmFeatures.map((feature) => `--enable-${feature}`);
    const args = [optimiser, wasm, ...options, ...features, "--output", wasm];
    await promisify(execFile)(process.execPath, args);
  }
  await writePacked(join(folder, "packed.ts"), readFileSync(wasm), { isQuick: isDraft });
}

/** The tables that the page needs before its wasm runs, as the wasm gives them. */
async function writeSchema() {
  const bindings = await import(pathToFileURL(join(built, "tools/bindings.js")).href);
  bindings.initSync({ module: readFileSync(join(built, "tools/bindings_bg.wasm")) });
  const { defaults, ...lists } = bindings.schema();
  const lines = [
    'import type { Settings } from "./figure/bindings.js";',
    `export const defaults: Settings = ${JSON.stringify(defaults)};`,
    ...Object.entries(lists).map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;`,
    ),
  ];
  writeFileSync(join(built, "schema.ts"), `${lines.join("\n")}\n`);
}

async function buildModules() {
  rmSync(built, { recursive: true, force: true });
  run("cargo", ["fetch", `--target=${wasmTarget}`], toStderr);
  const names = Object.keys(modules);
  // wasm-opt works on one module while Cargo builds the next.
  const packing = Object.entries(modules).map(([name, { rustc, wasmOpt }], index) => {
    const folder = join(built, name);
    if (isDraft && index) cpSync(join(built, names[0]), folder, { recursive: true });
    else if (isDraft) compile(names.join(), folder, []);
    else compile(name, folder, rustc);
    return pack(folder, wasmOpt);
  });
  await Promise.all(packing);
  // Cargo's folder may be outside the package, where Node would take the bindings for CommonJS.
  writeFileSync(join(built, "package.json"), '{ "type": "module" }\n');
  await writeSchema();
}

/** Writes `www/generated`: a folder for each module, and `schema.ts`. */
export async function buildWasm() {
  const [wanted, record] = [stamp(), join(built, "stamp")];
  if (!existsSync(record) || readFileSync(record, "utf8") !== wanted) {
    await buildModules();
    writeFileSync(record, wanted);
  }
  cpSync(built, join(root, "www/generated"), { recursive: true });
}
