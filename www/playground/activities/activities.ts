// The activities that are open in one tab. Each has its own document, history and place, and
// opening one changes no other. The one on screen is saved after every change.

import type { Workbench } from "../../element/workbench";
import { withOptions } from "../../figure/documents";
import { type Action, History } from "../../figure/history";
import { figureText, readDocument } from "../../figure/wasm";
import type { Aid, Board, Document, Moment } from "../../model";
import {
  areAlike,
  type Card,
  type Content,
  LONGEST_NAME,
  type Program,
  packed,
  sameProgram,
  sameWork,
} from "../storage/card";
import { Library } from "../storage/library";
import { movedKey, newKey, type Store } from "../storage/store";
import type { Tab } from "../storage/tab";
import { type Activity, type Kind, kindNow, kindOf, kindOfCard } from "./activity";
import { memoryOf, readMemory } from "./memory";
import { attemptAt, hasAttempt, puzzleIn } from "./puzzles";
import { type Recording, runScene } from "./run-scene";

/** More of one kind than this lose their history and their place, but never their card. */
const MOST_OPEN = 12;

export interface Opening {
  /** It may exist nowhere else, so it gets a card at once. */
  keep?: boolean;
  name?: string;
  isExample?: boolean;
  /** By default, it is what the document shows it to be. */
  kind?: Kind;
  /** It is the link in the address. */
  isLinked?: boolean;
  program?: Program;
}

export interface Listener {
  changed(): void;
  /** Two tabs had one card, which is now two. `isHere` if the fork is the one on screen. */
  forked(fork: Card, isHere: boolean): void;
}

export class Activities {
  readonly library: Library;
  /** The one on screen, then the one before it, and so on. */
  private list: Activity[];
  /** What more searching has found, as last saved. */
  private work: number | null = null;
  private isStarted = false;

  constructor(
    private readonly bench: Workbench,
    store: Store,
    private readonly tab: Tab,
    private readonly listener: Listener,
  ) {
    const { activities, held } = readMemory(tab.recall());
    this.list = activities;
    this.library = new Library(store, held);
  }

  get current(): Activity {
    return this.list[0];
  }

  /**
   * Shows what this tab had, or else the newest card. False if there is neither. On a new visit,
   * as opposed to a reload, the user's own work comes before what they only looked at.
   */
  start(isNewVisit = false): boolean {
    this.library.flush();
    if (this.list.length) {
      this.followOptions();
      this.reconcile();
    }
    const [newest] = this.library.cards;
    const [had] = this.list;
    const first = newest && (!had || (isNewVisit && !had.isKept)) ? this.activityOf(newest) : had;
    if (first) this.enter(first, true);
    return !!first;
  }

  /** A puzzle without an attempt opens as the user's own attempt at it, if there is one. */
  open(document: Document, opening: Opening = {}): void {
    // A teacher collects hand-ins, however they come.
    const keep = !!(opening.keep || document.options.student);
    const { isExample = false, isLinked = false, program } = opening;
    const kind = program ? "program" : (opening.kind ?? kindOf(document));
    this.check();
    const [text, puzzle] = [packed(figureText(document)), program ? undefined : puzzleIn(document)];
    const name = opening.name?.slice(0, LONGEST_NAME) ?? "";
    const known =
      (puzzle && !hasAttempt(document) && attemptAt(puzzle, this.library.cards)) ||
      (keep && this.library.twinOf({ name, text, program }));
    if (known) {
      this.resume(known);
      // A link from a post tells what has helped there.
      if (puzzle && !hasAttempt(document)) this.noteAids(document.options.used ?? []);
      return;
    }
    const received = (puzzle && hasAttempt(document)) || undefined;
    const card = {
      key: newKey(),
      saved: Date.now(),
      name,
      text,
      puzzle: puzzle && packed(puzzle),
      received,
      program,
    };
    const activity: Activity = { kind, card, isKept: keep, isExample, place: null };
    if (keep) this.library.put(card);
    // A lesson or a link is where it was left. Any other board begins again.
    const returns = !keep && (kind === "lesson" || isLinked);
    const same = returns && this.list.find((other) => !other.isKept && sameWork(other.card, card));
    this.enter(same || activity, isLinked);
  }

  /** Throws if the card is damaged. */
  resume(card: Card): void {
    this.enter(this.activityOf(card));
  }

  /** Returns to what was open before this run of lessons, puzzles or programs. False if there is nothing. */
  leave(): boolean {
    const isThere = ({ isKept, card }: Activity): boolean =>
      !isKept || !!this.library.get(card.key);
    const at = this.list.findIndex((other) => other.kind !== this.current.kind && isThere(other));
    if (at < 0) {
      const drawing = this.library.cards.find((card) => kindOfCard(card) === "drawing");
      if (drawing) this.resume(drawing);
      return !!drawing;
    }
    const left = this.list.slice(0, at);
    this.enter(this.list[at]);
    this.list = [...this.list.filter((other) => !left.includes(other)), ...left];
    this.remember();
    return true;
  }

  /** Goes on in a copy. */
  duplicate(): void {
    this.check();
    const { card, kind } = this.current;
    const name = this.library.nameForCopy(card.name);
    const copy = { ...card, key: newKey(), saved: Date.now(), name, forkOf: undefined };
    this.library.put(copy);
    this.enter({ kind, card: copy, isKept: true, isExample: false, place: this.place });
  }

  /** Saves what was typed beside the figure, such as a name. */
  note(changes: Partial<Content>): void {
    this.check();
    this.save(changes, true);
  }

  /** Gives the program on screen another board. True if the user's own has become a drawing first. */
  replaceBoard(board: Board): boolean {
    this.check();
    const { text, drawn } = this.current.card;
    if (drawn) this.library.add([{ name: "Board of my program", saved: Date.now(), text }]);
    this.vary((document) => ({ ...document, board, annotations: [] }));
    this.check();
    this.save({ drawn: undefined }, false);
    return !!drawn;
  }

  /** Puts a run of the program on screen on its timeline. Without one, the timeline is empty. */
  showRun(recording?: Recording): void {
    const { bench, current } = this;
    this.check();
    [current.sceneOf, current.hasOwnBoard] = [runScene(recording), recording?.isOwnBoard];
    if (current.shown) bench.open(current.shown.document, current.shown.history, current.sceneOf);
  }

  /** Adds to the user's own attempt at the puzzle on screen, which may be someone's hand-in. */
  noteAids(aids: Aid[]): void {
    const { puzzle } = this.current.card;
    const card = puzzle && attemptAt(figureText(readDocument(puzzle).document), this.library.cards);
    if (!card || aids.every((aid) => card.used?.includes(aid))) return;
    this.library.put({ ...card, used: [...(card.used ?? []), ...aids] });
    this.refresh();
  }

  /** `name` is being typed. */
  rename(name: string): void {
    const before = this.current.card.name;
    const [undo, redo] = [() => this.note({ name: before }), () => this.note({ name })];
    this.record({ undo, redo }, "name");
    redo();
  }

  /** Edits the document without making it the user's own, as choosing an algorithm does. */
  vary(change: (document: Document) => Document): void {
    this.check();
    const { shown, isKept } = this.current;
    this.bench.edit(change);
    if (!isKept && this.bench.document) shown?.given.push(figureText(this.bench.document));
  }

  /** Deletes a card, or restores a deleted one. `blank` takes the place of one that is on screen. */
  move({ key }: Card, blank: Document): void {
    const wasShown = key === this.current.card.key;
    const move = (): void => {
      if (key === this.current.card.key) this.open(blank);
      key = this.library.move(key);
      const restored = this.library.cards.find((card) => card.key === key);
      if (wasShown && restored) this.resume(restored);
      this.remember();
    };
    move();
    this.record({ undo: move, redo: move });
  }

  /** Gives the present state a card of its own, since an edit is about to cut some of it off. */
  putAside(name: string): void {
    this.check();
    this.library.add([{ ...this.current.card, name, forkOf: undefined, embed: undefined }]);
  }

  emptyDeleted(): void {
    for (const { key } of this.library.deleted) this.library.remove(key);
    this.refresh();
  }

  /** Saves the figure if it has changed. */
  check(): void {
    const { document, shown: figure } = this.bench;
    const { shown, isKept, card } = this.list[0] ?? {};
    const work = figure?.summary.result.done ? figure.summary.extendedWork : this.work;
    if (!document || !shown || (document === shown.document && work === this.work)) return;
    const isMoved = document.options.attempt !== shown.document.options.attempt;
    const isRedrawn = document.board !== shown.document.board;
    [shown.document, this.work] = [document, work];
    const text = packed(figureText(work ? withOptions(document, { work }) : document));
    const isMade = !isKept && !shown.given.some((given) => areAlike(given, text));
    this.current.kind = kindNow(this.current.kind, document);
    if (text !== card.text)
      this.save(
        {
          text,
          received: card.received && !isMoved,
          drawn: card.program && (card.drawn || isRedrawn),
        },
        isMade,
      );
  }

  /** Catches up with other tabs. The event tells what has changed, if that is known. */
  refresh({ key, oldValue, newValue }: Partial<StorageEvent> = {}): void {
    this.library.flush();
    this.followOptions();
    this.reconcile(key === this.current.card.key && newValue === null);
    const added = key && oldValue === null ? this.library.get(key) : undefined;
    if (added?.forkOf === this.current.card.key) this.listener.forked(added, false);
    this.remember();
  }

  /** Call this before the page goes, or its place on the timeline is lost. */
  remember(): void {
    this.current.place = this.place;
    this.tab.remember(memoryOf(this.list, this.library.held));
    this.listener.changed();
  }

  private get place(): Moment | null {
    const { bench } = this;
    const step = bench.snapshot()?.options.step;
    if (!bench.playing) return step ?? "end";
    return bench.shown?.document.stops.length ? bench.shown.place.step : null;
  }

  private goTo(place: Moment | null): void {
    try {
      if (place !== null) this.bench.goTo(place);
    } catch {
      // Another tab has changed the board, and that moment no longer happens.
    }
  }

  private record(action: Action, field?: string): void {
    this.current.shown?.history.record(action, field);
    this.bench.redraw();
  }

  private activityOf(card: Card): Activity {
    const open = this.list.find((activity) => activity.card.key === card.key);
    if (open) return open;
    return {
      kind: kindOfCard(card) ?? "drawing",
      card,
      isKept: true,
      isExample: false,
      place: null,
    };
  }

  private enter(activity: Activity, keepsLink = false): void {
    const { bench } = this;
    this.check();
    this.library.flush();
    if (this.isStarted) this.current.place = this.place;
    const isInSight = activity === this.list[0];
    const card =
      (!isInSight && activity.isKept && this.library.get(activity.card.key)) || activity.card;
    // Once another tab has changed it, this tab's undo must not write over that.
    if (!activity.shown || card.text !== activity.card.text) {
      const { document } = readDocument(card.text);
      activity.shown = { document, opened: document, history: new History(), given: [card.text] };
      activity.kind = kindNow(activity.kind, document);
    }
    activity.card = card;
    this.bringToFront(activity);
    if (card.program) activity.sceneOf ??= runScene();
    bench.open(activity.shown.document, activity.shown.history, activity.sceneOf);
    this.goTo(activity.place);
    this.work = bench.shown?.summary.extendedWork ?? null;
    this.isStarted = true;
    if (!keepsLink) this.tab.leaveLink();
    this.remember();
  }

  private bringToFront(activity: Activity): void {
    const counts = { drawing: 0, lesson: 0, puzzle: 0, program: 0 };
    const all = [activity, ...this.list.filter((other) => other !== activity)];
    // Leaving leads to the latest drawing, so nothing leads to an older one without a card.
    const isReachable = ({ kind, isKept }: Activity): boolean =>
      ++counts[kind] <= (kind === "drawing" && !isKept ? 1 : MOST_OPEN);
    this.list = all.filter(isReachable);
  }

  private save(changes: Partial<Content>, isMade: boolean): void {
    this.reconcile();
    const { current } = this;
    const saved = Math.max(Date.now(), current.card.saved + 1);
    current.card = { ...current.card, ...changes, saved };
    current.isKept ||= isMade;
    current.isExample &&= !current.isKept;
    if (current.isKept) this.library.put(current.card);
    this.tab.leaveLink();
    this.remember();
  }

  /** Where another tab has changed only how the figure is shown, this one does the same. */
  private followOptions(): void {
    const { card, isKept, shown } = this.current;
    const stored = isKept && this.library.get(card.key);
    if (!stored || stored.text === card.text || !areAlike(stored.text, card.text)) return;
    if (!sameProgram(stored, card)) return;
    this.current.card = stored;
    if (!shown) return;
    const { place } = this;
    shown.document = readDocument(stored.text).document;
    this.bench.open(shown.document, shown.history, this.current.sceneOf);
    this.goTo(place);
  }

  /** Brings the activity on screen in line with what other tabs have done to its card. */
  private reconcile(isRemoved = false): void {
    const { current, library } = this;
    const { card } = current;
    if (!current.isKept) return;
    const stored = library.get(card.key);
    if (stored && sameWork(stored, card)) {
      current.card = stored;
    } else if (stored) {
      current.card = library.fork(card);
      this.listener.forked(current.card, true);
    } else if (isRemoved || library.get(movedKey(card.key))) {
      current.card = { ...card, key: newKey(), name: "" };
      current.isKept = false;
      if (current.shown) current.shown.given = [card.text];
    } else {
      // The browser has cleared its storage.
      library.put(card);
    }
  }
}
