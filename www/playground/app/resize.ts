import { sameBoard } from "../../cells";
import { withOptions } from "../../figure/documents";
import { resize } from "../wasm";
import type { App } from "./app";

/** Resizes the board, which ends whatever was about its old rooms. What is cut off stays on a card. */
export function resizeBoard(app: App, rows: number, cols: number): void {
  const { board: before, annotations, stops } = app.shown.document;
  if (rows === before.rows && cols === before.cols) return;
  const board = resize(before, rows, cols);
  const mayLoseMarks =
    (rows < before.rows || cols < before.cols) && annotations.length + stops.length > 0;
  const isCut = mayLoseMarks || !sameBoard(resize(board, before.rows, before.cols), before);
  const { isKept, card } = app.activity;
  const copy = isCut && isKept && `${card.name || "Drawing"} at ${before.rows}×${before.cols}`;
  if (copy) app.activities.putAside(copy);
  app.bench.edit((document) => withOptions({ ...document, board }, { room: null }));
  const lost = (["start", "finish"] as const).filter((marker) => before[marker] && !board[marker]);
  const sentences = [
    lost.length && `The ${lost.join(" and the ")} ${lost.length > 1 ? "were" : "was"} cut off.`,
    copy && `The whole board is kept as “${copy}”.`,
  ].filter(Boolean);
  if (sentences.length) app.tell(sentences.join(" "), lost.length > 0);
}
