import { contains } from "../../cells";
import { fieldsOf } from "../../errors";
import type { Gesture } from "../../figure/tools";
import { figureText, readDocument } from "../../figure/wasm";
import type { Annotation, AnnotationKind, Cell, Colour, Document } from "../../model";
import { describeAnnotations } from "../../words/describe";
import type { App } from "../app/app";
import { arrangeStops } from "../wasm";
import {
  type Address,
  addressFor,
  annotationAt,
  type Owner,
  pickAt,
  spanned,
  withAnnotation,
} from "./annotations";

export type Mode = AnnotationKind | "label" | "remove";

interface Outcome {
  document: Document;
  /** What was drawn or picked. */
  chosen?: Address;
}

/** What the Annotate tool is set to, and its edits. Each is one step of undo. */
export class Annotator {
  mode: Mode = "mark";
  colour: Colour = "blue";
  /** Whether what is drawn at a stop is for the whole figure all the same. */
  isForEveryStep = false;
  /** What a screen reader is to say. */
  status = "";
  private latest: (Address & { annotation: Annotation }) | null = null;

  constructor(private readonly app: App) {}

  /** The annotation that the label field is about: the latest drawn or picked, while it shows. */
  get chosen(): Annotation | null {
    const { latest, stop } = this;
    const shows =
      latest &&
      (latest.owner === null || latest.owner === stop) &&
      annotationAt(this.document, latest) === latest.annotation;
    return shows ? latest.annotation : null;
  }

  get stop(): Owner {
    return this.app.shown.place.stop ?? null;
  }

  get document(): Document {
    return this.app.bench.document ?? this.app.shown.document;
  }

  /** The step of each stop, or null where it never happens. */
  get steps(): (number | null)[] {
    return this.app.shown.summary.timeline.stops;
  }

  /** What a gesture leads to, at the stop where it began. */
  outcome(document: Document, stop: Owner, { trail, erases }: Gesture): Outcome {
    const mode = erases ? "remove" : this.mode;
    const ends: [Cell, Cell] = [trail[0], trail[trail.length - 1]];
    if (!contains(document.board, ends[0])) return { document };
    if (mode === "remove" || mode === "label") {
      const picked = pickAt(document, stop, ends[0]);
      if (mode === "remove")
        return { document: picked ? withAnnotation(document, picked, null) : document };
      if (picked) return { document, chosen: picked };
    }
    const drawn = spanned(document.board, mode === "label" ? "mark" : mode, this.colour, ends);
    if (!drawn) return { document };
    const chosen = addressFor(document, this.isForEveryStep ? null : stop, drawn);
    const twin = annotationAt(document, chosen);
    if (twin?.colour === drawn.colour) return { document, chosen };
    const label = twin?.label ?? "";
    return { document: withAnnotation(document, chosen, { ...drawn, label }), chosen };
  }

  finish(stop: Owner, gesture: Gesture): void {
    const before = this.document;
    const { document, chosen } = this.outcome(before, stop, gesture);
    if (document !== before && !this.commit(document)) return;
    this.choose(chosen);
    if (!chosen && document !== before) this.status = "Removed.";
  }

  relabel(label: string): void {
    const { chosen, latest } = this;
    if (!chosen || !latest || label === chosen.label) return;
    if (
      this.commit(
        withAnnotation(this.document, latest, { ...chosen, label }),
        `label ${latest.owner} ${latest.index}`,
      )
    )
      this.choose(latest);
  }

  /** Tells whether there was room for one more. */
  addStop(): boolean {
    const { bench } = this.app;
    bench.play(false);
    const { document, steps } = this;
    // It goes before the first stop that comes later.
    const later = steps.findIndex((step) => step !== null && step > this.app.shown.place.step);
    const index = later < 0 ? steps.length : later;
    const order = [...steps.keys()];
    order.splice(index, 0, steps.length);
    const stop = { moment: bench.moment(), words: "", annotations: [], line: null };
    if (!this.arrange(order, { ...document, stops: [...document.stops, stop] })) return false;
    this.isForEveryStep = false;
    this.visit(index);
    return true;
  }

  reword(index: number, words: string): void {
    const { document } = this;
    if (words === document.stops[index]?.words) return;
    const stops = document.stops.map((stop, at) => (at === index ? { ...stop, words } : stop));
    this.commit({ ...document, stops }, `stop ${index}`);
  }

  removeStop(index: number): void {
    this.arrange([...this.steps.keys()].filter((at) => at !== index));
    this.status = `Stop ${index + 1} is removed.`;
  }

  /** Those that never happen come last. */
  orderStops(): void {
    const stepOf = (stop: number): number => this.steps[stop] ?? Number.MAX_SAFE_INTEGER;
    this.arrange([...this.steps.keys()].sort((a, b) => stepOf(a) - stepOf(b)));
  }

  visit(index: number): void {
    if (typeof this.steps[index] === "number") this.app.bench.goTo(`stop ${index + 1}`);
  }

  /** The figure follows a stop by its number, which is about to mean another. */
  private arrange(order: number[], document = this.document): boolean {
    const { bench, shown } = this.app;
    if (!this.commit({ ...arrangeStops(document, order), board: document.board })) return false;
    bench.goTo(shown.place.step);
    return true;
  }

  private choose(address: Address | undefined): void {
    const annotation = address && annotationAt(this.document, address);
    this.latest = address && annotation ? { ...address, annotation } : null;
    this.status = describeAnnotations(annotation ? [annotation] : [], this.app.shown.say);
  }

  /** The reader of figure text has the limits, and what it refuses could not be opened again. */
  private commit(document: Document, field?: string): boolean {
    try {
      readDocument(figureText(document));
    } catch (error) {
      this.app.tell(`The figure stays as it was: ${fieldsOf(error).reason}.`, true);
      return false;
    }
    this.app.bench.edit(() => document, field);
    return true;
  }
}
