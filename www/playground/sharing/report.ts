// An attempt in words, for its card and for the teacher.

import { sameCell } from "../../cells";
import { counted } from "../../counted";
import type { Aid, Document, Settings } from "../../model";
import { unusualRules } from "../app/app";

export const puzzleTitles = { route: "Route puzzle", guards: "Guards puzzle" };

/** How far an attempt has come. Pinned guards count, as they do on the board. */
export function progressOf(
  { board, options: { attempt = [] } }: Document,
  kind: "route" | "guards",
): string {
  if (kind === "guards") return counted(board.pins.length + attempt.length, "guard");
  const last = attempt.at(-1);
  if (!last) return "no moves yet";
  const moves = counted(attempt.length, "move");
  return sameCell(last, board.finish) ? `finished in ${moves}` : `unfinished after ${moves}`;
}

export const aidNames: Record<Aid, string> = {
  hints: "hints",
  answer: "saw the answer",
  "other-rules": "other rules",
};

/** Whether hints or the answer were used, and whether the rules were changed. */
export function aidsInWords(settings: Settings): string {
  const { used } = settings;
  const rules = unusualRules(settings) || "the usual ones";
  return [
    used.includes("hints") ? "Hints were used." : "No hints.",
    used.includes("answer") ? "The answer was shown." : "The answer stayed hidden.",
    used.includes("other-rules")
      ? `The rules were changed to ${rules}.`
      : "The rules were not changed.",
  ].join(" ");
}
