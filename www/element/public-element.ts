import { togglePlay } from "../figure/actions";
import { documentOf, type OptionName } from "../figure/documents";
import { keyNames } from "../figure/source";
import { boardText, withLine } from "../figure/wasm";
import { defaults } from "../generated/schema";
import type { Cell, Moment, Result } from "../model";
import { addWords, type Catalogue } from "../words";
import { FigureElement, liveElements } from "./element";

/** Until the wasm has read an attribute, its text is taken to be of the default's type. */
function roughly(name: string, value: unknown): unknown {
  const usual = defaults[name as OptionName];
  if (typeof value !== "string" || typeof usual === "string") return value ?? usual;
  if (typeof usual === "boolean") return !/^(false|no|off)$/i.test(value);
  if (name === "code") return value.split("\n");
  const items = (value.match(/[\w.-]+/g) ?? []).map((item) =>
    /^\d/.test(item) ? Number(item) : item,
  );
  return Array.isArray(usual) || name === "room" ? items : Number(value);
}

/**
 * `<queens-palace>`: the properties and methods of `QueensPalaceElement`.
 *
 * A script may read a property right after it has set several, as it may an element's width after
 * its styles. So each read has the figure apply what is pending, which fires no event.
 */
export abstract class PublicElement extends FigureElement {
  static {
    for (const name of keyNames.filter((name) => name !== "step")) {
      Object.defineProperty(PublicElement.prototype, name, {
        get(this: PublicElement): unknown {
          return structuredClone(this.read(name));
        },
        set(this: PublicElement, value: unknown): void {
          this.figure.override(name, value);
        },
      });
    }
  }

  static addWords(lang: string, words: Partial<Catalogue>): void {
    addWords(lang, words);
    for (const element of liveElements) element.redraw();
  }

  override connectedCallback(): void {
    // What a script set before this element was defined would hide our accessors.
    for (const name of ["board", ...keyNames].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
  }

  override addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void {
    if (args[0] === "result") this.figure.wantResult();
    super.addEventListener(...args);
  }

  get board(): string {
    const { source } = this.figure;
    const board = (this.figure.update()?.document ?? source.own)?.board;
    return board && !source.isUnread ? boardText(board) : source.text;
  }

  set board(text: string | null) {
    this.setBoard(text === null || text === undefined ? this.getAttribute("board") : String(text));
  }

  get result(): Result | null {
    this.figure.wantResult();
    const result = this.figure.update()?.summary.result;
    return result ? { ...result } : null;
  }

  get step(): number {
    return this.figure.update()?.place.step ?? (Number(this.read("step")) || 0);
  }

  set step(moment: Moment | null) {
    const { figure } = this;
    const isNamed = typeof moment === "string" && Number.isNaN(Number(moment));
    if (moment === null || moment === undefined) figure.override("step", null);
    else if (isNamed) figure.override("step", moment);
    else this.goTo(Math.min(Math.max(0, Math.floor(Number(moment))) || 0, Number.MAX_SAFE_INTEGER));
  }

  get stepCount(): number | null {
    const timeline = this.figure.update()?.summary.timeline;
    return timeline?.complete ? timeline.end + 1 : null;
  }

  get playing(): boolean {
    return (!!this.figure.update() || !this.figure.host.alive) && this.figure.player.playing;
  }

  play(): void {
    this.whenShown(() => togglePlay(this.figure, true));
  }

  pause(): void {
    this.whenShown(() => togglePlay(this.figure, false));
  }

  goTo(moment: Moment): void {
    this.figure.goTo(moment);
    this.figure.report();
  }

  highlight(cells: Cell | Cell[] | string | null): void {
    this.whenShown(() => {
      const { attention, camera } = this.figure;
      const [board, text] = [this.figure.update()?.document.board, String(cells ?? "")];
      const marked = board && withLine(documentOf(board), "mark", text);
      attention.highlight = marked?.annotations[0]?.blocks ?? [];
      if (attention.highlight[0] && !camera.isFitted) camera.reveal(attention.highlight[0][0], 1);
      this.redraw();
    });
  }

  private whenShown(action: () => void): void {
    if (this.figure.host.alive) action();
    else this.ready.then(action);
  }

  private read(name: string): unknown {
    const { source, host } = this.figure;
    if (!(name in defaults)) return source.overrideOf(name) ?? null;
    const shown = this.figure.update();
    if (!shown) return roughly(name, source.overrideOf(name));
    const { timeline, attempt } = shown.summary;
    const value = shown.settings[name as OptionName];
    if (name === "from" && typeof value === "string") return timeline.first;
    if (name === "to" && typeof value === "string") return timeline.last;
    if (name === "editable") return value || host.workspace;
    return name === "attempt" ? attempt : value;
  }
}
