// `npm test` for a user without root.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Machine } from "./machine.mjs";

/** Debian with a plain Rust, and no browser, generator or wasm target. */
function studentsMachine(t) {
  const machine = new Machine(t);
  machine.rust("bin", { version: "1.99.0" });
  machine.program("bin/cargo", '[ "$1" = test ]');
  machine.program("bin/apt-get");
  machine.borrow("sh");
  return machine;
}

test("a group sets up only what it needs", async (t) => {
  const machine = studentsMachine(t);
  for (const name of ["g++", "python3", "micromamba", "npm"]) machine.program(`bin/${name}`);
  const { status, printed } = await machine.node("scripts/test.mjs", "native");
  assert.equal(status, 0, printed);
  assert.match(printed, /All checks passed/);
  assert.deepEqual(machine.calls.match(/^bin\/(?!rustc|python3).*/gm), ["bin/cargo test"]);
});

test("all that can run does, and the rest is named with the way to get it", async (t) => {
  const machine = studentsMachine(t);
  const { status, printed } = await machine.node("scripts/test.mjs");
  assert.equal(status, 0, printed);
  assert.match(machine.calls, /cargo test/);
  assert.doesNotMatch(machine.calls, /apt-get|geckodriver|wasm-pack/);
  assert.match(printed, /setup: passed \(\d+ s\)\n/);
  assert.match(printed, /native: passed in part.*\n.*sudo apt-get install g\+\+/);
  assert.match(printed, /browser Chromium: skipped.*\n.*sudo apt-get install chromium.*CHROMIUM/);
  assert.match(printed, /node: skipped.*\n.*wasm32-unknown-unknown.*rustup/);
  assert.match(printed, /lint workflows: skipped.*\n.*https:.*actionlint/);
  assert.doesNotMatch(printed, /All checks passed/);
});

test("the slow checks run only for all, or when their group is named", async (t) => {
  const machine = studentsMachine(t);
  const groupsOf = async (...words) =>
    (await machine.node("scripts/test.mjs", ...words)).printed.match(/(?<=Checking: ).*/g);
  const quick = await groupsOf();
  assert.deepEqual(
    (await groupsOf("all")).filter((name) => !quick.includes(name)),
    [
      "lint each module",
      "msrv",
      "wasm as the README runs it",
      "wasm in Firefox",
      "browser Firefox and WebKit",
      "generators other than Hugo",
      "package",
    ],
  );
  assert.deepEqual(await groupsOf("wasm"), [
    "wasm in Chrome",
    "wasm as the README runs it",
    "wasm in Firefox",
  ]);
});

test("CI skips nothing", async (t) => {
  const machine = studentsMachine(t);
  machine.env.CI = "true";
  const { status, printed } = await machine.node("scripts/test.mjs");
  assert.equal(status, 1);
  assert.match(printed, /native: FAILED.*\n.*g\+\+ is missing/);
  assert.doesNotMatch(printed, /: skipped|in part/);
});

test("a test that lacks a program skips, but not in CI", async (t) => {
  const machine = studentsMachine(t);
  const ask = async () =>
    (await machine.task("system.mjs", 'console.log(setup.lacks("SH", "HUGO"))')).printed;
  assert.match(await ask(), /^hugo is missing.*apt-get install hugo/);
  machine.env.CI = "true";
  assert.equal(await ask(), "false\n");
});

test("a group that is asked for by name must run", async (t) => {
  const { status, printed } = await studentsMachine(t).node("scripts/test.mjs", "setup", "browser");
  assert.equal(status, 1);
  assert.match(printed, /Nothing of "browser" could run/);
});

test("a failure is no skip, and does not stop the other groups", async (t) => {
  const machine = studentsMachine(t);
  machine.write("project/tests/setup/nothing.test.mjs", "process.exit(1)");
  const { status, printed } = await machine.node("scripts/test.mjs", "setup", "native");
  assert.equal(status, 1);
  assert.match(printed, /native: passed.*Failed: setup\./s);
});

test("a program's variable is obeyed, and blamed when it is wrong", async (t) => {
  const machine = studentsMachine(t);
  machine.program("bin/g++");
  machine.program("elsewhere/python");
  Object.assign(machine.env, { CXX: "clang++", PYTHON: machine.path("elsewhere/python") });
  const { printed } = await machine.node("scripts/test.mjs", "native");
  assert.match(printed, /CXX names clang\+\+, which does not work/);
  assert.doesNotMatch(printed, /python/);
});

test("a Python without venv counts as missing", async (t) => {
  const machine = studentsMachine(t);
  machine.program("bin/python3", "exit 1");
  const { printed } = await machine.node("scripts/test.mjs", "native");
  assert.match(printed, /apt-get install python3 python3-venv/);
});
