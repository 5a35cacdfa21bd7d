import { messageOf } from "../errors";
import { defaults } from "../generated/schema";
import type { Aid, Cell, Document, Moment, Response } from "../model";
import { type MessageId, type Say, speaker } from "../words";
import { answerSentences, describeAnnotations } from "../words/describe";
import { chessboardOf } from "../words/naming";
import { Attention } from "./attention";
import { Camera } from "./camera";
import { type OptionChanges, withOptions } from "./documents";
import { type Afterword, Editor, type Outcome } from "./editor";
import { type Emit, Reporter } from "./events";
import { editBetween, History, type Snapshot } from "./history";
import { Player } from "./player";
import { narration, type Shown } from "./shown";
import { type SceneOf, Solver } from "./solver";
import { Source } from "./source";
import { type OwnTool, toolsOf } from "./tools";
import { boardText } from "./wasm";

/** What a figure asks of whatever shows it. Nothing here needs a DOM. */
export interface Host {
  /** The figure takes the height of its box, and gets its board from the page's script. */
  readonly fills: boolean;
  /** The figure is the page's main tool, and so is always being edited. */
  readonly workspace: boolean;
  /** Whether it is in a document and has its wasm. */
  readonly alive: boolean;
  /** The language around it. */
  readonly lang: string;
  readonly isOnPaper: boolean;
  readonly prefersStillness: boolean;
  redraw(): void;
  emit: Emit;
}

/** One figure's state. A change is only noted, until `update` applies all of them together. */
export class Figure {
  readonly source = new Source();
  readonly player = new Player();
  readonly camera = new Camera();
  readonly attention = new Attention(() => this.host.redraw());
  readonly editor = new Editor({
    present: () => this.present(),
    drawn: (document) => this.drawn(document),
    sketched: (step) => {
      this.moveTo(step);
      this.invalidate();
    },
    show: (state, news, afterword) => this.show(state, news, afterword),
  });
  /** These two are as of the last `update`. */
  solver: Solver | null = null;
  shown: Shown | null = null;
  /** Why there is no solver, if that is not the source's fault. */
  failure = "";
  /** What makes the next solver's scene, if that is not the usual one. */
  declare sceneOf?: SceneOf;
  private readonly reporter = new Reporter((type, detail) => this.host.emit(type, detail));
  private isStale = true;
  /** A moment to go to once it is known. */
  private destination: Moment | null = null;
  /** The name by which the reader came to a step. An edit keeps that moment. */
  private arrival: { moment: Moment; step: number } | null = null;
  /** Whether the destination is a moment that an edit is to keep. */
  private isKeeping = false;
  private rewinds = true;
  private wantsResult = false;
  private revealed = false;
  private response: Response | null = null;
  private afterword: [Afterword | undefined, step: number] | null = null;

  constructor(readonly host: Host) {}

  get say(): Say {
    const lang = this.source.overrideOf("lang") ?? this.source.own?.options.lang;
    const { solver } = this;
    const chessboard = solver
      ? chessboardOf(solver.document.board, solver.summary.settings)
      : undefined;
    return speaker(String(lang || this.host.lang), chessboard);
  }

  /** Those on offer while it can be drawn on. The playground has them all, whatever a post chose. */
  get tools(): OwnTool[] {
    const { view, tools } = this.solver?.summary.settings ?? defaults;
    return toolsOf({ view, tools: this.host.workspace ? defaults.tools : tools });
  }

  get canDraw(): boolean {
    const summary = this.solver?.summary;
    if (!summary || summary.mode === "puzzle") return false;
    return summary.settings.editable || this.host.workspace;
  }

  get isEditing(): boolean {
    return this.host.workspace || (this.attention.engaged && this.canDraw);
  }

  /** Whether a finger on the board is ours, or scrolls the page. */
  get holdsGestures(): boolean {
    return this.isEditing || !this.camera.isFitted;
  }

  /** Applies the changes so far, and returns `shown`. It fires no event. */
  update(): Shown | null {
    if (this.host.alive && (this.isStale || this.solver?.lost)) {
      [this.isStale, this.failure] = [false, ""];
      this.safely(() => this.solve());
    }
    const { solver } = this;
    this.shown = (solver && this.safely(() => this.viewOf(solver))) ?? null;
    return this.shown;
  }

  /** Updates, and fires the events that are due. */
  report(): Shown | null {
    const shown = this.update();
    if (shown) this.reporter.report(shown);
    return shown;
  }

  /** What a link or a file holds: the document, the step shown, and what more searching has found. */
  snapshot(): Document | null {
    const [shown, document] = [this.update(), this.source.document];
    if (!shown || !document) return null;
    const { extendedWork, settings, mode } = shown.summary;
    const { followsEnd, playing, step, stop } = this.player;
    const isPlaced = !followsEnd && !playing && mode !== "puzzle" && mode !== "diagram";
    const place = stop === null ? (isPlaced ? step : null) : `stop ${stop + 1}`;
    // A figure with stops opens at the first, unless it is told otherwise.
    const opening = place ?? (followsEnd && document.stops.length ? "end" : null);
    const changes = { step: opening, work: extendedWork ?? settings.work };
    return withOptions(document, isPlaced ? { ...changes, autoplay: null } : changes);
  }

  setText(text: string, problem = ""): void {
    this.editor.stroke = null;
    this.editor.history.clear();
    this.source.setText(text, problem);
    this.revealed = false;
    this.invalidate();
  }

  /** Begins again where the options say to. */
  rewind(): void {
    this.rewinds = true;
    this.invalidate();
  }

  /** An attribute or a property. With null, it is again as the figure's text has it. */
  override(name: string, value: unknown): void {
    this.source.override(name, value);
    const isOff = /^(false|no|off)$/i.test(String(value));
    if (name === "step" || (name === "autoplay" && !isOff)) this.rewinds = true;
    else if (name === "autoplay") this.player.pause();
    if (name === "answers") this.revealed = false;
    this.invalidate();
  }

  /** Changes the document's own options, which is no edit to undo. */
  setOptions(changes: OptionChanges): void {
    const { own } = this.source;
    for (const name of Object.keys(changes)) this.source.override(name, null);
    if (own) this.source.set(withOptions(own, changes));
    this.invalidate();
  }

  /** Changes the document's own options, as one edit. */
  editOptions(changes: OptionChanges, field?: string): void {
    const before = this.present();
    if (before)
      this.editor.history.record(editBetween(before, withOptions(before.document, changes)), field);
    this.setOptions(changes);
  }

  /** Shows another document, from where its options say to begin. */
  open(document: Document, history = new History()): void {
    const { source } = this;
    const isFirst = !source.own;
    [this.editor.stroke, this.editor.history] = [null, history];
    source.set(document);
    [source.opened, source.typos, source.edited, this.revealed] = [document, [], false, false];
    this.rewind();
    if (!isFirst) this.announceAnswers(this.say("edit.changed"));
  }

  /** Changes the document as one edit. `field` is the text field that is being typed in. */
  edit(change: (document: Document) => Document, field?: string): void {
    this.editor.end();
    const before = this.present();
    if (!before) return;
    const document = change(before.document);
    const isRedrawn = document.board !== before.document.board;
    this.editor.commit(
      before,
      isRedrawn ? this.drawn(document) : { ...before, document },
      undefined,
      field,
    );
  }

  /** Goes to a moment, even one that is not recorded yet. Throws if it never happens. */
  goTo(moment: Moment): void {
    this.update();
    const { solver } = this;
    if (!solver) this.override("step", moment);
    else if (solver.locate(moment).is === "never")
      throw new Error(`"${moment}" never happens in this figure`);
    else this.destination = moment;
    this.player.pause();
    this.host.redraw();
  }

  /** The reader's own move along the timeline. */
  seek(step: number, stop: number | null = null): void {
    this.destination = null;
    const last = step === Infinity ? step : this.player.timeline.last;
    this.player.seek(Math.max(0, Math.min(step, last)), stop);
    this.announceStep();
  }

  /** Pauses for a reader who wants to draw, and who has not chosen this step. */
  interrupt(): void {
    this.player.pause();
    this.arrival = { moment: "end", step: this.player.step };
    this.host.redraw();
  }

  tick(seconds: number): void {
    if (!this.update()) return;
    const { playing } = this.player;
    this.player.tick(seconds);
    if (playing && !this.player.playing) this.announceStep();
  }

  /** Searches for about this long, and tells whether all is found. */
  advance(milliseconds: number): boolean {
    if (this.isStale) this.update();
    const { solver } = this;
    this.safely(() => solver?.advance(milliseconds));
    // In the playground, that much work is what the user has asked for, by Keep searching.
    if (!this.host.workspace && solver?.summary.notes.some(({ key }) => key === "work"))
      this.safely(() => solver.search(false));
    this.update();
    return !this.solver?.pending;
  }

  /** A student picks a cell, or with null asks for a hint. */
  respond(cell: Cell | null): void {
    this.update();
    const response = this.safely(() => this.solver?.respond(cell));
    if (response?.is === "hint") this.noteAid("hints");
    if (response?.is === "taken") this.editOptions({ attempt: response.attempt });
    else this.response = response ?? null;
    if (response?.is === "hint" && !this.camera.isFitted) this.camera.reveal(response.cell, 1);
    this.announceStep();
  }

  /** The reader asks for a hidden answer. */
  reveal(): void {
    this.noteAid("answer");
    this.revealed = true;
    this.moveTo(Infinity);
    this.invalidate();
    this.announceAnswers();
  }

  /** The attempt says what has helped the student. Undo does not take that back. */
  noteAid(aid: Aid): void {
    const { practice, student, used = [] } = this.update()?.settings ?? {};
    if (practice !== "off" && !student && !used.includes(aid))
      this.setOptions({ used: [...used, aid] });
  }

  /** A script cares for the guards, whether or not they are shown. */
  wantResult(): void {
    if (this.wantsResult) return;
    this.wantsResult = true;
    this.solver?.wantAll();
    this.host.redraw();
  }

  /** Runs a task that uses the wasm. If that fails, this figure says so and the others go on. */
  safely<T>(task: () => T): T | undefined {
    try {
      return task();
    } catch (error) {
      this.failure = messageOf(error);
      this.dropSolver();
      this.host.redraw();
      return undefined;
    }
  }

  /** Frees what the figure holds in the wasm. It is solved again if it comes back. */
  release(): void {
    this.editor.end();
    this.isStale = true;
    this.dropSolver();
  }

  /** The state that undo would come back to. */
  present(): Snapshot | null {
    const own = this.update() && this.source.own;
    const { followsEnd, playing, step } = this.player;
    return own && { document: own, step: followsEnd || playing ? Infinity : step };
  }

  announceStep(): void {
    const [shown, say] = [this.update(), this.say];
    const stop = shown?.document.stops[shown.place.stop ?? -1];
    const told = stop?.words
      ? [stop.words, describeAnnotations(stop.annotations, say)]
      : shown && [narration(shown)];
    this.attention.announce(say.all(told ?? []).trim());
  }

  announceAnswers(...before: string[]): void {
    const [shown, say] = [this.update(), this.say];
    this.attention.announce(
      say.all(shown ? [...before, answerSentences(shown.summary, say)] : before),
    );
  }

  /** A step's number means nothing on a new board, but a moment may. */
  private drawn(document: Document): Outcome {
    // Without its step, a figure that hides its answers would become a puzzle.
    const isFree = this.host.workspace && document.options.answers !== "hidden";
    const numbered = (["step", "from", "to"] as const).filter(
      (name) => isFree && typeof document.options[name] === "number",
    );
    const dropped = Object.fromEntries(numbered.map((name) => [name, null]));
    return { document: withOptions(document, dropped) };
  }

  private show({ document, step }: Outcome, news: MessageId, afterword?: Afterword): void {
    const [{ source }, remark] = [this, afterword?.remark];
    const isRedrawn = document.board !== source.own?.board;
    source.edited ||= isRedrawn;
    source.set(document);
    this.moveTo(step);
    this.invalidate();
    this.announceAnswers(this.say(news), ...(remark ? [this.say(remark)] : []));
    this.afterword = [afterword, this.player.step];
    this.report();
    if (isRedrawn) this.host.emit("change", { board: boardText(document.board) });
  }

  /** Without a step, the reader stays at the same stop or moment, wherever an edit moves it. */
  private moveTo(step?: number): void {
    const { player } = this;
    const moment = step === undefined ? this.momentToKeep() : "end";
    this.destination = moment === "end" ? null : moment;
    this.isKeeping = this.destination !== null;
    const to = step ?? (this.destination === null ? Infinity : player.step);
    player.seek(to, to === Infinity || to === player.step ? player.keptStop : null);
  }

  private momentToKeep(): Moment {
    const { player, arrival, solver } = this;
    if (this.destination !== null) return this.destination;
    if (player.followsEnd || player.playing || player.keptStop !== null || !solver) return "end";
    return arrival?.step === player.step ? arrival.moment : solver.momentAt(player.step);
  }

  private dropSolver(): void {
    this.solver?.free();
    this.solver = this.shown = null;
  }

  private invalidate(): void {
    this.isStale = true;
    this.response = this.afterword = this.arrival = null;
    this.host.redraw();
  }

  private solve(): void {
    const { source, editor, player } = this;
    if (source.update()) this.rewinds = true;
    if (!source.document) return;
    const sketched = editor.sketch(source.document);
    const document = this.revealed ? withOptions(sketched, { answers: "shown" }) : sketched;
    const before = this.solver?.summary.settings;
    if (this.solver) this.solver.update(document, !!editor.stroke);
    else this.solver = new Solver(document, this.wantsResult, this.sceneOf);
    const { settings, hidden, timeline, mode } = this.solver.summary;
    this.attention.keepOn(document.board);
    editor.suit(this.tools);
    if (settings.speed !== (before?.speed ?? 1)) player.speed = settings.speed;
    [player.timeline, player.loops] = [timeline, settings.loop];
    if (this.rewinds) {
      const plays = settings.autoplay && !this.host.prefersStillness;
      const beginning = plays || hidden ? "start" : document.stops.length ? "stop 1" : null;
      this.rewinds = false;
      player.seek(beginning ? 0 : Infinity);
      this.destination = settings.step ?? beginning;
      player.playing = plays;
    }
    if (mode === "puzzle") player.pause();
  }

  private viewOf(solver: Solver): Shown {
    this.follow(solver);
    const { document, summary } = solver;
    const { step, stop } = this.player;
    // Another entry is under the pointer now.
    if (step !== this.shown?.place.step) this.attention.entry = null;
    const afterword = this.afterword?.[1] === step ? this.afterword[0] : undefined;
    const place = { step, pane: 0, stop, drawn: this.editor.spot ?? afterword?.drawn };
    return {
      document,
      summary,
      settings: summary.settings,
      say: this.say,
      frame: (place, window) => solver.frame(place, window),
      place,
      now: solver.frame(place, null),
      response: this.response,
      remark: afterword?.remark ?? null,
    };
  }

  /** Keeps the player to the timeline, which grows while a lesson is recorded. */
  private follow(solver: Solver): void {
    const { player, destination } = this;
    player.timeline = solver.summary.timeline;
    const located = destination === null ? undefined : solver.locate(destination);
    if (!located || located.is === "pending") return;
    const { playing } = player;
    this.destination = null;
    if (located.is === "at") player.seek(located.step, located.stop);
    // While edits have taken a moment away, the end stands in for it.
    else if (this.isKeeping) player.seek(player.timeline.last);
    this.isKeeping = false;
    if (typeof destination === "string") this.arrival = { moment: destination, step: player.step };
    if (playing && player.step < player.timeline.last) player.play(true);
    else player.playing = playing;
  }
}
