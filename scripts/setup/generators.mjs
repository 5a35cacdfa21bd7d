// The generators that come from npm and PyPI, at the versions locked in tests/generators/tools.

import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { prependToPath, root, run, toStderr } from "../shell.mjs";
import { cache, useCached } from "./cache.mjs";
import { locate } from "./system.mjs";

const locks = join(root, "tests/generators/tools");

/**
 * A changed lock file gives another folder in the cache.
 * @param {string} kind
 * @param {string} lock
 */
function nameOf(kind, lock) {
  const hash = createHash("sha256").update(readFileSync(join(locks, lock)));
  return `generators-${kind}-${hash.digest("hex").slice(0, 8)}`;
}

/** @param {string} folder */
function installNode(folder) {
  cpSync(locks, folder, { recursive: true });
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { ...toStderr, cwd: folder });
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

/** Puts their programs on PATH. */
export function installGenerators() {
  useCached(nameOf("python", "requirements.txt"), [{ how: "from PyPI", install: installPython }]);
  useCached(nameOf("node", "package-lock.json"), [{ how: "from npm", install: installNode }]);
  prependToPath(join(generatorModules(), ".bin"));
}
