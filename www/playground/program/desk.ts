// One program's editor, its latest run and its verdict. None of them outlasts a reload but the text.

import { sameBoard } from "../../cells";
import { messageOf } from "../../errors";
import type { Board, Document } from "../../model";
import {
  type Choices,
  keyOf,
  MOST_STEPS,
  type Progress,
  type Request,
  type Result,
  type Run,
  type Verdict,
} from "../../python/protocol";
import type { Activity } from "../activities/activity";
import type { App } from "../app/app";
import type { Program } from "../storage/card";
import { Editor } from "./editor";
import { narration } from "./narration";
import { Sandbox, type Stopped } from "./sandbox";

const sandbox = new Sandbox();
/** The desk whose question the sandbox is working on. */
let asking: Desk | undefined;

export class Desk {
  readonly editor: Editor;
  /** The latest run, and the text that it was made from. */
  ran: { run: Run; source: string } | undefined;
  /** It stays while the student mends the program. `line` is that of its misstep. */
  judged: { verdict: Verdict; run: Run; source: string; line?: number } | undefined;
  /** Why the latest press gave no run. */
  problem: { text: string; line: number | null; source: string } | undefined;
  status = "";
  /** The document as the latest run left it. A change of its board or its rules runs the program again. */
  private seen: Document | null = null;
  /** The text that the student last asked to have run. */
  private asked: string | undefined;
  private suspect: Board | undefined;

  constructor(
    private readonly app: App,
    private readonly activity: Activity,
  ) {
    this.editor = new Editor(this.program.source, {
      typed: (source) => this.save({ source }),
      run: () => this.ask("watch"),
    });
  }

  get program(): Program {
    return this.activity.card.program ?? { source: "", choices: {} };
  }

  get isBusy(): boolean {
    return asking === this;
  }

  /** Whether the timeline shows the run of the text in the editor. */
  get isCurrent(): boolean {
    const { ran, app } = this;
    return (
      ran?.source === this.program.source && app.shown.summary.timeline.end === ran.run.lines.length
    );
  }

  choose(choices: Choices): void {
    this.save({ choices });
    this.ask("watch");
  }

  stop(): void {
    if (this.isBusy) sandbox.stop();
  }

  /** Runs it again once its board or its rules have changed, if the student has run this text. */
  follow(): void {
    const { seen, app } = this;
    const { document, isDrawing } = app.bench;
    if (!seen || !document || document === seen || isDrawing || asking) return;
    this.seen = document;
    const { ran, program } = this;
    if (this.asked !== program.source) return;
    const { piece, range } = document.options;
    if (piece !== seen.options.piece) {
      const choices = { ...program.choices, piece, about: ran && keyOf(ran.run.way) };
      queueMicrotask(() => this.choose(choices));
    } else if (range !== seen.options.range || !sameBoard(document.board, seen.board)) {
      queueMicrotask(() => this.ask("watch", false));
    }
  }

  /** Only a press may change the board, or undo and drawing would be fought. */
  async ask(task: Request["task"], isPressed = true): Promise<void> {
    const { app } = this;
    const [{ source, choices }, document] = [this.program, app.bench.document];
    if (asking || !document) return;
    [asking, this.problem, this.judged, this.seen, this.asked] = [
      this,
      undefined,
      undefined,
      document,
      source,
    ];
    const fail = (text: string, line: number | null = null): void => {
      [this.problem, this.ran] = [{ text, line, source }, undefined];
      if (app.activity === this.activity) app.activities.showRun();
    };
    try {
      if (!source.trim()) throw new Error("the editor is empty. Paste a program first");
      const result = await this.examine(task, document);
      const isOvertaken =
        app.bench.isDrawing || (task === "watch" && app.bench.document !== document);
      if (result.is === "stopped")
        fail(
          "It was stopped before it had been recorded. If one line takes very long, look there.",
        );
      else if (result.is === "unreadable")
        fail(`${result.line ? `Line ${result.line}: ` : ""}${result.error}`, result.line);
      else if (choices.about && choices.about !== keyOf(result.run.way)) {
        this.save({ choices: {} });
        queueMicrotask(() => this.ask(task));
      } else if (!isPressed && !sameBoard(result.run.board, document.board))
        fail("This program cannot be given this board. Press Run to get one that it can.");
      else if (app.activity === this.activity && !isOvertaken)
        this.show(result.run, result.verdict, source);
    } catch (error) {
      fail(`It could not be run: ${messageOf(error)}.`);
    }
    [asking, this.status] = [undefined, ""];
    app.render();
  }

  private async examine(
    task: Request["task"],
    { board: own, options }: Document,
  ): Promise<Result | Stopped> {
    const board = own.start && own.finish ? own : this.app.openingBoard().board;
    const isSuspect = !!this.suspect && sameBoard(board, this.suspect);
    const request = {
      ...this.program,
      task,
      board,
      range: options.range ?? null,
      isSuspect,
      mostSteps: MOST_STEPS,
    };
    const tell = ({ activity }: Progress): void => {
      if (this.isBusy) this.status = `${activity}…`;
      this.app.render();
    };
    tell({ activity: "Trying it" });
    const result = await sandbox.ask(request, tell);
    // The worker has taken its recording with it, so a new one runs the program as far again.
    const mostSteps = result.is === "stopped" && task === "watch" && result.steps;
    return mostSteps ? sandbox.ask({ ...request, mostSteps }, tell) : result;
  }

  private show(run: Run, verdict: Verdict | undefined, source: string): void {
    const { app } = this;
    const { board, piece, way } = run;
    const isOwnBoard = way.kind === "queens" || way.kind === "maze";
    if (!sameBoard(app.board, board)) {
      const isFitted = !verdict?.bug && !isOwnBoard && !!app.board.start;
      const remarks = [
        isFitted ? "The board was changed to one that this program's problem can have." : "",
        app.activities.replaceBoard(board)
          ? "The board that you drew is under Draw, in Drawings."
          : "",
      ];
      if (remarks.join("")) app.tell(remarks.join(" ").trim());
    }
    this.ran = { run, source };
    this.judged = verdict && {
      verdict,
      run,
      source,
      line: run.lines[(verdict.misstep?.step ?? 0) - 1],
    };
    this.suspect = verdict?.bug?.board ?? this.suspect;
    this.seen = app.bench.document;
    app.activities.showRun({
      board,
      rules: { piece, guard: this.program.choices.guard ?? "queen" },
      changes: Int32Array.from(run.changes),
      steps: run.lines.length,
      isOwnBoard,
      tell: (step) => narration(run, verdict, step),
    });
    app.bench.goTo(verdict?.misstep?.step ?? "end");
  }

  private save(changes: Partial<Program>): void {
    if (this.app.activity === this.activity)
      this.app.activities.note({ program: { ...this.program, ...changes } });
  }
}
