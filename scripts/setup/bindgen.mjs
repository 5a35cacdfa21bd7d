// The wasm-bindgen command, whose version must equal that of the crate in Cargo.lock.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, output, root, run, toStderr, which } from "../shell.mjs";
import { fromCrate, useCached } from "./cache.mjs";

const releases =
  process.env.QUEENS_PALACE_BINDGEN_MIRROR ||
  "https://github.com/wasm-bindgen/wasm-bindgen/releases/download";

/** @type {Record<string, string>} */
const prebuiltTargets = {
  "linux x64": "x86_64-unknown-linux-musl",
  "linux arm64": "aarch64-unknown-linux-musl",
  "darwin x64": "x86_64-apple-darwin",
  "darwin arm64": "aarch64-apple-darwin",
  "win32 x64": "x86_64-pc-windows-msvc",
  // Windows on Arm runs x64 programs.
  "win32 arm64": "x86_64-pc-windows-msvc",
};

function lockedBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = lock.match(/^name = "wasm-bindgen"\r?\nversion = "(.*)"/m)?.[1];
  if (!version) throw new Failure("Cargo.lock has no wasm-bindgen.");
  return version;
}

/**
 * The name of the makers' archive for a machine, if they build one.
 * @param {string} version
 * @param {{ platform: string, arch: string }} machine
 */
export function archiveFor(version, { platform, arch }) {
  const target = prebuiltTargets[`${platform} ${arch}`];
  return target && `wasm-bindgen-${version}-${target}.tar.gz`;
}

/**
 * With curl, which macOS and Windows ship. Unlike `fetch`, it heeds proxies and shows progress.
 * @param {string} url
 * @param {string} file
 * @param {string} meter
 */
function download(url, file, meter) {
  const giveUpEarly = ["--connect-timeout", "10", "--speed-limit", "1000", "--speed-time", "10"];
  const options = ["--fail", "--location", "--show-error", meter, ...giveUpEarly];
  try {
    run("curl", [...options, "--output", file, url], toStderr);
  } catch {
    throw new Failure(`Could not fetch ${url}`);
  }
  return readFileSync(file);
}

/**
 * @param {string} program
 * @param {string} version
 */
const hasVersion = (program, version) =>
  output(program, ["--version"]) === `wasm-bindgen ${version}`;

/**
 * @param {string} version
 * @returns {import("./cache.mjs").Source[]}
 */
function fromRelease(version) {
  const archive = archiveFor(version, process);
  if (!archive || !which("curl") || !which("tar")) return [];
  const url = `${releases}/${version}/${archive}`;
  /** @param {string} folder */
  const install = (folder) => {
    const [bin, file] = [join(folder, "bin"), join(folder, archive)];
    mkdirSync(bin, { recursive: true });
    const [published] = String(download(`${url}.sha256sum`, file, "--silent")).split(/\s/);
    const bytes = download(url, file, "--progress-bar");
    if (createHash("sha256").update(bytes).digest("hex") !== published) {
      throw new Failure(`${archive} does not match its published checksum.`);
    }
    // By a relative path, since GNU tar takes the C: of a full one for a host.
    run("tar", ["-xzf", `../${archive}`, "--strip-components=1"], { ...toStderr, cwd: bin });
    rmSync(file);
    if (!hasVersion(join(bin, "wasm-bindgen"), version)) {
      throw new Failure(`The program in ${archive} does not run here.`);
    }
  };
  return [{ how: "from its makers' release", install }];
}

/** Puts wasm-bindgen and its test runner on PATH. It may need cargo there. */
export function setUpBindgen() {
  const version = lockedBindgen();
  if (hasVersion("wasm-bindgen", version)) return;
  // Its default feature is TLS, which only a remote browser driver would need.
  const fromSource = fromCrate("wasm-bindgen-cli", version, ["--no-default-features"]);
  useCached(`wasm-bindgen-cli-${version}`, [...fromRelease(version), ...fromSource]);
}
