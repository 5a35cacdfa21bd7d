import type { Snapshot } from "../figure/edit/history";
import type { FigureElement } from "../figure/element";
import type { Figure } from "../figure/figure";
import { prefersStillness } from "../figure/host/media";
import type { OptionName, OptionTexts } from "../figure/options";
import type { FigureData } from "../figure/source";
import { messageOf } from "../message";
import type { Board } from "../types";
import { type Drawing, lastDrawing, Slot } from "./autosave";
import { openingBoard } from "./boards/gallery";
import { Keeper } from "./keeper";
import { isLinkFragment, readLink, readText } from "./reader";

export type DrawerName = "boards" | "rules" | "lessons" | "files" | "share" | "help";

export interface Dialog {
  title: string;
  body(): unknown;
  /** Aborted when the dialog closes. */
  closed: AbortController;
}

/** Options that speak of one board's rooms or steps, and so do not carry over to the next. */
const BOARD_BOUND = ["step", "from", "to", "room", "caption", "autoplay", "practice"];
const NO_STORAGE =
  "This browser's storage is blocked or full, so the drawing lasts only as long as this tab. Save it under Files to keep it.";

/** The playground's state around its one figure. */
export class App {
  readonly figure: Figure;
  readonly keeper: Keeper;
  drawer: DrawerName | null = null;
  dialog: Dialog | null = null;
  message: { text: string; bad: boolean } | null = null;
  private reopening = false;

  constructor(
    readonly element: FigureElement,
    readonly render: () => void,
  ) {
    this.figure = element.figure;
    this.keeper = new Keeper(this.figure, (failing) =>
      failing ? this.tell(NO_STORAGE, true) : render(),
    );
    element.addEventListener("change", () => this.changed());
    element.onRender = () => {
      this.keeper.checkOptions();
      render();
    };
  }

  get board(): Board {
    const { board } = this.figure.source;
    if (!board) throw new Error("there is no board yet");
    return board;
  }

  /** Opens the link in the address, or else the saved drawing, or else the palace. */
  start(): void {
    const last = lastDrawing();
    const restore = ({ text, slot }: NonNullable<typeof last>): void =>
      this.reopen(readText(text)[0], slot, { play: !slot.precious });
    if (!last || !this.attempt("The saved drawing", () => restore(last))) {
      this.reopen(openingBoard(), new Slot(false), { play: true });
    }
    this.followLink();
  }

  followLink(): void {
    if (!isLinkFragment(location.hash)) return;
    this.attempt("The link", () =>
      this.reopen(readLink(location.hash), new Slot(false), { inAddress: true }),
    );
  }

  /** Shows another board, as one edit. `precious` boards are kept when the next one comes. */
  open({ board, options }: FigureData, { precious = false, play = false } = {}): void {
    const { theme } = this.figure.optionTexts;
    this.load(
      { board, options: { ...(theme && { theme }), ...options } },
      new Slot(precious),
      play,
    );
    // On a phone the drawer covers the board.
    if (matchMedia("(max-width: 760px)").matches) this.toggleDrawer(null);
  }

  resume(drawing: Drawing): void {
    this.attempt("The saved drawing", () =>
      this.load(readText(drawing.text)[0], new Slot(true, drawing)),
    );
  }

  /** Clears or resizes the board, which ends whatever was about its old rooms. */
  reshape(board: Board): void {
    this.dropOptions("practice", "room");
    this.figure.editor.replace({ board });
  }

  dropOptions(...names: OptionName[]): void {
    for (const name of names) if (this.figure.optionTexts[name]) this.figure.dropOption(name);
  }

  /** A board that brings no options is shown with the present ones. */
  import({ board, options }: FigureData): void {
    const own = Object.keys(options).length ? options : this.portableOptions;
    this.open({ board, options: own }, { precious: true, play: own.step === undefined });
  }

  get portableOptions(): OptionTexts {
    const entries = Object.entries(this.figure.optionTexts);
    return Object.fromEntries(entries.filter(([name]) => !BOARD_BOUND.includes(name)));
  }

  /** Runs a task that reads or writes. If it fails, the drawing stays and the cause is shown. */
  attempt(subject: string, task: () => void): boolean {
    try {
      task();
      return true;
    } catch (error) {
      this.fail(subject, error);
      return false;
    }
  }

  fail(subject: string, error: unknown): void {
    this.tell(`${subject} could not be opened: ${messageOf(error)}`, true);
  }

  tell(text: string, bad = false): void {
    const message = { text, bad };
    this.message = message;
    this.render();
    if (!bad) setTimeout(() => this.message === message && this.dismiss(), 4000);
  }

  dismiss(): void {
    this.message = null;
    this.render();
  }

  toggleDrawer(name: DrawerName | null): void {
    this.drawer = name === this.drawer ? null : name;
    // A link holds the step, so that step should stand still.
    if (this.drawer === "share") this.figure.togglePlay(false);
    this.render();
  }

  showDialog(title: string, body: (closed: AbortSignal) => () => unknown): void {
    this.closeDialog();
    this.figure.togglePlay(false);
    const closed = new AbortController();
    this.dialog = { title, closed, body: body(closed.signal) };
    this.render();
  }

  closeDialog(): void {
    this.dialog?.closed.abort();
    this.dialog = null;
    this.render();
  }

  private load(data: Snapshot, slot: Slot, play = false): void {
    const { figure, keeper } = this;
    if (this.message?.bad && keeper.storageWorks && figure.solution) this.message = null;
    keeper.assign(data.board, slot);
    figure.editor.replace(data);
    figure.camera.isFitted = true;
    if (play && !prefersStillness()) figure.togglePlay(true);
  }

  /** Shows what storage or the address already holds, and so saves nothing. */
  private reopen(data: Snapshot, slot: Slot, { play = false, inAddress = false } = {}): void {
    this.reopening = true;
    this.load(data, slot, play);
    this.reopening = false;
    this.figure.settle();
    this.keeper.rest(inAddress);
  }

  private changed(): void {
    if (this.reopening) return;
    // A stretch of the old timeline means nothing on the new one.
    if (this.keeper.isNew(this.board)) this.dropOptions("from", "to");
    this.keeper.boardChanged(this.board);
  }
}
