// The words of each verdict.

import {
  type Bug,
  fewestMoves,
  type Hunted,
  type Misstep,
  type QueensMark,
} from "../generated/tools/bindings.js";
import type { Settings } from "../model";
import type { Maze } from "./harness";
import type { Run, Verdict } from "./protocol";

const LONGEST_EXCERPT = 60;

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
const route = (moves: number): string => (moves < 0 ? "no route" : counted(moves, "move"));

function excerpt(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line || "nothing";
}

/** For a run that did not come to its end. */
function brokenOff({ end }: Run, board: string): Verdict | undefined {
  const summary = {
    finished: "",
    crashed: `It crashes on ${board}.`,
    stopped: `It does not end on ${board}.`,
    flooded: `It prints far too much on ${board}.`,
  }[end];
  return summary ? { grade: "wrong", summary, details: [] } : undefined;
}

export const unjudged = (run: Run): Verdict =>
  brokenOff(run, "its own input") ?? {
    grade: "short",
    summary: "It could not be given a board, so it was not judged.",
    details: [],
  };

function comparison({ way }: Run, { expected, got }: Bug): string {
  if (way.kind !== "function")
    return `It prints ${excerpt(got)}, and the right output is ${excerpt(expected)}.`;
  const [own, right] = [got, expected].map((text) => Number.parseInt(text, 10));
  if (Number.isNaN(own)) return `It returns ${excerpt(got)}, and not a count or a path.`;
  return own === right
    ? "Its path has the right length, but is not a route."
    : `It finds ${route(own)}, and the right answer is ${route(right)}.`;
}

export function huntVerdict(
  run: Run,
  { passed, largest, bug }: Hunted,
  misstep?: Misstep,
): Verdict {
  if (!bug) {
    const shape = run.way.kind === "function" && run.way.isSquare ? "square board" : "board";
    return {
      grade: "right",
      summary: `Right for a ${run.piece} on all ${counted(passed, shape)}, up to ${largest.join("×")}.`,
      details: [],
    };
  }
  const summary = bug.isSlow
    ? "It takes far too long on this board."
    : (brokenOff(run, "this board")?.summary ?? `Wrong. ${comparison(run, bug)}`);
  const details = [
    bug.boards > 1 &&
      `It fails only when it gets ${bug.boards} boards in one input. The last of them is shown, and is run alone.`,
    bug.isNondeterministic && "It does not fail every time on this board.",
    bug.diagnosis,
    bug.isSlow &&
      !bug.diagnosis &&
      "Look for an endless loop, or for cells that are searched again and again.",
  ];
  return {
    grade: "wrong",
    summary,
    details: details.filter((it) => typeof it === "string"),
    bug,
    misstep,
  };
}

export function mazeVerdict(
  run: Run,
  { answers, namesFinish }: Maze,
  rules: Partial<Settings>,
  misstep?: Misstep,
): Verdict {
  const broken = brokenOff(run, "its own maze");
  if (broken) return broken;
  const moves = fewestMoves(run.board, rules);
  const details = [
    "To have it judged on many boards, give it a function that takes the grid, the start and the finish.",
  ];
  const countsCells = moves > 0 && !misstep && answers.includes(moves + 1);
  if (answers.includes(moves) || countsCells || (moves < 0 && answers.every((it) => it < 0))) {
    const summary = `Right for a ${run.piece} on 1 board, its own maze: ${route(moves)}.`;
    return misstep
      ? {
          grade: "short",
          summary: `${summary} But it takes a longer way to other cells.`,
          details,
          misstep,
        }
      : { grade: "right", summary, details };
  }
  if (answers.length && (namesFinish || misstep))
    return {
      grade: "wrong",
      summary: `Wrong. It answers ${answers.at(-1)}, and the right answer is ${route(moves)}.`,
      details,
      misstep,
    };
  const cause = answers.length ? "Its finish is not clear" : "It prints no count and no path";
  return { grade: "short", summary: `${cause}, so its answer was not judged.`, details, misstep };
}

/** For a size on which it is not right. Without a `mark`, it did not finish. */
export function queensVerdict(run: Run, mark: QueensMark | undefined, misstep?: Misstep): Verdict {
  const board = `a board of n = ${run.board.rows}`;
  if (mark?.is === "wrong")
    return { grade: "wrong", summary: `Wrong. ${mark.sentence}`, details: [], misstep };
  if (mark)
    return {
      grade: "short",
      summary: `No count and no placement was found in its output for ${board}.`,
      details: [],
    };
  return (
    (run.end !== "stopped" && brokenOff(run, board)) || {
      grade: "short",
      summary: `It takes too long on ${board} to be judged.`,
      details: [],
    }
  );
}
