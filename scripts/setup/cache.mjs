// The per-user folder of installed tools, and the installers that fill it.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure, Missing, prependToPath, report, run, toStderr, which } from "../shell.mjs";

export const cache =
  process.env.QUEENS_PALACE_CACHE ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "queens-palace");

/**
 * Written last, so that an interrupted install is made again.
 * @param {string} name
 */
const completeMark = (name) => join(cache, name, ".complete");

/**
 * The folders that hold an installed tool's programs; none if it is not installed.
 * @param {string} name the tool and its version
 * @param {string} platform
 * @returns {string[]}
 */
export function cachedFolders(name, platform = process.platform) {
  if (!existsSync(completeMark(name))) return [];
  const inside = platform === "win32" ? ["bin", join("Library", "bin"), "Scripts"] : ["bin"];
  return inside.map((folder) => join(cache, name, folder));
}

/**
 * One way to get a tool. It throws a `Failure` if that way does not work here.
 * @typedef {{ how: string, install(folder: string): void }} Source
 */

/**
 * Puts a tool from the cache on PATH. If need be it installs it from the first source that works.
 * @param {string} name the tool and its version
 * @param {Source[]} sources
 */
export function useCached(name, sources) {
  keepCached(name, sources);
  for (const folder of cachedFolders(name)) prependToPath(folder);
}

/**
 * The same for a tool that must not take another's place on PATH.
 * @param {string} name
 * @param {Source[]} sources
 */
export function keepCached(name, sources) {
  if (!existsSync(completeMark(name))) install(name, sources);
}

/**
 * @param {string} name
 * @param {Source[]} sources
 */
function install(name, sources) {
  const folder = join(cache, name);
  const clear = () => rmSync(folder, { recursive: true, force: true });
  try {
    mkdirSync(cache, { recursive: true });
  } catch (error) {
    throw new Missing(
      `Cannot keep ${name}: ${error.message}. Set QUEENS_PALACE_CACHE to a folder.`,
    );
  }
  for (const source of sources) {
    report(`Installing ${name} ${source.how}, into ${cache}`);
    clear();
    try {
      source.install(folder);
      return writeFileSync(completeMark(name), "");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      report(error.message);
    }
  }
  clear();
  throw new Missing(`${name} could not be installed. The reason is printed above.`);
}

/** Where these are shell functions, as their installers arrange, only the variables name them. */
export function conda() {
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  return which(...[MAMBA_EXE, "micromamba", "mamba", CONDA_EXE, "conda"].filter(Boolean));
}

/**
 * @param {string[]} packages
 * @returns {Source[]} none without micromamba, mamba or conda
 */
export function fromConda(packages) {
  const program = conda();
  const options = ["--yes", "--override-channels", "--channel", "conda-forge"];
  // Progress bars are for people, and would flood a log.
  if (!process.stderr.isTTY) options.push("--quiet");
  /** @param {string} folder */
  const install = (folder) =>
    run(program, ["create", "--prefix", folder, ...options, ...packages], toStderr);
  return program ? [{ how: "from conda-forge", install }] : [];
}

/**
 * @param {string} crate
 * @param {string} version
 * @param {string[]} options more for `cargo install`
 * @returns {Source[]} none without cargo
 */
export function fromCrate(crate, version, options = []) {
  // These tools run for a moment each, so a quick build matters more than a quick program.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
  const args = ["install", crate, "--version", version, ...options];
  /** @param {string} folder */
  const install = (folder) => run("cargo", [...args, "--root", folder], { ...toStderr, env });
  return which("cargo") ? [{ how: "from source (a minute or two, once)", install }] : [];
}
