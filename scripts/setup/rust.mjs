import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, output, prependToPath, report, root, run, toStderr, which } from "../shell.mjs";
import { conda, useCargoTool, useCondaPackages } from "./cache.mjs";

export const wasmTarget = "wasm32-unknown-unknown";
const pinnedRust = "1.96";

/** @param {string} key */
function manifestVersion(key) {
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  return manifest.match(new RegExp(`^${key} = "=?([\\d.]+)"`, "m"))?.[1] ?? "";
}

function pathRustWillDo() {
  const version = output("rustc", ["--version"])?.split(" ")[1];
  const library = output("rustc", ["--print", "target-libdir", "--target", wasmTarget]);
  if (!version || !library || !which("cargo")) return false;
  const oldest = manifestVersion("rust-version");
  return existsSync(library) && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

function useRustup() {
  const rustc = () => output("rustup", ["which", "--toolchain", pinnedRust, "rustc"]);
  const usable = () => {
    const path = rustc();
    if (path) prependToPath(dirname(path));
    return path && pathRustWillDo();
  };
  process.env.RUSTUP_AUTO_INSTALL = "0";
  if (usable()) return;
  report(`Installing Rust ${pinnedRust} with rustup`);
  const parts = ["--profile", "minimal", "--component", "clippy,rustfmt", "--target", wasmTarget];
  run("rustup", ["toolchain", "install", pinnedRust, "--no-self-update", ...parts], toStderr);
  if (!usable()) throw new Failure(`rustup installed no Rust ${pinnedRust} for ${wasmTarget}.`);
}

/** Puts a Rust that can build wasm, and the matching wasm-bindgen, on PATH. */
export function setUpRust() {
  if (!pathRustWillDo()) {
    if (conda()) {
      const packages = [`rust=${pinnedRust}`, `rust-std-${wasmTarget}=${pinnedRust}`];
      useCondaPackages(`rust-${pinnedRust}`, packages);
    } else if (which("rustup")) {
      useRustup();
    } else {
      throw new Failure(
        `Queen's Palace needs Rust ${manifestVersion("rust-version")} or newer with the ${wasmTarget} target.\n` +
          "Install rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io),\n" +
          "then run this command again: it fetches the rest.",
      );
    }
  }
  const version = manifestVersion("wasm-bindgen");
  if (output("wasm-bindgen", ["--version"]) !== `wasm-bindgen ${version}`) {
    useCargoTool("wasm-bindgen-cli", version);
  }
}
