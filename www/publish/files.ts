// Writing files so that a failure or Ctrl-C leaves each one whole: old or new.

import * as fs from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { messageOf } from "../errors";
import { Mistake } from "./fence";
import { printable } from "./terminal";

/** What files should hold, by their paths. */
export type Outputs = Map<string, string>;

function replaceFile(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A rename would replace a read-only file, and a link instead of its target.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const target = old ? fs.realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(target), { recursive: true });
  try {
    fs.writeFileSync(temporary, text);
    if (old) fs.chmodSync(temporary, old.mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Lists the files that differ, and writes them unless this is only a check. */
export async function writeFiles(outputs: Outputs, check: boolean): Promise<void> {
  const changed = [...outputs].filter(
    ([path, text]) => !fs.existsSync(path) || fs.readFileSync(path, "utf8") !== text,
  );
  // A handler runs only between two files, so no temporary one is left behind.
  process.once("SIGINT", () => process.exit(130));
  const failures: string[] = [];
  for (const [path, text] of changed) {
    await setImmediate();
    try {
      if (!check) replaceFile(path, text);
      console.log(printable(path));
    } catch (error) {
      failures.push(`${path}: could not be written: ${messageOf(error)}`);
    }
  }
  if (failures.length) throw new Mistake(failures.join("\n"));
  if (check && changed.length) throw new Mistake("These files are out of date.");
}
