// Works out how a program is to be run, by trying it.

import {
  type Agreement,
  detectFormat,
  fewestMoves,
  Judge,
  type Runner,
} from "../generated/tools/bindings.js";
import type { Board, Piece } from "../model";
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
const MARGIN = 0.6;
/** A program that makes fewer calls and turns has hardly begun. */
const FEW_TURNS = 20;

export interface Found {
  way: Way;
  isGuess: boolean;
  /** How its answers agree with a piece, if it can be given any board. */
  agreement?: Agreement;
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
    ...FORMATS.map((format) => [format, `Read the format ${format}`]),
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
  if (FORMATS.includes(kind)) return asScript(session, kind, true);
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
  if (called && (chosen || !called.isGuess)) return called;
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
  return { way, isGuess: !isSure, agreement: judgeOf(way).agreement(runnerOf(session, null)) };
}

/** Whether one number is all that it needs, and a larger one makes much more work. */
function growsWithSide(session: Session, call: SizedCall | null): boolean {
  const [small, large] = [4, 6].map((side) => session.ask("run", call, `${side}\n`, MOST_TURNS));
  const hasAnswer = large.end !== "finished" || !!large.output || large.listsAll;
  return hasAnswer && large.turns > FEW_TURNS && large.turns > 2 * small.turns;
}

/** The call whose answers agree best with some piece, or else the one that gets furthest. */
function asFunction(session: Session, calls: Call[], choices: Choices): Found | undefined {
  const { wall, isColumnFirst, countsCells } = choices;
  const narrowed = (all: Call[], test: (call: Call) => boolean): Call[] =>
    all.some(test) ? all.filter(test) : all;
  const byWall = narrowed(calls, (call) => wallKey(call) === wall);
  let best: { call: Call; agreement: Agreement; score: number } | undefined;
  let hangs = 0;
  for (const call of narrowed(byWall, (call) => call.isColumnFirst === isColumnFirst)) {
    const isSettled = best && best.agreement.right >= 0.5;
    if (isSettled && (call.name !== best?.call.name || call.order !== best.call.order)) continue;
    let turns = 0;
    const run: Runner["run"] = (input, mostTurns) => {
      const ran = session.ask("run", call, input, mostTurns);
      [turns, hangs] = [Math.max(turns, ran.turns), hangs + Number(ran.end === "stopped")];
      return ran;
    };
    const agreement = judgeOf({ kind: "function", call, isSquare: true }).agreement({
      run,
      progress() {},
    });
    const { right, answered } = agreement;
    const score = answered < LEAST_ANSWERED ? turns / MOST_TURNS - 2 : 2 * right + answered;
    // A less usual call must be clearly better, since a wrong program may suit it by chance.
    const margin = right < 1 && best && best.score > 0 && best.call.name === call.name ? MARGIN : 0;
    if (!best || score > best.score + margin) best = { call, agreement, score };
    if (right === 1 || hangs > 2) break;
  }
  if (!best || (!choices.way && session.ask("is_tied", best.call.name))) return undefined;
  const { agreement, score } = best;
  // One cell too many is a way of counting only if nearly all answers have it.
  const call = {
    ...best.call,
    countsCells: countsCells ?? (agreement.countsCells && agreement.right > 0.5),
  };
  const isSquare = hasCornerEnds(call) && !takesOblongs(session, call, agreement.piece);
  return { way: { kind: "function", call, isSquare }, isGuess: score < 0, agreement };
}

/** LeetCode's shortest path in a matrix promises a square, and right programs rely on that. */
function takesOblongs(session: Session, call: Call, piece: Piece): boolean {
  const judge = judgeOf({ kind: "function", call, isSquare: false });
  return [openBoard(3, 5), openBoard(5, 3)].every((board) => {
    const { output } = session.ask("run", call, judge.input(board), MOST_TURNS);
    return Number.parseInt(output, 10) === fewestMoves(board, { piece });
  });
}
