import { fieldsOf, messageOf } from "../../errors";
import { type OptionChanges, withOptions } from "../../figure/documents";
import type { Document, Message, Moment } from "../../model";
import type { EmbedDraft } from "../storage/card";
import { fenceOf, unfenced, type Wasm } from "./snippets";

/** Such as www.example.org/play, but not index.html. */
const BEGINS_WITH_HOST = /^([\w-]+\.)+(?!html?\b|php\b)[a-z]{2,}(:\d+)?(\/|$)/i;

/** Sets, adds or removes one option's line in a fence, and leaves the others as they were typed. */
function withLine(text: string, name: string, line: string | undefined): string {
  const lines = text.split("\n");
  const at = lines.findIndex((line) => line.trimStart().startsWith(`${name}:`));
  const top = unfenced(text).startsWith("\n") ? 1 : 0;
  lines.splice(at < 0 ? top : at, at < 0 ? 0 : 1, ...(line ? [line] : []));
  return lines.join("\n");
}

/** The figure of the Embed dialog: a fence as it was typed, and the document that it reads as. */
export class Draft {
  text = "";
  /** Of the latest text that could be read. */
  document: Document;
  /** Why the text cannot be read. */
  problem = "";
  faultyLine: number | null = null;
  typos: Message[] = [];
  /** The playground's address as it was typed, and why it is refused. */
  address = { text: "", problem: "" };
  /** Whether the figure is to open at `place`. A guided walk opens at its first stop. */
  keepsPlace: boolean;

  /** `place` is the chosen step. It is remembered while the figure plays by itself. */
  constructor(
    private readonly wasm: Wasm,
    document: Document,
    private place: Moment | null,
  ) {
    this.document = document;
    this.keepsPlace = !document.stops.length;
    this.rewrite(withOptions(document, { step: this.opening }));
  }

  /** All that the author has typed and chosen. */
  get state(): Omit<EmbedDraft, "source"> {
    const { text, address, place, keepsPlace } = this;
    return { text, address: address.text, place, keepsPlace };
  }

  /** Goes on from an earlier state. */
  resume({ text, address, place, keepsPlace }: EmbedDraft): void {
    this.read(text);
    if (address !== this.address.text && !this.problem) this.setAddress(address);
    [this.place, this.keepsPlace] = [place, keepsPlace];
  }

  type(text: string): void {
    const before = this.document.options.step;
    this.read(text);
    const { step } = this.document.options;
    if (step === before) return;
    this.place = step ?? null;
    this.keepsPlace ||= step !== undefined;
  }

  rewrite(document: Document): void {
    this.read(fenceOf(this.wasm.figureText(document)));
  }

  set(changes: OptionChanges): void {
    const wanted = withOptions(this.document, changes);
    const written = this.wasm.figureText(wanted).split("\n");
    const lineOf = (name: string): string | undefined =>
      written.find((line) => line.startsWith(`${name}:`));
    const patch = (text: string, name: string): string => withLine(text, name, lineOf(name));
    this.read(fenceOf(unfenced(Object.keys(changes).reduce(patch, this.text))));
    // The text may be a link, or spell the option in some other way.
    if (this.problem || this.spelled(this.document) !== this.spelled(wanted)) this.rewrite(wanted);
  }

  setAddress(text: string): void {
    let problem = "";
    try {
      const address = BEGINS_WITH_HOST.test(text) ? `https://${text}` : text;
      const { playground } = this.wasm.withLine(this.document, "playground", address).options;
      this.set({ playground: playground || null });
    } catch (error) {
      problem = messageOf(error);
      this.set({ playground: null });
    }
    this.address = { text, problem };
  }

  /** A figure that plays begins at the beginning. */
  setAutoplay(on: boolean): void {
    this.set({ autoplay: on || null, step: !on && this.keepsPlace ? this.place : null });
  }

  setKeepsPlace(on: boolean): void {
    this.keepsPlace = on;
    this.set({ step: this.opening });
  }

  moveTo(place: Moment | null): void {
    if (place === this.place) return;
    this.place = place;
    if (!this.document.options.autoplay) this.set({ step: this.opening });
  }

  private get opening(): Moment | null {
    return this.keepsPlace && !this.document.options.autoplay ? this.place : null;
  }

  /** Option lines in any order say the same. */
  private spelled(document: Document): string {
    const options = Object.fromEntries(Object.entries(document.options).sort());
    return this.wasm.figureText({ ...document, options });
  }

  private read(text: string): void {
    this.text = text;
    try {
      const before = this.document.options.playground;
      ({ document: this.document, typos: this.typos } = this.wasm.readDocument(unfenced(text)));
      const { playground = "" } = this.document.options;
      if (playground !== (before ?? "") || !this.address.text)
        this.address = { text: playground, problem: "" };
      this.problem = "";
    } catch (error) {
      this.problem = messageOf(error);
      this.faultyLine = fieldsOf(error).line ?? null;
    }
  }
}
