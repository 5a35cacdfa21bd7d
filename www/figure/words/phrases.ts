import type { Cell } from "../../types";
import type { Figure } from "../figure";
import type { Room } from "../scene-types";

export const number = (value: number): string => value.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const cellName = ([row, col]: Cell): string => `[${row}, ${col}]`;

/** Only a count that meets its bound is ever called proved. */
export const standing = ({ count, bound }: Pick<Room, "count" | "bound">): string =>
  count === bound ? "proved" : `at most ${number(bound)}`;

export function routeAnswer({ source: { board }, solution }: Figure): string {
  const moves = solution?.summary.moves ?? null;
  if (moves !== null) return counted(moves, "move");
  return board?.start ? (board.finish ? "No route" : "No finish") : "No start";
}

export function guardAnswer({ solution }: Figure): string {
  const summary = solution?.summary;
  return summary?.rooms ? `${counted(summary.count, "guard")}, ${standing(summary)}` : "No floor";
}

export function answers(figure: Figure): string[] {
  const { view } = figure.options;
  const [route, guards] = [routeAnswer(figure), guardAnswer(figure)];
  return view === "both" ? [route, guards] : [view === "route" ? route : guards];
}

/** Where the figure shows something other than what its options ask for. */
export function notes({ solution, options }: Figure): string[] {
  const { refusal, guardLesson } = solution?.summary ?? {};
  const notes: string[] = [];
  if (refusal)
    notes.push(`The ${options.algorithm} lesson ${refusal}, so this is the fast search.`);
  if (solution && !guardLesson && options.method !== "best" && options.view !== "route") {
    notes.push(
      `The ${options.method} lesson takes an unpinned rectangular room of superqueens${options.room ? ` at ${cellName(options.room)}` : ""}, so this is the best placement.`,
    );
  }
  return notes;
}
