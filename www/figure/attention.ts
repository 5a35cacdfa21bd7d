import { contains, sameCell } from "../cells";
import type { Block, Board, Cell } from "../model";

/** Where the reader's pointer, cursor and eyes are. */
export class Attention {
  /** The reader has chosen to edit. */
  engaged = false;
  /** The cell that the pointer or the keyboard's cursor is on. */
  focus: Cell | null = null;
  cursor: Cell = [0, 0];
  byKeyboard = false;
  /** The cells that the prose points at. */
  highlight: Block[] = [];
  /** The cell of the entry or the node that is pointed at in a panel. */
  entry: Cell | null = null;
  /** How the reader's latest press of Copy went. */
  copy: "copy" | "copied" | "copy-refused" = "copy";
  /** What a screen reader is to say. */
  announcement = "";

  constructor(private readonly changed: () => void) {}

  point(cell: Cell | null, byKeyboard: boolean): void {
    const same = cell ? sameCell(cell, this.focus) : !this.focus;
    if (same && byKeyboard === this.byKeyboard) return;
    [this.focus, this.byKeyboard, this.entry] = [cell, byKeyboard, null];
    this.changed();
  }

  pointAtEntry(cell: Cell | null): void {
    this.entry = cell;
    this.changed();
  }

  announce(text: string): void {
    this.announcement = text;
    this.changed();
  }

  keepOn(board: Board): void {
    if (!contains(board, this.cursor)) this.cursor = [0, 0];
    if (this.focus && !contains(board, this.focus)) this.focus = null;
  }
}
