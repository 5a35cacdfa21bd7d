// The scene of a program's activity: its recorded run, in the place of our own search.

import { type OptionChanges, withOptions } from "../../figure/documents";
import type { SceneOf } from "../../figure/solver";
import { RunScene } from "../../generated/playground/bindings.js";
import type { Board, CellWindow, Document, Frame, Moment, Place, Response } from "../../model";

export interface Recording {
  board: Board;
  /** They follow from the program, and so are no edit of the document. */
  rules: OptionChanges;
  changes: Int32Array;
  steps: number;
  /** The program brings the board, so it cannot be drawn on. */
  isOwnBoard?: boolean;
  tell(step: number): string;
}

class Replayed extends RunScene {
  constructor(
    document: Document,
    private readonly recording: Recording,
  ) {
    super(
      withOptions(document, recording.rules),
      recording.board,
      recording.changes,
      recording.steps,
    );
  }

  override update(document: Document): void {
    super.update(withOptions(document, this.recording.rules));
  }

  override frame(place: Place, window?: CellWindow | null): Frame {
    const frame = super.frame(place, window);
    // An id that no catalogue has is its own pattern.
    return {
      ...frame,
      narration: [{ id: "{text}", args: { text: this.recording.tell(frame.step) } }],
    };
  }

  momentAt = (step: number): Moment => step;
  // The run is whole, and there is nothing to search for or to pick.
  advance = (): boolean => true;
  search = (): void => {};
  respond = (): Response => ({ is: "nothing" });
}

/** Without a recording, the board is bare. */
export const runScene =
  (recording?: Recording): SceneOf =>
  (document) =>
    new Replayed(
      document,
      recording ?? {
        board: document.board,
        rules: {},
        changes: new Int32Array(),
        steps: 0,
        tell: () => "Press Run to watch your program on this board.",
      },
    );
