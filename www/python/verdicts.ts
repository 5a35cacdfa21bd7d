// The words of each verdict.

import { counted } from "../counted";
import {
  type Bug,
  fewestMoves,
  type Hunted,
  type Misstep,
  type QueensMark,
} from "../generated/tools/bindings.js";
import type { Cell, Piece, Settings } from "../model";
import type { Maze } from "./harness";
import type { Run, Verdict } from "./protocol";

const LONGEST_EXCERPT = 60;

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

export function unjudged({ way, missing }: Run): Verdict {
  const cause = missing
    ? "It needs a module that is not here"
    : way.kind === "script"
      ? "It does not seem to read any of the formats under Change"
      : way.kind === "function"
        ? `${way.call.name} gave no count and no path for the boards that it was tried on`
        : "It could not be given a board";
  return { grade: "short", summary: `${cause}, so it was not judged.`, details: [] };
}

function comparison({ way }: Run, { expected, got }: Bug): string {
  if (way.kind !== "function")
    return `It prints ${excerpt(got)}, and the right output is ${excerpt(expected)}.`;
  const [own, right] = [got, expected].map((text) => Number.parseInt(text, 10));
  if (Number.isNaN(own)) return `It returns ${excerpt(got)}, and not a count or a path.`;
  return own === right
    ? "Its path has the right length, but is not a route."
    : `It finds ${route(own)}, and the right answer is ${route(right)}.`;
}

/** What the program's problem asks for, as far as that is known. */
interface Wanted {
  piece: Piece;
  countsCells?: boolean;
}

function rightVerdict(
  { way, piece, output }: Run,
  { passed, largest }: Hunted,
  wanted: Wanted,
): Verdict {
  const shape = way.kind === "function" && way.isSquare ? "square board" : "board";
  const call = way.kind === "function" && !output.includes(",") ? way.call : undefined;
  const counts = call ? `, counting ${call.countsCells ? "cells" : "moves"}` : "";
  const summary = `Right for a ${piece} on all ${counted(passed, shape)}, up to ${largest.join("×")}${counts}.`;
  // Problems that go from corner to corner count cells, and others seldom do.
  const mayBeOffByOne = call?.countsCells && !wanted.countsCells && /[f3]/.test(call.order);
  const doubt =
    piece !== wanted.piece
      ? `But the problem of this format has a ${wanted.piece}.`
      : mayBeOffByOne && "That is one more than the moves.";
  if (!doubt) return { grade: "right", summary, details: [] };
  return {
    grade: "short",
    summary: `${summary} ${doubt}`,
    details: ["Under Change, choose what your problem asks for. Then it is judged by that."],
  };
}

export function huntVerdict(run: Run, hunted: Hunted, wanted: Wanted, misstep?: Misstep): Verdict {
  const { bug } = hunted;
  if (!bug) return rightVerdict(run, hunted, wanted);
  if (bug.mistake === "output-format")
    return {
      grade: "short",
      summary: "Its answers are right, but a judge would refuse its output.",
      details: [comparison(run, bug), bug.diagnosis ?? ""],
    };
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

/** The third of a change's four numbers is its cell. */
const reaches = ({ changes, board }: Run, cell: Cell | null): boolean =>
  changes.some((number, at) => at % 4 === 2 && !!cell && number === cell[0] * board.cols + cell[1]);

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
  if (answers.includes(moves) || countsCells || (moves < 0 && answers.every((it) => it <= 0))) {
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
  // Of several numbers, or none, any or none may be meant as the answer. Then only the run can tell.
  const isMissed = misstep && !answers.some((it) => it > 0) && !reaches(run, run.board.finish);
  if (namesFinish && (answers.length === 1 || (misstep && answers.length) || isMissed)) {
    const own = isMissed ? "finds no route" : `answers ${answers.at(-1)}`;
    return {
      grade: "wrong",
      summary: `Wrong. It ${own}, and the right answer is ${route(moves)}.`,
      details,
      misstep,
    };
  }
  const cause = namesFinish
    ? "No count of moves and no path was found in its output"
    : "Its finish is not clear";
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
