// The generators that come from npm and PyPI, at the versions locked in tests/generators/tools.

import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { prependToPath, root, run, toStderr } from "../shell.mjs";
import { cache, cachedFolders, conda, fromConda, keepCached, useCached } from "./cache.mjs";
import { locate } from "./system.mjs";

const locks = join(root, "tests/generators/tools");
/** Astro 7 and npm 12 need a later Node than the project does. */
const NEWER_NODE = "nodejs-24";
const NEWER_LOCK = "../newer-tools/package-lock.json";

/**
 * A changed lock file gives another folder in the cache.
 * @param {string} kind
 * @param {string} lock
 */
function nameOf(kind, lock) {
  const hash = createHash("sha256").update(readFileSync(join(locks, lock)));
  return `generators-${kind}-${hash.digest("hex").slice(0, 8)}`;
}

/**
 * @param {string} folder
 * @param {string} from the folder of the lock file
 */
function installNode(folder, from = locks, env = process.env) {
  cpSync(from, folder, { recursive: true });
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], {
    ...toStderr,
    cwd: folder,
    env,
  });
}

/** @param {string} folder */
function installPython(folder) {
  run(locate("PYTHON"), ["-m", "venv", folder], toStderr);
  const options = ["--quiet", "--disable-pip-version-check", "--no-compile"];
  const requirements = ["--requirement", join(locks, "requirements.txt")];
  const pip = join(folder, process.platform === "win32" ? "Scripts/pip.exe" : "bin/pip");
  run(pip, ["install", ...options, ...requirements], toStderr);
}

/** Where `installGenerators` puts their npm packages. */
export const generatorModules = () =>
  join(cache, nameOf("node", "package-lock.json"), "node_modules");

export const newerModules = () => join(cache, nameOf("newer", NEWER_LOCK), "node_modules");

/** The environment in which the newer tools run. Without conda, it has this machine's own Node. */
export function newerEnvironment() {
  const folders = [join(newerModules(), ".bin"), ...cachedFolders(NEWER_NODE), process.env.PATH];
  return { ...process.env, PATH: folders.join(delimiter) };
}

/** Puts their programs on PATH. */
export function installGenerators() {
  useCached(nameOf("python", "requirements.txt"), [{ how: "from PyPI", install: installPython }]);
  useCached(nameOf("node", "package-lock.json"), [{ how: "from npm", install: installNode }]);
  if (conda()) keepCached(NEWER_NODE, fromConda([NEWER_NODE.replace("-", "=")]));
  /** @param {string} folder */
  const install = (folder) =>
    installNode(folder, dirname(join(locks, NEWER_LOCK)), newerEnvironment());
  keepCached(nameOf("newer", NEWER_LOCK), [{ how: "from npm", install }]);
  prependToPath(join(generatorModules(), ".bin"));
}
