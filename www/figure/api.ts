import type { Cell, Guard, Piece } from "../types";

export type Panel = "timeline" | "narration" | "queue" | "code" | "counters" | "why";
export type Layer = "distances" | "flags" | "path" | "rooms" | "sight" | "coordinates";

/** Each is a fence key, an attribute and a property. */
export interface Options {
  view: "both" | "route" | "guards";
  algorithm: "fast" | "flags" | "naive" | "states" | "stop-at-visited";
  method: "best" | "backtrack" | "shuffle" | "restart" | "good-seed" | "anneal";
  piece: Piece;
  range: number | null;
  guard: Guard;
  seed: number;
  /** The guard search's budget for each room. */
  work: number | null;
  /** A cell of the room that a guard lesson is about. */
  room: Cell | null;
  practice: "off" | "route" | "guards";
  editable: boolean;
  autoplay: boolean;
  grain: "level" | "ray" | "cell";
  step: number | null;
  from: number;
  to: number | null;
  panels: Panel[];
  layers: Layer[];
  theme: "auto" | "light" | "dark";
  caption: string;
  playground: string;
}

/** The right answers, even while a wrong algorithm is shown. */
export interface Result {
  /** Null without a route, a start or a finish. */
  moves: number | null;
  count: number;
  bound: number;
  /** Whether the guard search has ended. */
  done: boolean;
}

export interface FigureEvents {
  change: CustomEvent<{ board: string }>;
  step: CustomEvent<{ step: number }>;
  result: CustomEvent<Result>;
}

export interface QueensPalaceElement extends HTMLElement, Omit<Options, "step"> {
  /** Resolves once the figure, or the message that stands in for it, is shown. */
  readonly ready: Promise<void>;
  /** Reads as board text; takes any format. */
  board: string;
  readonly result: Result | null;
  step: number;
  /** Null until the whole run is known. The last step is one less. */
  readonly stepCount: number | null;
  readonly playing: boolean;
  play(): void;
  pause(): void;
  addEventListener<Type extends keyof FigureEvents>(
    type: Type,
    listener: (event: FigureEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "queens-palace": QueensPalaceElement;
  }
}
