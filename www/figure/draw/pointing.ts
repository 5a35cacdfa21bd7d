// What follows the pointer or the cursor. It is never part of an export.

import { includesCell, terrainAt, toCells, WALL } from "../../cells";
import type { Cell } from "../../types";
import { clamp } from "../camera";
import { isShape } from "../edit/editor";
import type { Figure } from "../figure";
import type { Room } from "../scene-types";
import { counted, standing } from "../words/phrases";
import { drawLabel, drawSight, labelBox, visibleGuards } from "./guards";
import type { Picture } from "./picture";
import { drawPath } from "./route";
import { polyline, square } from "./surface";

/** Of a longer path to the pointer, only the end is drawn. */
const LONGEST_HOVER_PATH = 1500;

export function drawPointing(picture: Picture, figure: Figure): void {
  const { focus, editor, cursorShown } = figure;
  const { stroke } = editor;
  if (stroke && isShape(stroke.tool)) {
    const [[top, left], [bottom, right]] = [stroke.anchor, stroke.last];
    const size = `${Math.abs(bottom - top) + 1} × ${Math.abs(right - left) + 1}`;
    const corners: Cell[] = [
      stroke.anchor,
      [top, right],
      stroke.last,
      [bottom, left],
      stroke.anchor,
    ];
    const guide = stroke.tool === "room" ? corners : [stroke.anchor, stroke.last];
    const paint = { stroke: picture.palette.frontier, width: 1.5, dash: [4, 5] };
    picture.surface.shape(polyline(...guide.map(picture.at)), paint);
    label(picture, stroke.last, size);
  }
  if (!focus || (stroke && !cursorShown)) return;
  const text = stroke ? "" : inspect(picture, figure, focus);
  const { surface, view, palette, at } = picture;
  const outline = square(at(focus), Math.max(view.cell, 8), Math.min(4, view.cell / 8));
  surface.shape(outline, { stroke: palette.background, width: cursorShown ? 6 : 3.5 });
  surface.shape(outline, { stroke: palette.accent, width: cursorShown ? 3 : 1.5 });
  if (text) label(picture, focus, text);
}

/** Draws what a guard sees, or the route to a cell, and returns the words for it. */
function inspect(picture: Picture, { practice }: Figure, cell: Cell): string {
  const { solution, board, options } = picture;
  if (terrainAt(board, cell) === WALL) return "";
  const guards =
    practice?.guards ??
    (options.view === "route" ? [] : [...visibleGuards(picture), ...board.pins]);
  const guarded = includesCell(guards, cell);
  if (guarded) drawSight(picture, cell);
  if (practice) return "";

  if (guarded || options.view === "guards") {
    const room: Room | null = solution.use((scene) => scene.room(cell));
    return room ? `${counted(room.count, "guard")}, ${standing(room)}` : "";
  }
  const path: Uint32Array = solution.ofFrame("pathTo", [cell], (scene) => scene.pathTo(cell));
  if (!path.length) return board.start ? "no route" : "";
  drawPath(picture, toCells(path.subarray(-2 * LONGEST_HOVER_PATH)), true);
  return path.length > 2 ? counted(path.length / 2 - 1, "move") : "start";
}

function label(picture: Picture, cell: Cell, text: string): void {
  const { view, at } = picture;
  const [x, y] = at(cell);
  const [half, lift] = [labelBox(text, [0, 0])[2] / 2 + 1, Math.max(view.cell / 2, 6) + 13];
  const top = clamp(y - lift < 10 ? y + lift : y - lift, 10, view.height - 10);
  drawLabel(picture, text, [clamp(x, half, view.width - half), top], true);
}
