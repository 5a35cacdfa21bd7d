import type { Workbench } from "../../element/workbench";
import { workbenchIn } from "../../element/workbench-in";
import { withOptions } from "../../figure/documents";
import type { Document, Moment } from "../../model";
import type { Draft } from "./draft";

/** The most lasting name of the step that was chosen, or null if none was. */
export function placeOf(bench: Workbench): Moment | null {
  const step = bench.snapshot()?.options.step ?? null;
  return typeof step === "number" ? bench.moment() : step;
}

/** A live figure of a draft. What is drawn in it, and the step chosen, go back into the draft. */
export class Preview {
  readonly element = document.createElement("queens-palace");
  private bench: Workbench | null = null;
  private shown: Document | null = null;
  /** Whether the author has used it since it was last given a document. */
  private isHandled = false;

  constructor(
    private readonly draft: Draft,
    text: string,
    private readonly changed: () => void,
  ) {
    // Or it would take the figure's id, which may be one of this page's.
    this.element.id = "preview";
    this.element.board = text;
    for (const type of ["pointerdown", "keydown", "input"]) {
      this.element.addEventListener(type, () => this.handle(), { capture: true });
    }
  }

  /** To be called once the element is in the page. */
  async start(): Promise<void> {
    this.bench = await workbenchIn(this.element);
    this.show();
    this.bench?.subscribe(() => this.follow());
  }

  /** Shows the draft, at this stop if it is given and happens. */
  show(stop = -1): void {
    const { bench, draft } = this;
    if (!bench || draft.problem) return;
    this.isHandled = false;
    this.shown = draft.document;
    bench.open(draft.document);
    const step = bench.shown?.summary.timeline.stops[stop];
    if (typeof step === "number") bench.goTo(`stop ${stop + 1}`);
  }

  private handle(): void {
    this.isHandled = true;
  }

  private follow(): void {
    const { bench, draft, shown } = this;
    const document = bench?.document;
    if (!document || !this.isHandled || draft.problem || bench.isDrawing || bench.playing) return;
    const { text } = draft;
    if (document.board !== shown?.board) {
      // Trying a puzzle out must not put its solution in the post.
      const { step } = draft.document.options;
      draft.rewrite(withOptions(document, { attempt: shown?.options.attempt, step }));
      this.shown = document;
    }
    draft.moveTo(placeOf(bench));
    if (draft.text !== text) this.changed();
  }
}
