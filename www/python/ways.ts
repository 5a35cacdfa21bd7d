// Works out how a program is to be run, by trying it.

import { WALL } from "../cells";
import {
  type Agreement,
  detectFormat,
  fewestMoves,
  Judge,
  type Runner,
} from "../generated/tools/bindings.js";
import type { Board, Cell, Piece } from "../model";
import type { AnyCall, Session } from "./harness";
import {
  type Call,
  type Choices,
  FORMATS,
  LONGEST_SIDE,
  type SizedCall,
  type Way,
} from "./protocol";

const MOST_TURNS = 100_000;
/** Enough of a run to show a maze, or a recursion's loop. */
export const SURVEY_STEPS = 40_000;
/** A function that finds a route on fewer of the probes has not understood them. */
const LEAST_ANSWERED = 0.1;
/** The score of a call that runs on until it crashes or hangs, or that walks through walls. */
const GETS_FAR = -1;
const MARGIN = 0.4;
/** A program that makes fewer calls and turns has hardly begun. */
const FEW_TURNS = 20;
const FIRST_TURNS = 4;

export interface Found {
  way: Way;
  isGuess: boolean;
  /** Whether it got far enough for a failure to be its own, and not that of the guess. */
  isUnderstood?: boolean;
  /** How its answers agree with a piece, if it can be given any board. */
  agreement?: Agreement;
}

interface Trial {
  call: Call;
  agreement: Agreement;
  /** Below 0 if it finds next to no routes. */
  score: number;
  hangs: boolean;
}

const judges = new Map<string, Judge>();

const hasCornerEnds = ({ order, symbols }: Call): boolean =>
  !/[f3]/.test(order) && symbols.length < 4;

export function judgeOf(way: Extract<Way, { kind: "script" | "function" }>): Judge {
  const shape = way.kind === "function" ? ([way.isSquare, hasCornerEnds(way.call)] as const) : null;
  const key = way.kind === "script" ? way.format : String(shape);
  const judge = judges.get(key) ?? (shape ? Judge.ofCall(...shape) : Judge.ofScript(key));
  judges.set(key, judge);
  return judge;
}

export const runnerOf = (
  session: Session,
  call: AnyCall,
  progress: Runner["progress"] = () => {},
): Runner => ({
  run: (input, mostTurns) => session.ask("run", call, input, mostTurns),
  progress,
});

export const openBoard = (rows: number, cols: number, hasEnds = true): Board => ({
  rows,
  cols,
  cells: new Uint8Array(rows * cols),
  start: hasEnds ? [0, 0] : null,
  finish: hasEnds ? [rows - 1, cols - 1] : null,
  pins: [],
});

export const wallKey = ({ symbols }: Call): string => JSON.stringify(symbols[1]);

/** Each way that the student may choose, with its words. */
export function waysOf(session: Session): Record<string, string> {
  return Object.fromEntries([
    ...session.ask("calls").map(({ name }) => [`call ${name}`, `Call ${name} with a grid`]),
    ...Object.entries(FORMATS).map(([format, input]) => [format, `Read ${input}`]),
    ["maze", "Search its own maze"],
    ...session.ask("sized").map(({ name }) => [`queens ${name}`, `N queens: call ${name}(n)`]),
    ["queens", "N queens: run it as a script"],
  ]);
}

export function findWay(session: Session, choices: Choices): Found {
  const alone = session.ask("run", null, "", MOST_TURNS);
  const chosen = choices.way && choices.way in waysOf(session) ? choices.way : "";
  const [kind, name] = chosen.split(" ");
  const calls = session.ask("calls").filter((call) => kind !== "call" || call.name === name);
  const sure = (way: Way): Found => ({ way, isGuess: false });
  const queens = (call: SizedCall | null): Found =>
    sure({ kind: "queens", call, reads: alone.reads && !call });
  if (Object.hasOwn(FORMATS, kind)) return asScript(session, kind, true);
  if (kind === "maze") return sure({ kind });
  if (kind === "queens")
    return queens(session.ask("sized").find((call) => call.name === name) ?? null);
  if (alone.missing && !chosen) return sure({ kind: "plain" });

  let script: Found | undefined;
  if (alone.reads && !chosen) {
    if (growsWithSide(session, null)) return queens(null);
    const { format, isSure } = detectFormat(runnerOf(session, null));
    script = asScript(session, format, isSure);
    if (isSure) return script;
  }
  const called = asFunction(session, calls, choices);
  if (called && (chosen || choices.wall || called.isUnderstood)) return called;
  if (script) return script;
  const sized = session.ask("sized").find((call) => growsWithSide(session, call));
  if (sized) return queens(sized);
  // A function that crashes on every board is still called, so that its exception is seen.
  if (called && alone.turns < FEW_TURNS && alone.end === "finished") return called;
  session.ask("record", null, "", LONGEST_SIDE, SURVEY_STEPS);
  if (session.ask("maze", null, null)) return sure({ kind: "maze" });
  return session.ask("side") ? queens(null) : sure({ kind: "plain" });
}

function asScript(session: Session, format: string, isSure: boolean): Found {
  const way = { kind: "script", format } as const;
  const agreement = judgeOf(way).agreement(runnerOf(session, null));
  return { way, isGuess: !isSure, isUnderstood: isSure || agreement.right > 0, agreement };
}

/** Whether one number is all that it needs, and a larger one makes much more work. */
function growsWithSide(session: Session, call: SizedCall | null): boolean {
  const [small, large] = [4, 6].map((side) => session.ask("run", call, `${side}\n`, MOST_TURNS));
  const hasAnswer = large.end !== "finished" || !!large.output || large.listsAll;
  return hasAnswer && large.turns > FEW_TURNS && large.turns > 2 * small.turns;
}

/** How far a call gets, and how its answers agree with a piece. */
function trial(session: Session, call: Call): Trial {
  let [turns, hangs] = [0, false];
  const run: Runner["run"] = (input, mostTurns) => {
    const ran = session.ask("run", call, input, mostTurns);
    // Arguments of the wrong kind make it crash at once, or with a TypeError. Another crash is the program's own.
    const isFar =
      ran.end === "crashed"
        ? ran.turns > FIRST_TURNS && !ran.error.startsWith("TypeError")
        : ran.output === "True";
    turns = Math.max(turns, isFar ? MOST_TURNS : ran.turns);
    hangs ||= ran.end === "stopped";
    return ran;
  };
  const agreement = judgeOf({ kind: "function", call, isSquare: true }).agreement({
    run,
    progress() {},
  });
  const { right, answered } = agreement;
  const score =
    answered < LEAST_ANSWERED ? Math.min(turns / MOST_TURNS, 1) - 2 : 2 * right + answered;
  return {
    call,
    agreement,
    score: score > 0 && !seesWalls(session, call) ? GETS_FAR : score,
    hangs,
  };
}

/** A program that tests for "#" finds routes among walls of 1 too, by walking through them. */
function seesWalls(session: Session, call: Call): boolean {
  const board = openBoard(5, 5);
  board.cells.fill(WALL, 1, -1);
  const input = judgeOf({ kind: "function", call, isSquare: true }).input(board);
  return !(Number.parseInt(session.ask("run", call, input, MOST_TURNS).output, 10) > 2);
}

/** The call whose answers agree best with some piece, or else the one that gets furthest. */
function bestTrial(session: Session, calls: Call[], isColumnFirst?: boolean): Trial | undefined {
  let best: Trial | undefined;
  let hangs = 0;
  for (const call of calls) {
    if (best?.agreement.right === 1 || hangs > 1) break;
    const isAlike = call.name === best?.call.name && call.order === best.call.order;
    if (best && best.agreement.right >= 0.5 && !isAlike) continue;
    let tried = trial(session, { ...call, isColumnFirst: !!isColumnFirst });
    const isInDoubt = isColumnFirst === undefined && tried.score > 0 && tried.agreement.right < 1;
    if (isInDoubt && takesColumnFirst(session, call))
      tried = trial(session, { ...call, isColumnFirst: true });
    hangs += Number(tried.hangs);
    // A less usual call must be clearly better, since a wrong program may suit it by chance.
    const margin = isAlike && best && best.score > 0 && tried.agreement.right < 1 ? MARGIN : 0;
    if (!best || tried.score > best.score + margin) best = tried;
  }
  return best;
}

function asFunction(session: Session, calls: Call[], choices: Choices): Found | undefined {
  const walled = calls.filter((call) => wallKey(call) === choices.wall);
  const best = bestTrial(session, walled.length ? walled : calls, choices.isColumnFirst);
  if (!best || (!choices.way && session.ask("is_tied", best.call.name))) return undefined;
  const { agreement, score } = best;
  // One cell too many is a way of counting only if most answers have it.
  const countsCells = choices.countsCells ?? (agreement.countsCells && agreement.right > 0.5);
  const call = { ...best.call, countsCells };
  const isSquare =
    hasCornerEnds(call) && !call.measuresRows && !takesOblongs(session, call, agreement.piece);
  return {
    way: { kind: "function", call, isSquare },
    isGuess: score < 0,
    isUnderstood: agreement.answered >= LEAST_ANSWERED || !!choices.way,
    agreement,
  };
}

/** The only floor is a room at the top right, so a start with its numbers swapped is walled in. */
function takesColumnFirst(session: Session, call: Call): boolean {
  const judge = judgeOf({ kind: "function", call, isSquare: true });
  const [board, room] = [
    openBoard(8, 8),
    [0, 1, 2].flatMap((row) => [5, 6, 7].map((col): Cell => [row, col])),
  ];
  board.cells.fill(WALL);
  for (const [row, col] of room) board.cells[row * board.cols + col] = 0;
  const [start, ...finishes] = room;
  const routes = (isColumnFirst: boolean): number =>
    finishes.filter((finish) => {
      const input = judge.input({ ...board, start, finish });
      return (
        Number.parseInt(
          session.ask("run", { ...call, isColumnFirst }, input, MOST_TURNS).output,
          10,
        ) > 0
      );
    }).length;
  return /[s1]/.test(call.order) && routes(true) > routes(false);
}

/** LeetCode's shortest path in a matrix promises a square, and right programs rely on that. */
function takesOblongs(session: Session, call: Call, piece: Piece): boolean {
  const judge = judgeOf({ kind: "function", call, isSquare: false });
  return [openBoard(3, 5), openBoard(5, 3)].every((board) => {
    const { output } = session.ask("run", call, judge.input(board), MOST_TURNS);
    return Number.parseInt(output, 10) === fewestMoves(board, { piece });
  });
}
