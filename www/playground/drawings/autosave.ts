import type { Workbench } from "../../element/workbench";
import { withOptions } from "../../figure/documents";
import { figureText, readDocument } from "../../figure/wasm";
import type { Document } from "../../model";
import { type Library, Slot } from "./library";
import { covers } from "./likeness";
import type { Drawing } from "./store";

export const LONGEST_NAME = 80;

const textOf = (document: Document): string =>
  figureText(withOptions(document, { step: null, autoplay: null }));

/** Saves the figure after each change, in the slot that its document was opened with. */
export class Autosave {
  private known: { document: Document | null; slot?: Slot; work?: number | null } = {
    document: null,
  };
  private inAddress = false;

  constructor(
    private readonly bench: Workbench,
    readonly library: Library,
  ) {}

  /** The card of what is on screen. An untouched board of the gallery has none. */
  get drawing(): Drawing | undefined {
    const latest = this.slot?.latest;
    if (!latest?.edited) return undefined;
    const { drawings } = this.library;
    const own = drawings.find(({ key }) => key === latest.key);
    return own ?? drawings.find((drawing) => covers(drawing, latest));
  }

  get name(): string {
    return this.slot?.latest.name ?? "";
  }

  get isEdited(): boolean {
    return !!this.slot?.latest.edited;
  }

  /** Shows the drawing that this tab had, or else the newest. False if there is none. */
  start(): boolean {
    const slot = this.library.start();
    if (slot) this.show(readDocument(slot.latest.text).document, slot, false);
    return !!slot;
  }

  /** Shows what can be had again without saving: the opening board, or the link in the address. */
  visit(document: Document, inAddress: boolean): void {
    this.show(document, new Slot(), inAddress);
  }

  /** Starts another drawing. One that counts as `edited` is kept even if nothing changes. */
  open(document: Document, { edited = false, name = "" } = {}): void {
    this.check();
    const twin = edited ? this.library.twinOf(textOf(document)) : undefined;
    const fresh = new Slot({ edited, name: name.slice(0, LONGEST_NAME) });
    this.enter(document, twin ? this.library.slotOf(twin) : fresh);
  }

  resume(drawing: Drawing): void {
    if (drawing === this.drawing) return;
    const { document } = readDocument(drawing.text);
    const theme = this.bench.document?.options.theme;
    this.enter(withOptions(document, { theme }), this.library.slotOf(drawing));
  }

  rename(name: string): void {
    const { slot } = this;
    if (!slot || name === this.name) return;
    slot.change({ name, edited: true });
    this.save(slot);
  }

  /** Goes on in a copy. */
  duplicate(): void {
    const document = this.bench.snapshot();
    if (!document) return;
    const stem = this.name.replace(/(^| )copy( \d+)?$/i, "");
    // A copy with a name would hide an original without one.
    if (!this.name && this.isEdited) this.rename(this.freeName("Drawing"));
    const name = this.freeName(`${stem || this.name || "Drawing"} copy`);
    this.enter(document, new Slot({ edited: true, name }));
  }

  /** `blank` takes its place, if it is on screen. */
  delete(drawing: Drawing, blank: Document): void {
    const latest = this.slot?.latest;
    if (latest?.edited && covers(drawing, latest)) this.open(blank);
    this.library.delete(drawing);
  }

  check(): void {
    const { document } = this.bench;
    const { known, slot } = this;
    if (!document || !slot || (document === known.document && this.work === known.work)) return;
    const before = slot === known.slot ? known.document : null;
    const parts = ["board", "annotations", "stops"] as const;
    const isDrawn =
      !!before &&
      (parts.some((part) => document[part] !== before[part]) ||
        document.options.caption !== before.options.caption);
    if (isDrawn) slot.change({ edited: true });
    const isAttempted = document.options.attempt !== before?.options.attempt;
    if (isDrawn || isAttempted || !before || !this.inAddress) this.save(slot);
  }

  private get slot(): Slot | undefined {
    return this.bench.tag instanceof Slot ? this.bench.tag : undefined;
  }

  private get work(): number | null {
    const summary = this.bench.shown?.summary;
    return summary?.result.done ? summary.extendedWork : (this.known.work ?? null);
  }

  private freeName(stem: string): string {
    const taken = new Set(this.library.drawings.map(({ name }) => name));
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    return name;
  }

  private enter(document: Document, slot: Slot): void {
    this.bench.open(document, slot);
    this.save(slot);
  }

  private show(document: Document, slot: Slot, inAddress: boolean): void {
    this.check();
    this.bench.open(document, slot);
    this.rest(inAddress);
  }

  private rest(inAddress: boolean): void {
    this.known = { document: this.bench.document, slot: this.slot, work: this.work };
    this.inAddress = inAddress;
  }

  private save(slot: Slot): void {
    const document = this.bench.snapshot() ?? this.bench.document;
    if (!document) return;
    this.rest(false);
    this.library.save(slot, textOf(document));
  }
}
