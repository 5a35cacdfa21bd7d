import type { Workbench } from "../../element/workbench";
import { messageOf } from "../../errors";
import { documentOf, withOptions } from "../../figure/documents";
import type { Shown } from "../../figure/shown";
import { decodeLink, portableOptions, readDocument } from "../../figure/wasm";
import { prefersStillness } from "../../host/media";
import type { Board, Document, Message, Settings } from "../../model";
import { Autosave } from "../drawings/autosave";
import { Library } from "../drawings/library";
import { Persistence } from "../drawings/persistence";
import { type Drawing, Store } from "../drawings/store";
import { browserTab } from "../drawings/tab";
import { blankBoard, openingBoard } from "./gallery";

export type DrawerName = "boards" | "rules" | "lessons" | "check" | "files" | "share" | "help";

export interface Dialog {
  title: string;
  body(): unknown;
  /** Aborted when the dialog closes. */
  closed: AbortController;
}

export interface Toast {
  text: string;
  bad: boolean;
  /** Gives it a "Try again" button. */
  retry?(): void;
}

/** What is known of an imported board, beside its document. */
export interface Origin {
  title: string | null;
  typos: Message[];
  /** What the importer has to say of its reading. */
  remark: string;
  /** It has options, or its format says that none mean the defaults, as SPOJ input does. */
  hasRules: boolean;
}

const MOST_TYPOS = 3;

/** The rules that are not the default ones, in words. */
function unusualRules({ piece, range, guard }: Settings): string {
  const rules = [
    piece !== "queen" && `a ${piece}`,
    range && `range ${range}`,
    guard !== "superqueen" && `${guard}s as guards`,
  ];
  return rules.filter(Boolean).join(", ");
}

/** The playground's state around its one figure. */
export class App {
  readonly library: Library;
  readonly autosave: Autosave;
  readonly persistence: Persistence;
  drawer: DrawerName | null = null;
  dialog: Dialog | null = null;
  message: Toast | null = null;

  constructor(
    readonly bench: Workbench,
    readonly render: () => void,
  ) {
    this.persistence = new Persistence(render);
    this.library = new Library(new Store(() => localStorage), browserTab, () => {
      if (this.autosave.isEdited && navigator.userActivation?.hasBeenActive !== false)
        this.persistence.ask();
      render();
    });
    this.autosave = new Autosave(bench, this.library);
    bench.subscribe(() => {
      this.autosave.check();
      render();
    });
  }

  get shown(): Shown {
    const { shown } = this.bench;
    if (!shown) throw new Error("there is no figure to be had");
    return shown;
  }

  get board(): Board {
    return this.shown.document.board;
  }

  get settings(): Settings {
    return this.shown.settings;
  }

  /** What a link or a file holds. */
  snapshot(): Document {
    return this.bench.snapshot() ?? this.shown.document;
  }

  /** Opens the link in the address, or else the saved drawing, or else the palace. */
  start(): void {
    this.attempt("The saved drawing", () => this.autosave.start());
    if (!this.bench.document) this.autosave.visit(openingBoard(), false);
    if (!this.autosave.isEdited && this.shown.summary.mode !== "puzzle") this.play();
    this.followLink();
  }

  followLink(): void {
    // Whether the fragment is meant as a link, be it sound or not.
    if (!/^#v(\d|$)/.test(location.hash)) return;
    const visit = (): void =>
      this.autosave.visit(readDocument(decodeLink(location.hash)).document, true);
    if (this.attempt("The link", visit)) this.dismiss();
  }

  /** Shows another board, as one edit. An `edited` board is kept when the next one comes. */
  open(document: Document, { edited = false, play = false, name = "" } = {}): void {
    const theme = document.options.theme ?? this.bench.document?.options.theme;
    this.autosave.open(withOptions(document, { theme }), { edited, name });
    if (play) this.play();
    this.showBoard();
  }

  resume(drawing: Drawing): void {
    if (this.attempt("The saved drawing", () => this.autosave.resume(drawing))) this.showBoard();
  }

  /** Starts a drawing, and leaves the old one among the cards. */
  startAfresh(document = documentOf(blankBoard())): void {
    const isLeft = this.autosave.isEdited;
    this.open(document);
    if (isLeft) this.tell("This is a new drawing. The one before is under Boards.");
  }

  clear(): void {
    const board = { ...this.board, cells: new Uint8Array(this.board.cells.length), pins: [] };
    this.startAfresh(documentOf(board, this.portableOptions));
  }

  delete(drawing: Drawing): void {
    const { theme } = this.portableOptions;
    this.autosave.delete(drawing, withOptions(documentOf(blankBoard()), { theme }));
  }

  /** Resizes the board, which ends whatever was about its old rooms. */
  reshape(board: Board): void {
    const ended = { practice: null, attempt: null, room: null };
    this.bench.edit((document) => withOptions({ ...document, board }, ended));
  }

  /** A board that brings no rules is shown under the present ones. */
  import(document: Document, { title, typos, remark, hasRules }: Origin): void {
    const options = hasRules ? document.options : this.portableOptions;
    const play = options.step === undefined && !document.stops.length;
    const name = typos.length ? "" : (title ?? "");
    this.open({ ...document, options }, { edited: true, play, name });
    const kept = !hasRules && unusualRules(this.settings);
    const remarks = typos.slice(0, MOST_TYPOS).map((typo) => this.shown.say(typo));
    if (remark) remarks.push(remark);
    if (kept) remarks.push(`This board brings no rules, so it keeps the present ones: ${kept}.`);
    if (remarks.length) this.tell(remarks.join(" "), typos.length > 0);
  }

  /** The options that carry over to the next board. */
  get portableOptions(): Partial<Settings> {
    return portableOptions(this.bench.document?.options ?? {});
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

  async copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell(`Copied the ${what}.`);
    } catch {
      this.tell(`This browser would not copy the ${what}. Select it and copy it by hand.`, true);
    }
  }

  showToast(toast: Toast): void {
    this.message = toast;
    this.render();
  }

  tell(text: string, bad = false): void {
    const message = { text, bad };
    this.showToast(message);
    if (!bad) setTimeout(() => this.message === message && this.dismiss(), 4000);
  }

  dismiss(): void {
    this.message = null;
    this.render();
  }

  toggleDrawer(name: DrawerName | null): void {
    this.drawer = name === this.drawer ? null : name;
    this.render();
  }

  showDialog(title: string, body: (closed: AbortSignal) => () => unknown): void {
    this.closeDialog();
    this.bench.play(false);
    const closed = new AbortController();
    this.dialog = { title, closed, body: body(closed.signal) };
    this.render();
  }

  closeDialog(): void {
    this.dialog?.closed.abort();
    this.dialog = null;
    this.render();
  }

  private play(): void {
    if (!prefersStillness()) this.bench.play(true);
  }

  /** Another drawing has come, which no message so far is about. */
  private showBoard(): void {
    this.dismiss();
    // On a phone the drawer covers the board.
    if (matchMedia("(max-width: 760px)").matches) this.toggleDrawer(null);
  }
}
