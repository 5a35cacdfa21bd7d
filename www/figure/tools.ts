import { defaults } from "../generated/schema";
import type { Brush, Cell, Document, Settings } from "../model";

export type OwnTool = Brush | "pan";
/** "page" is the `PageTool`. */
export type Tool = OwnTool | "page";

export interface Gesture {
  /** The cells that the pointer has been on, which may be outside the board. */
  trail: Cell[];
  /** It is made with the right button. */
  erases: boolean;
}

/** A tool that the page brings. The figure gives it a button, a key and gestures. */
export interface PageTool {
  name: string;
  tip: string;
  key: string;
  /** A path in a square of 24. */
  icon: string;
  /** Whether a gesture has two ends, and so takes two presses of Enter. */
  readonly spans: boolean;
  begin(): void;
  /** The document to show while a gesture is under way. */
  sketch(document: Document, gesture: Gesture): Document;
  finish(gesture: Gesture): void;
}

/** Each tool's key, in the order of the toolbar. */
export const toolKeys: Record<OwnTool, string> = {
  wall: "W",
  line: "L",
  room: "R",
  door: "D",
  erase: "E",
  start: "S",
  finish: "F",
  guard: "G",
  pan: "H",
};

/** A shape is spanned between two cells, and follows the pointer until it is let go. */
export const isShape = (tool: Tool): boolean => tool === "line" || tool === "room";

/** The tools that bear on what a view shows. An author's own choice of them comes without Pan. */
export function toolsOf({ view, tools }: Pick<Settings, "view" | "tools">): OwnTool[] {
  const hidden: Tool[] =
    view === "route" ? ["guard"] : view === "guards" ? ["start", "finish"] : [];
  const offered: Tool[] = tools.length < defaults.tools.length ? tools : [...tools, "pan"];
  return (Object.keys(toolKeys) as OwnTool[]).filter(
    (tool) => offered.includes(tool) && !hidden.includes(tool),
  );
}
