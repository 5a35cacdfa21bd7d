import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import {
  Failure,
  findProgram,
  Missing,
  output,
  prependToPath,
  report,
  root,
  run,
  toStderr,
  which,
} from "../shell.mjs";
import { cachedFolders, fromConda, useCached } from "./cache.mjs";

export const wasmTarget = "wasm32-unknown-unknown";
const pinnedRust = "1.96";
const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
export const oldestRust = manifest.match(/^rust-version = "(.*)"/m)?.[1] ?? "";

/** For a build that runs only for a moment: these variables make cargo several times as quick. */
export const unoptimised = { CARGO_PROFILE_DEV_OPT_LEVEL: "0", CARGO_PROFILE_DEV_DEBUG: "false" };

const cargoBin = () => join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "bin");

/**
 * Whether the Rust on PATH will do.
 * @param {{ wasm: boolean, exactly?: string }} wanted
 */
function rustWillDo({ wasm, exactly }) {
  const version = output("rustc", ["--version"])?.split(" ")[1];
  if (!version || !which("cargo")) return false;
  if (version.localeCompare(oldestRust, "en", { numeric: true }) < 0) return false;
  if (exactly && !`${version}.`.startsWith(`${exactly}.`)) return false;
  const library = () => output("rustc", ["--print", "target-libdir", "--target", wasmTarget]);
  return !wasm || existsSync(library() ?? "");
}

/** @param {string} version */
function useConda(version) {
  const name = `rust-${version}`;
  const sources = fromConda([`rust=${version}`, `rust-std-${wasmTarget}=${version}`]);
  if (sources.length || cachedFolders(name).length) useCached(name, sources);
}

/**
 * Chooses a toolchain by its variable, and reaches it through rustup's proxies. Only they set the
 * library path that `rust-lld` needs on macOS.
 * @param {string} version
 */
function useRustup(version) {
  const rustup = which("rustup", join(cargoBin(), "rustup"));
  if (!rustup) return;
  // Homebrew links rustup alone into PATH, and may have its own Rust beside that link.
  const folders = [dirname(realpathSync(rustup)), cargoBin()];
  const proxy = findProgram(["cargo"], { folders });
  if (proxy && proxy !== which("cargo")) prependToPath(dirname(proxy));
  process.env.RUSTUP_TOOLCHAIN = version;
  if (rustWillDo({ wasm: true, exactly: version })) return;
  report(`Installing Rust ${version} with rustup`);
  const parts = ["--profile", "minimal", "--component", "clippy,rustfmt", "--target", wasmTarget];
  run(rustup, ["toolchain", "install", version, "--no-self-update", ...parts], toStderr);
}

const installers = { conda: useConda, rustup: useRustup };

/**
 * Conda's Rust expects an activated environment, and is known to do without only on Linux.
 * @param {string} platform
 * @returns {("conda" | "rustup")[]}
 */
export const installersFor = (platform) =>
  platform === "linux" ? ["conda", "rustup"] : ["rustup", "conda"];

/** @returns {() => void} what goes back to the Rust that is in use now */
function rememberRust() {
  const { PATH, RUSTUP_TOOLCHAIN } = process.env;
  return () => {
    process.env.PATH = PATH;
    if (RUSTUP_TOOLCHAIN) process.env.RUSTUP_TOOLCHAIN = RUSTUP_TOOLCHAIN;
    else delete process.env.RUSTUP_TOOLCHAIN;
  };
}

/**
 * Puts a Rust on PATH, unless the one that is there will do.
 * @param {{ wasm: boolean, exactly?: string }} wanted
 */
export function setUpRust(wanted) {
  // Or merely asking for a version could start a silent download.
  process.env.RUSTUP_AUTO_INSTALL = "0";
  if (rustWillDo(wanted)) return;
  const goBack = rememberRust();
  for (const installer of installersFor(process.platform)) {
    try {
      installers[installer](wanted.exactly ?? pinnedRust);
      if (rustWillDo(wanted)) return;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      report(error.message);
    }
    goBack();
  }
  const version = wanted.exactly ?? `${oldestRust} or newer`;
  throw new Missing(
    `Rust ${version}${wanted.wasm ? ` with the ${wasmTarget} target` : ""} is missing. ` +
      "With rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io), " +
      "this command fetches it.",
  );
}

/**
 * Runs a task with the Rust that Cargo.toml names as the oldest.
 * @param {() => void} task
 */
export function withOldestRust(task) {
  const goBack = rememberRust();
  try {
    setUpRust({ wasm: true, exactly: oldestRust });
    task();
  } finally {
    goBack();
  }
}
