// All drawings as one file. `docs/playground.md` has the format.

import { type Content, contentOf } from "./card";

const FORMAT = "queens-palace drawings";
const VERSION = 1;

export function archiveOf(all: Content[]): string {
  const drawings = all.map(contentOf);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, drawings }, null, 2)}\n`;
}

/** Whether a text that begins so is meant as such a file, be it sound or not. */
export const isArchive = (start: string): boolean =>
  /^\s*\{/.test(start) && start.includes(`"${FORMAT}"`);

export function readArchive(json: string): Content[] {
  let archive: { version?: unknown; drawings?: unknown };
  try {
    archive = JSON.parse(json);
  } catch {
    throw new Error("it is cut off or damaged");
  }
  const { version, drawings } = archive;
  if (Number(version) > VERSION) throw new Error("it is from a newer version of the playground");
  if (!Array.isArray(drawings)) throw new Error("it has no list of drawings");
  return drawings.map((drawing, index) => {
    if (typeof drawing?.text !== "string") throw new Error(`drawing ${index + 1} has no text`);
    return contentOf({ saved: Date.now(), ...drawing });
  });
}
