import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { prependToPath, report, run, toStderr, which } from "../shell.mjs";

const cache =
  process.env.QUEENS_PALACE_CACHE ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "queens-palace");

export const conda = () => which("micromamba", "mamba", "conda");

/**
 * Puts a tool from the per-user cache on PATH, installing it first if need be.
 * @param {string} name the tool and its version
 * @param {string} how what the wait is for
 * @param {(folder: string) => void} install
 */
function useCached(name, how, install) {
  const folder = join(cache, name);
  // Written last, so that an interrupted install is made again.
  const complete = join(folder, ".complete");
  if (!existsSync(complete)) {
    report(`Installing ${name} ${how} into ${cache}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    install(folder);
    writeFileSync(complete, "");
  }
  if (process.platform === "win32") prependToPath(join(folder, "Library", "bin"));
  prependToPath(join(folder, "bin"));
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
export function useCondaPackages(name, packages) {
  const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
  useCached(name, "from conda-forge", (folder) =>
    run(conda() ?? "conda", ["create", "--prefix", folder, ...options, ...packages], toStderr),
  );
}

/**
 * @param {string} crate
 * @param {string} version
 */
export function useCargoTool(crate, version) {
  // These tools run for a moment each, so a quick build matters more than a quick program.
  const env = { ...process.env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "1" };
  useCached(`${crate}-${version}`, "from source (a few minutes, once)", (folder) =>
    run("cargo", ["install", crate, "--version", version, "--root", folder], { ...toStderr, env }),
  );
}

/**
 * Makes a tool available: from PATH, else conda-forge, else built with cargo.
 * @param {string} name the program, the conda package and the crate
 * @param {string} version
 */
export function useTool(name, version) {
  if (which(name)) return;
  if (conda()) useCondaPackages(`${name}-${version}`, [`${name}=${version}`]);
  else useCargoTool(name, version);
}
