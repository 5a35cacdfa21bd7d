// All drawings as one file. `docs/playground.md` has the format.

import type { Drawing } from "./store";

const FORMAT = "queens-palace drawings";
const VERSION = 1;

export type Archived = Pick<Drawing, "name" | "saved" | "text">;

export function archiveOf(all: Drawing[]): string {
  const drawings = all.map(({ name, saved, text }) => ({ name, saved, text }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, drawings }, null, 2)}\n`;
}

/** Whether a text that begins so is meant as such a file, be it sound or not. */
export const isArchive = (start: string): boolean =>
  /^\s*\{/.test(start) && start.includes(`"${FORMAT}"`);

export function readArchive(json: string): Archived[] {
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
    const { name, saved, text } = drawing ?? {};
    if (typeof text !== "string") throw new Error(`drawing ${index + 1} has no text`);
    return { name: String(name ?? ""), saved: Number(saved) || Date.now(), text };
  });
}
