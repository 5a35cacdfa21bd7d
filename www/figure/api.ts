import type { Case, Cell, Layer, Moment, Panel, Result, Settings } from "../model";
import type { Catalogue } from "../words/en";

export type { Case, Catalogue, Layer, Moment, Panel, Result };

/** Each is a fence key, an attribute and a property. A moment may stand for any step's number. */
export interface Options extends Omit<Settings, "step" | "from" | "to"> {
  step: number | null;
  from: number;
  to: number | null;
}

/** Keys of figure text that are no options. Each takes its text, or a list of such texts. */
type Directives = Record<
  "size" | "legend" | "start" | "finish" | "mark" | "arrow" | "moves" | "sight" | "stop",
  string | string[] | Cell | null
>;

export interface FigureEvents {
  change: CustomEvent<{ board: string }>;
  /** `case` and `cell` tell what the step did, and where if that was one cell. */
  step: CustomEvent<{ step: number; case: Case | null; cell: Cell | null }>;
  result: CustomEvent<Result>;
  solved: CustomEvent<{ kind: "route" | "guards"; attempt: Cell[] }>;
}

export interface QueensPalaceElement
  extends HTMLElement,
    Directives,
    Omit<Options, "step" | "from" | "to" | "id" | "lang" | "code"> {
  /** Resolves once the figure, or the message that stands in for it, is shown. */
  readonly ready: Promise<void>;
  /** Reads as board text; takes any format. */
  get board(): string;
  set board(text: string | null);
  readonly result: Result | null;
  /** Reads as a list of lines, each `CASES | text`. */
  get code(): string[];
  set code(lines: string | string[] | null);
  get step(): number;
  set step(moment: Moment | null);
  /** A moment reads as its step. */
  get from(): number;
  set from(moment: Moment | null);
  get to(): number | null;
  set to(moment: Moment | null);
  /** Null until the whole run is known. The last step is one less. */
  readonly stepCount: number | null;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  /** @throws If the moment is none, or never happens. */
  goTo(moment: Moment): void;
  /** Lights cells, given as such or as `mark` takes them, until it is called with null. */
  highlight(cells: Cell | Cell[] | string | null): void;
  addEventListener<Type extends keyof FigureEvents>(
    type: Type,
    listener: (event: FigureEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

/** What `customElements.get("queens-palace")` gives. */
export interface QueensPalaceConstructor {
  new (): QueensPalaceElement;
  /** Adds a language, or replaces some of its sentences. */
  addWords(lang: string, words: Partial<Catalogue>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "queens-palace": QueensPalaceElement;
  }
}
