import type { Workbench } from "../../element/workbench";
import { messageOf } from "../../errors";
import { documentOf } from "../../figure/documents";
import type { Shown } from "../../figure/shown";
import { decodeLink, readDocument } from "../../figure/wasm";
import { prefersStillness } from "../../host/media";
import type { Board, Document, Message, Settings, View } from "../../model";
import { Activities, type Opening } from "../activities/activities";
import { type Activity, kindOf } from "../activities/activity";
import type { Card } from "../storage/card";
import type { Library } from "../storage/library";
import { Note } from "../storage/note";
import { Persistence } from "../storage/persistence";
import { Store } from "../storage/store";
import { browserTab } from "../storage/tab";
import { fragmentOf, portableOptions } from "../wasm";
import { blankBoard, isNarrow, openingBoard } from "./palace";
import { benchFor, programIn } from "./programs";

export type DrawerName = "draw" | "learn" | "check" | "share";

export interface Dialog {
  title: string;
  body(): unknown;
  /** Aborted when the dialog closes. */
  closed: AbortController;
}

export interface Toast {
  text: string;
  bad: boolean;
  /** It goes by itself. */
  brief?: boolean;
  action?: { label: string; run(): void };
}

/** What is known of an imported board, beside its document. */
export interface Origin {
  title: string | null;
  typos: Message[];
  /** What the importer has to say of its reading. */
  remark: string;
  /** It has options, or its format says that none mean the defaults, as SPOJ input does. */
  hasRules: boolean;
  /** It was no figure text, so it does not say what to show. */
  isForeign?: boolean;
  /** Opens the importer's preview, to correct its reading. */
  mend?: (() => void) | undefined;
}

const MOST_TYPOS = 3;

/** Whether the address's fragment is meant as a link, be it sound or not. */
const isLinked = (): boolean => /^#v(\d|$)/.test(location.hash);

/** The rules that are not the default ones, in words. */
export function unusualRules({ piece, range, guard }: Settings): string {
  const rules = [
    piece !== "queen" && `a ${piece}`,
    range && `range ${range}`,
    guard !== "superqueen" && `guards that see like a ${guard}`,
  ];
  return rules.filter(Boolean).join(", ");
}

/** A board is asked about what stands on it. */
const viewFor = ({ start, pins }: Board): View =>
  !start ? "guards" : pins.length ? "both" : "route";

/** The playground's state around its one figure. */
export class App {
  readonly activities: Activities;
  readonly persistence: Persistence;
  drawer: DrawerName | null = null;
  /** The tab that each drawer was left at. */
  readonly tabs: Partial<Record<DrawerName, string>> = {};
  dialog: Dialog | null = null;
  message: Toast | null = null;
  /** For the parts, which are bundled apart from the wasm. */
  readonly kindOf = kindOf;
  readonly openingBoard = openingBoard;
  readonly fragmentOf = fragmentOf;
  private readonly theme = new Note("theme");

  constructor(
    readonly bench: Workbench,
    readonly render: () => void,
  ) {
    this.persistence = new Persistence(render);
    this.activities = new Activities(bench, new Store(() => localStorage), browserTab, {
      changed: () => {
        if (this.activity.isKept && navigator.userActivation?.hasBeenActive !== false)
          this.persistence.ask();
        render();
      },
      // It stays until it is dismissed, since the tab may be in the background.
      forked: ({ name }, isHere) => {
        const text = isHere
          ? `Another tab has changed this. The version here is now called “${name}”.`
          : `This was open in another tab too. The version there is now called “${name}”.`;
        this.showToast({ text, bad: false });
      },
    });
    bench.subscribe(() => {
      this.activities.check();
      const { hidden, solved, settings } = bench.shown?.summary ?? {};
      if (settings?.student && !hidden && !solved) this.noteAnswerSeen();
      render();
    });
  }

  get activity(): Activity {
    return this.activities.current;
  }

  get library(): Library {
    return this.activities.library;
  }

  get isPuzzle(): boolean {
    return this.activity.kind === "puzzle";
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

  /** Opens the link in the address, or else what was open, or else the palace. */
  start(): void {
    if (this.theme.text) this.setTheme(this.theme.text);
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isNewVisit = visit?.type === "navigate" && !isLinked();
    this.attempt("The saved drawing", () => this.activities.start(isNewVisit));
    if (!this.bench.document)
      this.activities.open(openingBoard(), { isExample: true, isLinked: true });
    const { isKept, kind, place } = this.activity;
    // Version 0.1 kept the chosen theme in each drawing.
    if (isKept && !this.theme.text && this.settings.theme !== "auto")
      this.setTheme(this.settings.theme);
    const isAtRest = place === null || place === "end";
    if (!isKept && kind === "drawing" && isAtRest && !isLinked()) this.play();
    this.followLink();
  }

  followLink(): void {
    if (isLinked()) this.openLink(location.hash, { isLinked: true });
  }

  openLink(link: string, opening: Opening): void {
    const open = (): void =>
      this.open(readDocument(decodeLink(link)).document, { ...opening, program: programIn(link) });
    this.attempt("The link", open);
  }

  /** A program begins on a copy of the board on screen. One from a file is kept at once. */
  openProgram(source: string, name = ""): void {
    this.open(benchFor(this.shown.document), {
      program: { source, choices: {} },
      name,
      keep: !!name,
    });
    this.toggleDrawer(null);
  }

  /** Goes on with a program, on the board that is now on screen. */
  takeProgram(card: Card): void {
    const { board } = benchFor(this.shown.document);
    this.resume(card);
    if (this.activity.card.program) this.activities.replaceBoard(board);
    this.toggleDrawer(null);
  }

  /** The theme belongs to the browser, and wins over that of any figure. */
  setTheme(theme: string): void {
    this.theme.text = theme;
    this.bench.root.host.setAttribute("theme", theme);
  }

  /** Starts another activity. */
  open(document: Document, { play = false, ...opening }: Opening & { play?: boolean } = {}): void {
    this.activities.open(document, opening);
    if (play) this.play();
    this.showBoard();
  }

  play(): void {
    if (!prefersStillness()) this.bench.play(true);
  }

  resume(card: Card): void {
    if (this.attempt("The saved drawing", () => this.activities.resume(card))) this.showBoard();
  }

  /** A student may also open their own hand-in, and look at the answer there. */
  noteAnswerSeen(): void {
    if (this.settings.student) this.activities.noteAids(["answer"]);
    else this.bench.noteAid("answer");
  }

  /** Leaves a lesson, a puzzle or a program. */
  leave(): void {
    this.attempt("The saved drawing", () => {
      if (this.activities.leave()) this.showBoard();
      else this.open(openingBoard(), { isExample: true });
    });
  }

  /** Starts a drawing, and leaves the old one among the cards. */
  startAfresh(document = this.blank): void {
    const isLeft = this.activity.isKept;
    this.open(document, { kind: "drawing" });
    if (isLeft) this.tell("This is a new drawing. The one before is under Draw, in Drawings.");
  }

  /** Clears a copy, so that undo brings the walls back and a reload cannot lose them. */
  clear(): void {
    const board = { ...this.board, cells: new Uint8Array(this.board.cells.length), pins: [] };
    const cleared = documentOf(board, { ...this.ownOptions, view: this.settings.view });
    if (!this.activity.card.program) this.startAfresh(this.snapshot());
    this.activities.vary(() => cleared);
  }

  /** Deletes a card, or restores a deleted one. */
  move(card: Card): void {
    this.activities.move(card, this.blank);
  }

  /** A board that brings no rules is shown under the user's own. */
  import(document: Document, { title, typos, remark, hasRules, isForeign, mend }: Origin): void {
    const given = hasRules ? document.options : this.ownOptions;
    const isBare = isForeign || !hasRules || !Object.keys(given).length;
    const options = isBare ? { ...given, view: viewFor(document.board) } : given;
    const play = options.step === undefined && !document.stops.length;
    const name = typos.length ? "" : (title ?? "");
    this.open({ ...document, options }, { keep: true, play, name });
    const remarks = typos.slice(0, MOST_TYPOS).map((typo) => this.shown.say(typo));
    const sentences = [...remarks, remark, hasRules ? "" : this.keptRules];
    const text = sentences.filter(Boolean).join(" ");
    if (mend) this.showToast({ text, bad: false, action: { label: "Change", run: mend } });
    else if (text) this.tell(text, typos.length > 0);
  }

  /** Shows a random board under the user's own rules. */
  generated(board: Board): void {
    const view = this.question;
    this.open(documentOf(board, { ...this.ownOptions, view }), { play: true });
    if (this.keptRules) this.tell(this.keptRules);
  }

  /** The options that carry over to the next board. Only those of the user's own drawing do. */
  get ownOptions(): Partial<Settings> {
    const { kind, isExample } = this.activity;
    return kind !== "drawing" || isExample
      ? {}
      : portableOptions(this.bench.document?.options ?? {});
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
    const message = { text, bad, brief: !bad };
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

  showTab(drawer: DrawerName, tab: string): void {
    [this.drawer, this.tabs[drawer]] = [drawer, tab];
    this.render();
  }

  showDialog(title: string, body: (closed: AbortSignal) => () => unknown): void {
    this.closeDialog();
    // A message would cover the dialog, and is not about it.
    this.message = null;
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

  private get question(): View {
    return this.settings.view === "guards" ? "guards" : "route";
  }

  private get blank(): Document {
    return documentOf(blankBoard(), { view: this.question });
  }

  private get keptRules(): string {
    const rules = unusualRules(this.settings);
    return rules && `This board brings no rules, so it keeps the present ones: ${rules}.`;
  }

  /** Another activity has come, which no message so far is about. */
  private showBoard(): void {
    this.dismiss();
    // On a phone the drawer takes the place of the figure's controls.
    if (isNarrow()) this.toggleDrawer(null);
  }
}
