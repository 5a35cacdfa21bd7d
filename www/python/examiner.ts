// Watches one program on a board, and judges it.

import { firstMisstep, type Misstep, markQueens, pieceWith } from "../generated/tools/bindings.js";
import type { Board, Piece, Settings } from "../model";
import {
  type AnyCall,
  type Harness,
  type Maze,
  type Outcome,
  plain,
  type Session,
} from "./harness";
import {
  type Drawn,
  LONGEST_SIDE,
  type Progress,
  type Request,
  type Result,
  type Run,
  type Verdict,
} from "./protocol";
import { huntVerdict, mazeVerdict, queensVerdict, unjudged } from "./verdicts";
import {
  type Found,
  findWay,
  judgeOf,
  openBoard,
  runnerOf,
  SURVEY_STEPS,
  wallKey,
  waysOf,
} from "./ways";

const USUAL_SIDE = 6;
/** The smallest come last, since a placement there cannot be told from a count. */
const SIDES = [4, 5, 6, 7, 8, 1, 2, 3];
const MOST_TURNS_FOR_QUEENS = 4_000_000;
/** With so many of its answers right for a piece, its moves need not be looked at. */
const CLEAR_AGREEMENT = 0.75;

const NOTHING_DRAWN: Drawn = {
  changes: [],
  variables: { table: null, queue: null, tables: [], queues: [], base: null },
};

class Examiner {
  private readonly found: Found;
  private readonly call: AnyCall;
  private piece: Piece;
  private mostSteps: number;
  private maze: Maze | null = null;
  private clash: Misstep | undefined;

  constructor(
    private readonly session: Session,
    private readonly request: Request,
    private readonly tell: (activity: string, isShown?: boolean) => void,
  ) {
    tell("Trying it");
    this.mostSteps = request.mostSteps;
    this.found = findWay(session, request.choices);
    const { way, agreement } = this.found;
    this.call = "call" in way ? way.call : null;
    this.piece = request.choices.piece ?? "walker";
    if (way.kind !== "script" && way.kind !== "function") return;
    const judge = judgeOf(way);
    const board = judge.surveyBoard();
    const { output, end } = session.ask(
      "record",
      this.call,
      judge.input(board),
      board.rows,
      SURVEY_STEPS,
    );
    const byMoves = pieceWith(Int32Array.from(session.ask("survey", plain(board), ...this.chosen)));
    // A function that sets out from the start, and always gives up or crashes, has a bug.
    this.found.isUnderstood ||=
      way.kind === "function" && !!byMoves && (output === "-1" || end !== "finished");
    const byAnswers = agreement?.answered ? agreement.piece : undefined;
    const isClear = (agreement?.right ?? 0) >= CLEAR_AGREEMENT;
    this.piece =
      request.choices.piece ?? (isClear ? byAnswers : (byMoves ?? byAnswers)) ?? judge.piece();
  }

  private get chosen(): [string | null, string | null] {
    return [this.request.choices.table ?? null, this.request.choices.queue ?? null];
  }

  private get rules(): Partial<Settings> {
    return { piece: this.piece, ...(this.request.range && { range: this.request.range }) };
  }

  watch(given: Board, side = this.request.choices.side ?? USUAL_SIDE): Run {
    const { session, found } = this;
    const { way } = found;
    if (way.kind === "script" || way.kind === "function") {
      if (Math.max(given.rows, given.cols) > LONGEST_SIDE)
        throw Object.assign(
          new Error(`a program can be watched on a board of up to ${LONGEST_SIDE}×${LONGEST_SIDE}`),
          { kind: "limit" },
        );
      const judge = judgeOf(way);
      const board = judge.fit(given, this.rules);
      const input = judge.input(board);
      const outcome = this.record(input, Math.max(board.rows, board.cols));
      const run = this.runOf(outcome, board, session.ask("search", plain(board), ...this.chosen));
      const isJudged = !found.isGuess && run.end === "finished";
      return {
        ...run,
        input,
        isWrong: isJudged && !judge.accepts(board, this.rules, run.output),
      };
    }
    const outcome = this.record(way.kind === "queens" ? `${side}\n` : "", LONGEST_SIDE);
    if (way.kind === "queens") {
      const size = way.call || way.reads ? side : (session.ask("side") ?? side);
      const { clash, ...drawn } = session.ask("queens", size, this.chosen[0]);
      const sentence =
        clash &&
        `It goes on, though the queens at [${clash[1].join(", ")}] and [${clash[2].join(", ")}] attack each other.`;
      this.clash = clash && sentence ? { step: clash[0], cell: clash[2], sentence } : undefined;
      return this.runOf(outcome, openBoard(size, size, false), drawn);
    }
    this.maze = way.kind === "maze" ? session.ask("maze", ...this.chosen) : null;
    if (!this.maze) return { ...this.runOf(outcome, given, NOTHING_DRAWN), way: { kind: "plain" } };
    const { board, moves } = this.maze;
    this.piece = this.request.choices.piece ?? pieceWith(Int32Array.from(moves)) ?? "walker";
    const own = { ...board, cells: Uint8Array.from(board.cells), pins: [] };
    return this.runOf(outcome, own, session.ask("search", board, ...this.chosen));
  }

  findBug(): { run: Run; verdict: Verdict } {
    const { session, request } = this;
    const { way } = this.found;
    if (way.kind === "queens") return this.judgeQueens(!way.call && !way.reads);
    if (way.kind === "maze" || way.kind === "plain") {
      const run = this.watch(request.board);
      return {
        run,
        verdict: this.maze
          ? mazeVerdict(
              run,
              this.maze,
              this.rules,
              this.maze.namesFinish ? this.misstep(run) : undefined,
            )
          : unjudged(run),
      };
    }
    if (!this.found.isUnderstood) {
      const run = this.watch(request.board);
      return { run, verdict: unjudged(run) };
    }
    const progress = (activity: string, boards: number): void =>
      this.tell(`Right on ${boards} so far: ${activity}`);
    const suspect = request.isSuspect ? request.board : undefined;
    const hunted = judgeOf(way).hunt(runnerOf(session, this.call, progress), this.rules, suspect);
    if (hunted.bug?.isSlow) this.mostSteps = SURVEY_STEPS;
    const run = this.watch(hunted.bug?.board ?? request.board);
    const isAlone = hunted.bug?.boards === 1 && run.end === "finished";
    // The plain format and a function belong to no problem, and so to no piece.
    const isBound = way.kind === "script" && way.format !== "single" && !request.choices.piece;
    const wanted = isBound ? judgeOf(way).piece() : this.piece;
    return {
      run,
      verdict: huntVerdict(
        run,
        hunted,
        { piece: wanted, countsCells: request.choices.countsCells },
        isAlone ? this.misstep(run) : undefined,
      ),
    };
  }

  private judgeQueens(hasOwnSide: boolean): { run: Run; verdict: Verdict } {
    const { session, request } = this;
    const own = hasOwnSide ? this.watch(request.board) : undefined;
    const passed: number[] = [];
    let gives = 0;
    for (const side of own ? [own.board.rows] : SIDES) {
      if (side < 4 && gives && !own) break;
      this.tell(`Placing ${side} queens`);
      const { end, output, listsAll } = session.ask(
        "run",
        this.call,
        `${side}\n`,
        MOST_TURNS_FOR_QUEENS,
      );
      // A search of every order is right, but too slow for the larger boards.
      if (end !== "finished" && end !== "crashed" && side > USUAL_SIDE && passed.length) break;
      const mark =
        end === "finished"
          ? markQueens(side, request.choices.guard ?? "queen", output, listsAll)
          : undefined;
      if (mark?.is !== "right") {
        const run = own ?? this.watch(request.board, side);
        return { run, verdict: queensVerdict(run, mark, this.clash) };
      }
      passed.push(side);
      gives += mark.placements;
    }
    const sizes =
      passed.length > 1
        ? `${passed.length} boards, from n = ${Math.min(...passed)} to ${Math.max(...passed)}`
        : `its own board, of n = ${passed[0]}`;
    const summary = `Its ${gives ? "placements are" : "count is"} right on ${sizes}.`;
    return {
      run: own ?? this.watch(request.board),
      verdict: { grade: "right", summary, details: [] },
    };
  }

  private misstep({ board, changes, lines }: Run): Misstep | undefined {
    return firstMisstep(board, this.rules, Int32Array.from(changes), lines.length);
  }

  private record(input: string, side: number): Outcome {
    this.tell("Running it", true);
    const outcome = this.session.ask("record", this.call, input, side, this.mostSteps);
    this.tell("Drawing it");
    return outcome;
  }

  private runOf(
    { end, error, line, missing, output }: Outcome,
    board: Board,
    { changes, variables }: Drawn,
  ): Run {
    const { session, piece, call } = this;
    const { way, isGuess } = this.found;
    const own = session.ask("calls").filter(({ name }) => name === call?.name);
    const walls = Object.fromEntries(own.map((call) => [wallKey(call), wallKey(call)]));
    const ending = { end, error, line, missing, output };
    return {
      ...ending,
      ...session.ask("steps"),
      changes,
      variables,
      way,
      isGuess,
      input: "",
      isWrong: false,
      ways: waysOf(session),
      walls,
      board,
      piece,
    };
  }
}

export function examine(
  harness: Harness,
  request: Request,
  report: (progress: Progress) => void,
): Result {
  let [activity, isShown] = ["", false];
  const session = harness(request.source, (steps) => isShown && report({ activity, steps }));
  const tell = (doing: string, shown = false): void => {
    [activity, isShown] = [doing, shown];
    report({ activity });
  };
  try {
    const problem = session.ask("parse");
    if (problem) return { is: "unreadable", ...problem };
    const examiner = new Examiner(session, request, tell);
    return {
      is: "run",
      ...(request.task === "watch" ? { run: examiner.watch(request.board) } : examiner.findBug()),
    };
  } finally {
    session.free();
  }
}
