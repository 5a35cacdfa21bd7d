import type { Snapshot } from "../figure/edit/history";
import type { FigureElement } from "../figure/element";
import type { Figure } from "../figure/figure";
import { prefersStillness } from "../figure/host/media";
import type { OptionTexts } from "../figure/options";
import type { FigureData } from "../figure/source";
import { messageOf } from "../message";
import type { Board } from "../types";
import { Autosave, type Drawing } from "./autosave";
import { openingBoard } from "./boards/gallery";
import { isLinkFragment, readLink, readText } from "./reader";

export type DrawerName = "boards" | "rules" | "lessons" | "files" | "share" | "help";

export interface Dialog {
  title: string;
  body(): unknown;
  /** Aborted when the dialog closes. */
  closed: AbortController;
}

/** Options that speak of one board's rooms or steps, and so do not carry over to the next. */
const BOARD_BOUND = ["step", "from", "to", "room", "caption", "autoplay"];

/** The playground's state around its one figure. */
export class App {
  readonly figure: Figure;
  readonly autosave = new Autosave();
  drawer: DrawerName | null = null;
  dialog: Dialog | null = null;
  message: { text: string; bad: boolean } | null = null;
  /** Off until there is something of the user's to keep. */
  private saving = false;
  private precious = false;
  private opening = false;
  private savedOptions = "";
  private storageWorks = true;

  constructor(
    readonly element: FigureElement,
    readonly render: () => void,
  ) {
    this.figure = element.figure;
    element.addEventListener("change", () => this.changed());
    element.onRender = () => {
      if (this.saving && JSON.stringify(this.figure.optionTexts) !== this.savedOptions) this.save();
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
    const saved = this.autosave.restore();
    const restored =
      saved !== undefined && this.attempt("The saved drawing", () => this.load(readText(saved)[0]));
    if (restored) {
      this.saving = true;
      this.precious = this.autosave.current?.precious ?? true;
    } else {
      this.autosave.current = undefined;
      this.load(openingBoard(), true);
    }
    this.followLink();
  }

  followLink(): void {
    if (!isLinkFragment(location.hash)) return;
    this.attempt("The link", () => {
      const linked = readLink(location.hash);
      this.saving = false;
      this.autosave.current = undefined;
      this.load(linked);
    });
  }

  /** Shows another board, as one edit. `precious` boards are kept when the next one comes. */
  open(data: Snapshot, { precious = false, play = false } = {}): void {
    this.autosave.setAside();
    this.load(data, play);
    this.saving = true;
    this.precious = precious;
    this.save();
    // On a phone the drawer covers the board.
    if (matchMedia("(max-width: 760px)").matches) this.toggleDrawer(null);
  }

  resume(drawing: Drawing): void {
    this.attempt("The saved drawing", () => {
      this.load(readText(drawing.text)[0]);
      this.autosave.current = drawing;
      this.saving = true;
      this.precious = drawing.precious;
      this.save();
    });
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

  private load(data: Snapshot, play = false): void {
    if (this.message?.bad && this.storageWorks && this.figure.solution) this.message = null;
    this.opening = true;
    this.figure.editor.replace(data);
    this.opening = false;
    this.figure.camera.isFitted = true;
    if (play && !prefersStillness()) this.figure.togglePlay(true);
  }

  private changed(): void {
    if (this.opening) return;
    // A stretch of the old timeline means nothing on the new one.
    for (const name of ["from", "to"] as const) {
      if (this.figure.optionTexts[name]) this.figure.dropOption(name);
    }
    this.saving = this.precious = true;
    this.save();
  }

  private async save(): Promise<void> {
    const { figure } = this;
    figure.settle();
    this.savedOptions = JSON.stringify(figure.optionTexts);
    const { step: _, autoplay: __, ...options } = figure.optionTexts;
    const works = await this.autosave.save(figure.textWith(options), this.precious);
    if (!works && this.storageWorks) {
      this.tell(
        "This browser's storage is blocked or full, so the drawing lasts only as long as this tab. Save it under Files to keep it.",
        true,
      );
    }
    this.storageWorks = works;
    this.render();
  }
}
