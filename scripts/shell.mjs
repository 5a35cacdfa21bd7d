import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** A failure that the user can mend, reported without a stack trace. */
export class Failure extends Error {}

/**
 * The full path of the first of `names` on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * Runs a command in the project's root and shows its output.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (status !== 0) {
    throw new Failure(`${[command, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
  }
}

/** Sends a tool's chatter to stderr, since `npm pack --json` and its like own stdout. */
export const toStderr = /** @type {import("node:child_process").SpawnSyncOptions} */ ({
  stdio: ["ignore", 2, 2],
});

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string} message */
export function report(message) {
  console.error(`▸ ${message}`);
}

/** @param {() => Promise<void> | void} task */
export async function main(task) {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}

/**
 * Those of `names` that the command line gives, or all of them.
 * @param {string[]} names
 * @returns {string[]}
 */
export function chosenFrom(names) {
  const chosen = process.argv.slice(2);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Failure(`There is no "${unknown}". Choose from: ${names.join(", ")}.`);
  return chosen.length ? chosen : names;
}
