import { contains, sameCell } from "../cells";
import { formatBoard, formatFigure } from "../generated/figure/bindings.js";
import { messageOf } from "../message";
import type { Board, Cell } from "../types";
import type { FigureEvents, Options, Result } from "./api";
import { Camera } from "./camera";
import { Editor } from "./edit/editor";
import type { Snapshot } from "./edit/history";
import { prefersStillness } from "./host/media";
import { type OptionName, type OptionTexts, resolveOptions } from "./options";
import { Player } from "./player";
import { Practice } from "./practice";
import { runtime } from "./runtime";
import { Solution } from "./solution";
import { Source } from "./source";
import { narrate } from "./words/narration";
import { answers } from "./words/phrases";

/** What a figure asks of the element that shows it. */
export interface Host {
  redraw(): void;
  emit<Type extends keyof FigureEvents>(type: Type, detail: FigureEvents[Type]["detail"]): void;
}

/** One figure's state. Changes are noted at once and solved by the next `settle`. */
export class Figure {
  readonly source = new Source();
  readonly player = new Player();
  readonly camera = new Camera();
  readonly editor = new Editor(this);
  optionTexts: OptionTexts = {};
  options: Options = resolveOptions({});
  solution: Solution | null = null;
  practice: Practice | null = null;
  result: Result | null = null;
  /** Whether it is in a document and has its wasm. */
  alive = false;
  /** The figure takes the height of its box, and gets its board from the page's script. */
  fills = false;
  /** The figure is the page's main tool, and so is always being edited. */
  workspace = false;
  /** The reader has chosen to edit. */
  engaged = false;
  /** The cell that the pointer or the keyboard's cursor is on. */
  focus: Cell | null = null;
  cursor: Cell = [0, 0];
  cursorShown = false;
  announcement = "";
  /** Rises with each change of the board or the options. */
  version = 0;
  failure = "";
  private stale = true;
  private restart = true;
  private reportedStep: number | undefined;

  constructor(private readonly host: Host) {}

  get canDraw(): boolean {
    return this.options.editable && !this.practice;
  }

  get isEditing(): boolean {
    return this.workspace || (this.engaged && this.canDraw);
  }

  /** Whether a finger on the board is ours, or scrolls the page. */
  get holdsGestures(): boolean {
    return this.isEditing || !this.camera.isFitted;
  }

  get boardText(): string {
    const { board, text, hasUnreadText } = this.source;
    return board && !hasUnreadText ? runtime.call(() => formatBoard(board)) : text;
  }

  /** Figure text of the board, with these options. */
  textWith(options: OptionTexts): string {
    const { board } = this.source;
    return board ? runtime.call(() => formatFigure(board, options as Record<string, string>)) : "";
  }

  /** The options in force, with the step shown unless that is simply the end. */
  get sharedOptions(): OptionTexts {
    const { step: _, ...options } = this.optionTexts;
    const { followsEnd, playing, step } = this.player;
    if (followsEnd || playing) return options;
    const { autoplay: __, ...still } = options;
    return { ...still, step: String(step) };
  }

  setText(text: string): void {
    this.editor.forget();
    this.source.setText(text);
    this.invalidate();
  }

  /** With null, the option is again as the figure's text has it. */
  setOption(name: OptionName, text: string | null): void {
    if (text === null) delete this.source.overrides[name];
    else this.source.overrides[name] = text;
    if (name === "step" || (name === "autoplay" && text !== "false")) this.restart = true;
    else if (name === "autoplay") this.player.pause();
    this.invalidate();
  }

  /** Returns an option to its default, whatever the figure's text says. */
  dropOption(name: OptionName): void {
    const { [name]: _, ...others } = this.source.own;
    this.source.own = others;
    this.setOption(name, null);
  }

  /** Shows an edited board, with its answers. */
  show(board: Board): void {
    this.source.setBoard(board);
    this.player.seek(Infinity);
    this.invalidate();
  }

  restore({ board, options }: Snapshot): void {
    this.show(board);
    if (!options) return;
    this.source.own = options;
    this.source.overrides = {};
    this.restart = true;
  }

  /** Reports a finished edit. */
  edited(remark: string): void {
    this.settle();
    this.announce(`${remark} ${answers(this).join(". ")}.`);
    this.host.emit("change", { board: this.boardText });
  }

  seek(step: number): void {
    this.player.seek(Math.max(0, Math.min(step, this.player.last)));
    this.announce(narrate(this));
    this.report();
  }

  /** Goes to a step that a script asks for, even one that is not recorded yet. */
  setStep(step: number): void {
    const wanted = Math.max(0, Math.floor(step)) || 0;
    this.settle();
    if (!this.solution) this.setOption("step", String(Math.min(wanted, Number.MAX_SAFE_INTEGER)));
    this.player.seek(wanted);
    this.redraw();
    this.report();
  }

  togglePlay(play = !this.player.playing): void {
    this.settle();
    if (play && !this.practice) this.player.play();
    else this.player.pause();
    this.redraw();
  }

  tick(seconds: number): void {
    this.player.tick(seconds);
    if (!this.player.playing) this.announce(narrate(this));
  }

  point(cell: Cell | null, byKeyboard: boolean): void {
    const same = cell ? sameCell(cell, this.focus) : !this.focus;
    if (same && byKeyboard === this.cursorShown) return;
    this.focus = cell;
    this.cursorShown = byKeyboard;
    this.redraw();
  }

  /** Gives the wheel and the finger back to the page. */
  leave(): void {
    this.editor.end();
    this.engaged = false;
    this.redraw();
  }

  announce(text: string): void {
    this.announcement = text;
    this.redraw();
  }

  redraw(): void {
    this.host.redraw();
  }

  /** Brings the answers up to date with all changes so far. */
  settle(): void {
    if (!this.alive) return;
    if (this.stale || this.solution?.lost) {
      this.stale = false;
      this.failure = "";
      this.safely(() => this.solve());
    }
    this.report();
  }

  /** Runs a task that uses the wasm. If that fails, this figure says so and the others go on. */
  safely(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.failure = messageOf(error);
      this.result = null;
      this.dropSolution();
      this.redraw();
    }
  }

  /** Frees what the figure holds in the wasm. It is solved again if it comes back. */
  release(): void {
    this.editor.end();
    this.alive = false;
    this.stale = true;
    this.dropSolution();
  }

  private dropSolution(): void {
    this.solution?.free();
    this.solution = this.practice = null;
  }

  private invalidate(): void {
    this.stale = true;
    this.version++;
    this.redraw();
  }

  private solve(): void {
    if (this.source.read()) this.restart = true;
    const before = this.options;
    this.optionTexts = this.source.options();
    const options = resolveOptions(this.optionTexts);
    options.editable ||= this.workspace;
    if (options.practice !== "off") options.view = options.practice;
    this.options = options;
    const { board } = this.source;
    if (!board) return;
    if (this.solution) this.solution.update(board, options, !!this.editor.stroke);
    else this.solution = new Solution(board, options);
    if (!contains(board, this.cursor)) this.cursor = [0, 0];
    if (this.focus && !contains(board, this.focus)) this.focus = null;
    if (!this.editor.offered.includes(this.editor.tool)) this.editor.tool = "wall";

    const rules = ({ practice, piece, range, guard }: Options): string =>
      [practice, piece, range, guard].join();
    if (options.practice === "off") this.practice = null;
    else if (this.practice?.board !== board || rules(options) !== rules(before)) {
      this.practice = new Practice(this, board, this.solution, options.practice);
    }
    if (this.restart) this.rewind(this.solution);
    if (this.practice) this.player.pause();
  }

  private rewind({ summary }: Solution): void {
    const { autoplay, step, from } = this.options;
    const plays = autoplay && !prefersStillness();
    this.restart = false;
    this.player.fit(summary, this.options);
    this.player.seek(step ?? (plays ? from : Infinity));
    this.player.playing = plays;
  }

  /** Fires `result` and `step` if they have changed. A listener may call back into the figure. */
  private report(): void {
    if (!this.solution) return;
    const { moves, count, bound, done } = this.solution.summary;
    this.player.fit(this.solution.summary, this.options);
    const result = { moves, count, bound, done };
    if (JSON.stringify(result) !== JSON.stringify(this.result)) {
      this.result = result;
      this.host.emit("result", { ...result });
    }
    const { step } = this.player;
    if (step === this.reportedStep) return;
    this.reportedStep = step;
    this.host.emit("step", { step });
  }
}
