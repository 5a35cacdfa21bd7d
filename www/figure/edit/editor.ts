import { contains, DOOR, FLOOR, sameCell, terrainAt, WALL } from "../../cells";
import type { Board, Cell } from "../../types";
import { clamp } from "../camera";
import type { Figure } from "../figure";
import { History, type Snapshot } from "./history";
import * as strokes from "./strokes";

export type Tool = "wall" | "line" | "room" | "door" | "erase" | strokes.Marker | "pan";

/** Each tool's shortcut and tooltip. */
export const tools: Record<Tool, [key: string, tip: string]> = {
  wall: ["W", "Draw walls"],
  line: ["L", "Drag a straight wall"],
  room: ["R", "Drag a room"],
  door: ["D", "Put doors in walls"],
  erase: ["E", "Erase"],
  start: ["S", "Place the start"],
  finish: ["F", "Place the finish"],
  guard: ["G", "Pin or unpin a guard"],
  pan: ["H", "Move the view"],
};

/** A shape is spanned between two cells, and follows the pointer until it is let go. */
export const isShape = (tool: Tool): boolean => tool === "line" || tool === "room";

interface Stroke {
  tool: Tool;
  before: Board;
  /** The step to go back to if the stroke comes to nothing. */
  step: number;
  anchor: Cell;
  /** The latest cell at which the tool could act. */
  last: Cell;
  /** A marker that was picked up slides over floor, and leaves walls alone. */
  grabbed: boolean;
}

/** Turns gestures into boards, one undoable stroke at a time. */
export class Editor {
  tool: Tool = "wall";
  stroke: Stroke | null = null;
  history = new History();

  constructor(private readonly figure: Figure) {}

  /** The tools that bear on what the figure shows. */
  get offered(): Tool[] {
    const { view } = this.figure.options;
    const hidden = { both: [], route: ["guard"], guards: ["start", "finish"] }[view];
    return (Object.keys(tools) as Tool[]).filter((tool) => !(hidden as Tool[]).includes(tool));
  }

  pick(tool: Tool): void {
    this.end();
    this.tool = tool;
    this.figure.engaged = true;
    this.figure.announce(`${tools[tool][1]}.`);
  }

  begin(cell: Cell, tool: Tool = this.tool): void {
    const before = this.figure.source.board;
    if (!before || tool === "pan") return;
    const grabbed = strokes.markerAt(before, cell) === tool;
    const { followsEnd, step } = this.figure.player;
    this.stroke = {
      tool,
      before,
      step: followsEnd ? Infinity : step,
      anchor: cell,
      last: cell,
      grabbed,
    };
    this.figure.show(strokes.copyBoard(before));
    this.extend(cell);
  }

  extend(cell: Cell): void {
    const [{ stroke }, { board }] = [this, this.figure.source];
    if (!stroke || !board) return;
    const { tool, before, anchor, last, grabbed } = stroke;
    const inside = ([row, col]: Cell): Cell => [
      clamp(row, 0, board.rows - 1),
      clamp(col, 0, board.cols - 1),
    ];
    // Shapes and markers follow the pointer, so they are drawn afresh on the board as it was.
    const afresh = (): Board => Object.assign(board, strokes.copyBoard(before));
    if (tool === "wall" || tool === "door") {
      strokes.paint(board, strokes.line(last, cell), tool === "wall" ? WALL : DOOR);
    } else if (tool === "erase") {
      strokes.erase(board, strokes.line(last, cell));
    } else if (tool === "line") {
      strokes.paint(afresh(), strokes.line(anchor, cell), WALL);
    } else if (tool === "room") {
      afresh();
      if (!sameCell(anchor, cell)) strokes.room(board, inside(anchor), inside(cell));
    } else if (tool !== "pan") {
      const occupant = strokes.markerAt(before, cell);
      const taken = occupant && !(grabbed && sameCell(cell, anchor));
      if (taken || !contains(board, cell) || (grabbed && terrainAt(board, cell) !== FLOOR)) return;
      afresh();
      if (!occupant) {
        if (grabbed) strokes.erase(board, [anchor]);
        strokes.place(board, tool, cell);
      }
    }
    stroke.last = cell;
    this.figure.show(board);
  }

  end(): void {
    const [{ stroke }, { board }] = [this, this.figure.source];
    if (!stroke || !board) return;
    const { tool, grabbed, anchor, last, before } = stroke;
    if (tool === "guard" && grabbed && sameCell(anchor, last)) strokes.erase(board, [anchor]);
    if (strokes.sameBoard(before, board)) {
      this.cancel();
      return;
    }
    this.stroke = null;
    this.figure.show(board);
    this.finish({ board: before });
  }

  cancel(): void {
    const { stroke } = this;
    if (!stroke) return;
    this.stroke = null;
    this.figure.show(stroke.before);
    this.figure.player.seek(stroke.step);
  }

  /** A script has put another board in, to which earlier strokes do not belong. */
  forget(): void {
    this.stroke = null;
    this.history = new History();
  }

  /** Replaces the board, and the options if given, as one edit. */
  replace(next: Snapshot): void {
    this.end();
    const present = this.present();
    this.figure.restore(next);
    if (present) this.finish(next.options ? present : { board: present.board });
  }

  undo(back: boolean): void {
    this.end();
    const present = this.present();
    const target = present && this.history.travel(back, present);
    if (!target) return;
    this.figure.restore(target);
    this.figure.edited(back ? "Undone." : "Redone.");
  }

  private present(): Required<Snapshot> | null {
    this.figure.settle();
    const { board } = this.figure.source;
    return board && { board, options: this.figure.optionTexts };
  }

  private finish(before: Snapshot): void {
    this.history.record(before);
    this.figure.edited("Changed.");
  }
}
