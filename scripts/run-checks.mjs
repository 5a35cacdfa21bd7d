// Runs the checks of test.mjs, and sums up what passed, failed and was skipped.

import { setUpPrograms } from "./setup/index.mjs";
import { inCi, provide } from "./setup/system.mjs";
import { chosenFrom, Failure, Missing, report } from "./shell.mjs";

/**
 * @typedef {object} Check
 * @property {boolean} [slow] it runs only for `all`, or when its group is named
 * @property {string[]} [needs] the programs without which it is skipped
 * @property {string[]} [wants] the programs without which some of its tests skip themselves
 * @property {() => Promise<void> | void} [setUp] skips it by throwing `Missing`
 * @property {() => Promise<void> | void} run
 *
 * @typedef {{ verdict: "passed" | "passed in part" | "skipped" | "FAILED", notes: string[] }} Outcome
 */

/** @param {string} name */
const groupOf = (name) => name.split(" ")[0];

/**
 * @param {Check} check
 * @returns {Promise<Outcome>}
 */
async function attempt({ needs = [], wants = [], setUp, run }) {
  try {
    setUpPrograms(inCi ? [...needs, ...wants] : needs);
    await setUp?.();
    const notes = provide(wants);
    await run();
    return { verdict: notes.length ? "passed in part" : "passed", notes };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const verdict = error instanceof Missing && !inCi ? "skipped" : "FAILED";
    return { verdict, notes: error.message.split("\n") };
  }
}

/** @param {number} since a reading of `performance.now()` */
function timeSince(since) {
  const seconds = Math.round((performance.now() - since) / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/**
 * Runs the groups that the command line names. Without any, it runs the checks that are not slow.
 * @param {Record<string, Check>} checks by names whose first word is the group
 */
export async function runChecks(checks) {
  const named = process.argv.slice(2);
  const groups = chosenFrom([...new Set(Object.keys(checks).map(groupOf)), "all"]);
  /** @type {(Outcome & { name: string, time: string })[]} */
  const outcomes = [];
  for (const [name, check] of Object.entries(checks)) {
    const isChosen = groups.includes("all") || groups.includes(groupOf(name));
    if (named.length ? !isChosen : check.slow) continue;
    report(`Checking: ${name}`);
    const started = performance.now();
    outcomes.push({ name, ...(await attempt(check)), time: timeSince(started) });
  }

  console.error();
  for (const { name, verdict, notes, time } of outcomes) {
    report([`${name}: ${verdict} (${time})`, ...notes].join("\n    "));
  }
  const failed = outcomes.filter(({ verdict }) => verdict === "FAILED").map(({ name }) => name);
  if (failed.length) throw new Failure(`Failed: ${failed.join(", ")}.`);
  const ran = outcomes.filter(({ verdict }) => verdict !== "skipped");
  // Who asks for a group by name wants it run.
  const idle = named.find(
    (group) => group !== "all" && !ran.some(({ name }) => groupOf(name) === group),
  );
  if (idle || !ran.length) throw new Failure(`Nothing${idle ? ` of "${idle}"` : ""} could run.`);
  const isWhole = outcomes.every(({ verdict }) => verdict === "passed");
  report(`${isWhole ? "All checks" : "All that could run"} passed in ${timeSince(0)}`);
}
