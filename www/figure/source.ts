import { repeatedKeys, shapingKeys } from "../generated/schema";
import type { Attributes, Document, Message } from "../model";
import { optionNames } from "./documents";
import { readDocument, withAttributes } from "./wasm";

/** The attributes and properties. Every element has `id` and `lang`, which mean the same. */
export const keyNames: string[] = [
  ...optionNames.filter((name) => name !== "id" && name !== "lang"),
  ...shapingKeys,
  ...repeatedKeys,
];

/** A property's value as an attribute's. A list of texts has one for each line. */
const textOf = (value: unknown): string =>
  Array.isArray(value) && typeof value[0] === "string" ? value.join("\n") : String(value);

/** What a figure was given. Attributes and properties override what its text says. */
export class Source {
  /** The latest text, which stands in for the figure while there is no document. */
  text = "";
  /** Whether `update` has yet to read `text`. */
  isUnread = false;
  /** The document of the text, with the reader's edits. */
  own: Document | null = null;
  /** The document that the playground opened, before any change. */
  opened: Document | null = null;
  /** `own` with the overrides, as of the last `update`. */
  document: Document | null = null;
  /** Whether the reader has changed the board that the author wrote of. */
  edited = false;
  typos: Message[] = [];
  private readonly overrides = new Map<string, unknown>();
  private isChanged = false;
  private textError: unknown;
  private overrideError: unknown;

  /** Why the text was refused, or an override left out. */
  get error(): unknown {
    return this.textError ?? this.overrideError;
  }

  /** A text that comes with a `problem` is refused unread. */
  setText(text: string, problem = ""): void {
    this.text = text;
    this.isUnread = !problem;
    if (problem) this.textError = new Error(problem);
  }

  set(document: Document): void {
    [this.own, this.textError, this.isChanged] = [document, undefined, true];
  }

  overrideOf(name: string): unknown {
    return this.overrides.get(name);
  }

  /** With null, it is again as the text has it. */
  override(name: string, value: unknown): void {
    if (value === null || value === undefined) this.overrides.delete(name);
    else this.overrides.set(name, value);
    this.isUnread ||= shapingKeys.some((key) => key === name);
    this.isChanged = true;
  }

  /** Applies the changes so far, and tells whether a text has brought a new document. */
  update(): boolean {
    const attributes: Attributes = [...this.overrides].map(([key, value]) => [key, textOf(value)]);
    const isNew = this.isUnread && this.read(attributes);
    if (this.own && this.isChanged) this.apply(this.own, attributes);
    return isNew;
  }

  /** A bad text changes nothing. */
  private read(attributes: Attributes): boolean {
    this.isUnread = false;
    try {
      const { document, typos } = readDocument(this.text, attributes, this.own);
      this.set(document);
      [this.typos, this.edited] = [typos, false];
      return true;
    } catch (error) {
      this.textError = error;
      return false;
    }
  }

  private apply(own: Document, attributes: Attributes): void {
    const { document, problem } = withAttributes(own, attributes);
    this.document = { ...document, board: own.board };
    this.overrideError = problem ? new Error(problem) : undefined;
    this.isChanged = false;
  }
}
