import type { Practice } from "../practice";
import { drawClashes, drawCross, drawPieces } from "./guards";
import type { Picture } from "./picture";
import { drawMarkers, drawPath } from "./route";
import { circle, square } from "./surface";

/** A student's own moves or guards. */
export function drawAttempt(picture: Picture, practice: Practice, clashes: Uint32Array): void {
  const { surface, view, palette, board, at } = picture;
  if (practice.hint) {
    const box = square(at(practice.hint), Math.max(view.cell, 10) - 2, view.cell * 0.15);
    surface.shape(box, { fill: palette.frontier, stroke: palette.ink, width: 1.5 });
  }
  if (practice.kind === "guards") {
    drawClashes(picture, clashes);
    drawPieces(picture, practice.guards);
  } else {
    const dots = practice.landings.map((cell) => circle(at(cell), Math.max(1, view.cell * 0.12)));
    surface.shape(dots.join(""), { fill: palette.accent, alpha: 0.7 });
    if (board.start) drawPath(picture, [board.start, ...practice.cells]);
    drawMarkers(picture, [], practice.position);
  }
  if (practice.refused) drawCross(picture, practice.refused);
}
