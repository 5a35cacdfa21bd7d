import { sameBoard } from "../cells";
import type { Brush, Cell, Document, Drawn, Message } from "../model";
import type { MessageId } from "../words";
import { editBetween, History, type Snapshot } from "./history";
import { type Gesture, isShape, type PageTool, type Tool } from "./tools";
import { stroke as applyStroke } from "./wasm";

/** Where an edit leads. Without a step, the figure keeps its moment. */
export type Outcome = { document: Document; step?: number };

/** What an editor asks of the figure that it edits. */
export interface EditorHost {
  present(): Snapshot | null;
  /** The state that a stroke leads to. */
  drawn(document: Document): Outcome;
  /** The stroke under way has changed. The figure is to be at this step, or else keep its moment. */
  sketched(step?: number): void;
  show(state: Outcome, news: MessageId, afterword?: Afterword): void;
}

/** What the narration says of a stroke that has ended. */
export interface Afterword {
  remark: Message | null;
  /** It tells of the room there. */
  drawn: Cell;
}

interface Stroke extends Gesture {
  brush: Brush | "page";
  before: Snapshot;
}

/** Turns gestures into documents, one undoable edit at a time. */
export class Editor {
  tool: Tool = "wall";
  pageTool: PageTool | null = null;
  stroke: Stroke | null = null;
  history = new History();

  constructor(private readonly host: EditorHost) {}

  /** Whether the tool's gesture lasts from one press of Enter to the next. */
  get spans(): boolean {
    return this.tool === "page" ? !!this.pageTool?.spans : isShape(this.tool);
  }

  /** Where the stroke under way is: in the middle of a room, or at the pointer. */
  get spot(): Cell | undefined {
    const { brush, trail = [] } = this.stroke ?? {};
    const [first, last] = [trail[brush === "room" ? 0 : trail.length - 1], trail[trail.length - 1]];
    return last?.map((place, axis) => Math.max(0, (place + first[axis]) >> 1)) as Cell | undefined;
  }

  /** Puts down a tool that is not on offer. */
  suit(tools: Tool[]): void {
    if (this.tool !== "page" && !tools.includes(this.tool)) this.tool = tools[0] ?? "pan";
  }

  begin(cell: Cell, tool: Tool = this.tool): void {
    const brush = this.tool === "page" ? "page" : tool;
    if (brush === "page") this.pageTool?.begin();
    const before = this.host.present();
    if (!before || brush === "pan") return;
    this.stroke = { brush, before, trail: [], erases: tool === "erase" };
    this.extend(cell);
  }

  extend(cell: Cell): void {
    const { stroke } = this;
    if (!stroke) return;
    stroke.trail.push(cell);
    this.host.sketched(stroke.brush === "page" ? stroke.before.step : undefined);
  }

  /** The document as the stroke under way leaves it. */
  sketch(document: Document): Document {
    const { stroke } = this;
    if (!stroke) return document;
    if (stroke.brush === "page") return this.pageTool?.sketch(document, stroke) ?? document;
    return { ...document, board: apply(stroke.brush, stroke, false).board };
  }

  end(): void {
    const { stroke } = this;
    if (!stroke) return;
    const { brush, before } = stroke;
    if (brush === "page") {
      this.cancel();
      this.pageTool?.finish(stroke);
      return;
    }
    const { board, remark } = apply(brush, stroke, true);
    if (sameBoard(before.document.board, board)) {
      this.cancel();
      return;
    }
    const drawn = this.spot;
    this.stroke = null;
    this.commit(before, this.host.drawn({ ...before.document, board }), drawn && { remark, drawn });
  }

  cancel(): void {
    const step = this.stroke?.before.step;
    this.stroke = null;
    if (step !== undefined) this.host.sketched(step);
  }

  /** Goes from one state to another, as one edit. */
  commit(before: Snapshot, after: Outcome, afterword?: Afterword, field?: string): void {
    this.history.record(editBetween(before, after.document), field);
    this.host.show(after, "edit.changed", afterword);
  }

  undo(): void {
    this.travel("undo", "edit.undone");
  }

  redo(): void {
    this.travel("redo", "edit.redone");
  }

  private travel(direction: "undo" | "redo", news: MessageId): void {
    this.end();
    const present = this.host.present();
    const target = present && this.history.travel(direction, present);
    if (target) this.host.show(target, news);
  }
}

function apply(brush: Brush, { before, trail }: Stroke, lifted: boolean): Drawn {
  return applyStroke(before.document.board, brush, trail.flat(), lifted);
}
