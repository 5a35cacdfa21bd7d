// One program's editor, its latest run and its verdict. None of them outlasts a reload but the text.

import { sameBoard } from "../../cells";
import { messageOf } from "../../errors";
import { withOptions } from "../../figure/documents";
import type { Board, Document } from "../../model";
import {
  type Choices,
  MOST_STEPS,
  type Request,
  type Run,
  type Verdict,
} from "../../python/protocol";
import type { Activity } from "../activities/activity";
import type { App } from "../app/app";
import type { Program } from "../storage/card";
import { Editor } from "./editor";
import { narration } from "./narration";
import { Sandbox } from "./sandbox";

const sandbox = new Sandbox();
/** The desk whose question the sandbox is working on. */
let asking: Desk | undefined;

export class Desk {
  readonly editor: Editor;
  /** The latest run, and the text that it was made from. */
  ran: { run: Run; source: string } | undefined;
  /** It stays while the student mends the program. `line` is that of its misstep. */
  judged: { verdict: Verdict; run: Run; line?: number } | undefined;
  /** Why the latest press gave no run. */
  problem: { text: string; line: number | null; source: string } | undefined;
  status = "";
  /** The document as the latest run left it. A change of its board or its rules runs the program again. */
  private seen: Document | null = null;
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
    this.judged = undefined;
    this.ask("watch");
  }

  stop(): void {
    if (this.isBusy) sandbox.stop();
  }

  /** Only a text that the student has run is run again unasked. */
  follow(): void {
    const { ran, seen, app } = this;
    const { document, isDrawing } = app.bench;
    if (
      !ran ||
      !seen ||
      !document ||
      document === seen ||
      isDrawing ||
      asking ||
      ran.source !== this.program.source
    )
      return;
    this.seen = document;
    const { piece = "queen", range } = document.options;
    const isSame = piece === ran.run.piece && range === seen.options.range;
    if (isSame && sameBoard(document.board, ran.run.board)) return;
    const isRedrawn = !sameBoard(document.board, seen.board);
    if (!isSame && !isRedrawn)
      queueMicrotask(() => this.choose({ ...this.program.choices, piece }));
    else if (document.board.start && document.board.finish) queueMicrotask(() => this.ask("watch"));
  }

  async ask(task: Request["task"]): Promise<void> {
    const { app } = this;
    const [{ source, choices }, document] = [this.program, app.bench.document];
    if (asking || !document) return;
    const board =
      document.board.start && document.board.finish ? document.board : app.openingBoard().board;
    const isSuspect = !!this.suspect && sameBoard(board, this.suspect);
    const request = {
      task,
      source,
      choices,
      board,
      range: document.options.range ?? null,
      isSuspect,
      mostSteps: MOST_STEPS,
    };
    const tell = ({ activity }: { activity: string }): void => {
      if (this.isBusy) this.status = `${activity}…`;
      app.render();
    };
    [asking, this.problem, this.seen] = [this, undefined, document];
    tell({ activity: "Trying it" });
    try {
      if (!source.trim()) throw new Error("the editor is empty. Paste a program first");
      let result = await sandbox.ask(request, tell);
      // The worker has taken its recording with it, so a new one runs the program as far again.
      if (result.is === "stopped" && result.steps && task === "watch")
        result = await sandbox.ask({ ...request, mostSteps: result.steps }, tell);
      if (result.is === "stopped") this.problem = { text: "It was stopped.", line: null, source };
      else if (result.is === "unreadable")
        this.problem = {
          text: `${result.line ? `Line ${result.line}: ` : ""}${result.error}`,
          line: result.line,
          source,
        };
      else if (
        app.activity === this.activity &&
        app.bench.document === document &&
        !app.bench.isDrawing
      )
        this.show(result.run, result.verdict, source);
    } catch (error) {
      this.problem = { text: `It could not be run: ${messageOf(error)}.`, line: null, source };
    }
    [asking, this.status] = [undefined, ""];
    app.render();
  }

  private show(run: Run, verdict: Verdict | undefined, source: string): void {
    const { app } = this;
    const { board, piece, way } = run;
    const guard = this.program.choices.guard ?? "queen";
    const [before, options] = [app.bench.document, way.kind === "queens" ? { guard } : { piece }];
    const isRedrawn = !!before && !sameBoard(before.board, board);
    const changed = (document: Document): Document =>
      withOptions(isRedrawn ? { ...document, board, annotations: [] } : document, options);
    if (
      before &&
      (isRedrawn || JSON.stringify(changed(before).options) !== JSON.stringify(before.options))
    )
      app.activities.vary(changed);
    if (
      isRedrawn &&
      !verdict?.bug &&
      (way.kind === "script" || way.kind === "function") &&
      before.board.start
    )
      app.tell(
        "The board was changed to one that this program's problem can have. Undo brings yours back.",
      );
    const isEdited = this.ran?.source !== source;
    this.ran = { run, source };
    if (verdict) this.judged = { verdict, run, line: run.lines[(verdict.misstep?.step ?? 0) - 1] };
    else if (isEdited || isRedrawn || this.judged?.verdict.grade !== "right")
      this.judged = undefined;
    this.suspect = verdict?.bug?.board ?? this.suspect;
    this.seen = app.bench.document;
    app.activities.showRun({
      board,
      changes: Int32Array.from(run.changes),
      steps: run.lines.length,
      isOwnBoard: way.kind === "queens" || way.kind === "maze",
      tell: (step) => narration(run, verdict, step),
    });
    app.bench.goTo(verdict?.misstep?.step ?? "end");
  }

  private save(changes: Partial<Program>): void {
    if (this.app.activity === this.activity)
      this.app.activities.note({ program: { ...this.program, ...changes } });
  }
}
