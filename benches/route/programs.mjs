// Builds and runs the native programs: the baseline, our benchmark and our command.
import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync } from "node:fs";
import { join, resolve } from "node:path";
import { locate } from "../../scripts/setup/system.mjs";
import { Failure, root, run, toStderr } from "../../scripts/shell.mjs";
import { median } from "./calls.mjs";

/** For built programs and generated boards. */
export const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "route-bench");

/** @returns {{ baseline: string, meter: string, native: string, command: string }} their paths */
export function buildPrograms() {
  mkdirSync(folder, { recursive: true });
  const compile = (/** @type {string} */ source, /** @type {string} */ name) => {
    run(locate("CXX"), ["-O2", "-o", join(folder, name), source], toStderr);
    return join(folder, name);
  };
  return {
    baseline: compile("benches/flags_bfs.cpp", "flags_bfs"),
    meter: compile("benches/route/process.cpp", "process"),
    native: buildWithCargo("bench", "route"),
    command: buildWithCargo("bin", "queens-palace"),
  };
}

/**
 * @param {"bench" | "bin"} kind
 * @param {string} name
 */
function buildWithCargo(kind, name) {
  const options = ["--quiet", "--release", `--${kind}=${name}`, "--message-format=json"];
  const messages = capture("cargo", ["build", ...options]).stdout.map((line) => JSON.parse(line));
  return messages.find(({ target, executable }) => executable && target.name === name).executable;
}

/**
 * The lines that a program prints.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function capture(program, args, options) {
  const common = { cwd: root, encoding: /** @type {const} */ ("utf8"), maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(program, args, { ...options, ...common });
  if (status !== 0) throw new Failure(`${[program, ...args].join(" ")} failed: ${stderr}`);
  return { stdout: stdout.trim().split("\n"), stderr: stderr.trim().split("\n") };
}

/**
 * One SPOJ input from several of one board each.
 * @param {string[]} texts
 */
export function joinInputs(texts) {
  return `${texts.length}\n${texts.map((text) => text.slice(text.indexOf("\n") + 1)).join("")}`;
}

/**
 * The baseline's answer, and the median time of its search alone, with its buffers warm.
 * @param {string} baseline
 * @param {string} text
 */
export function timeBaseline(baseline, text) {
  const { stdout, stderr } = capture(baseline, [], { input: joinInputs(Array(8).fill(text)) });
  return { moves: Number(stdout[0]), ms: median(stderr.slice(1).map(Number)) };
}

/**
 * @param {string} native
 * @param {string} text
 * @returns {import("./calls.mjs").Timing}
 */
export function timeNative(native, text) {
  return JSON.parse(capture(native, ["--stdin"], { input: text }).stdout[0]);
}

/**
 * One whole process, with `file` as its standard input.
 * @param {string} meter
 * @param {string[]} command
 * @param {string} file
 */
export function timeProcess(meter, command, file) {
  const input = openSync(file, "r");
  try {
    const { stdout, stderr } = capture(meter, command, { stdio: [input, "pipe", "pipe"] });
    const [ms, bytes] = stderr[stderr.length - 1].split(" ").map(Number);
    return { answers: stdout.join(" "), ms, bytes };
  } finally {
    closeSync(input);
  }
}
