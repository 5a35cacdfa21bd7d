// What follows the pointer, the cursor and the prose. It is never part of an export.

import type { Block, Cell, Inspection, Response } from "../model";
import { blockBox } from "./annotations";
import { drawCross } from "./guards";
import { drawLabel, keptInView, labelType } from "./labels";
import type { Picture } from "./picture-types";
import { drawPath } from "./route";
import { drawSight } from "./sight";
import { polyline, rectangle, square } from "./surface";
import { clamp } from "./view";

export interface Pointing {
  /** The cell under the pointer, or with `byKeyboard` under the cursor. */
  focus: Cell | null;
  byKeyboard: boolean;
  inspection: Inspection | null;
  /** A line or a room that is being dragged out. */
  guide: { closed: boolean; from: Cell; to: Cell } | null;
  /** To a student's latest pick, or request for a hint. */
  response: Response | null;
  highlight: Block[];
}

export function drawPointing(picture: Picture, pointing: Pointing): void {
  const { surface, view, palette, say, at } = picture;
  const { focus, byKeyboard, inspection, guide, response, highlight } = pointing;
  const lit =
    response?.is === "hint" ? [[response.cell, response.cell] as Block, ...highlight] : highlight;
  const glow = lit
    .map((block) => rectangle(blockBox(picture, block), Math.min(4, view.cell / 8)))
    .join("");
  const width = clamp(view.cell / 14, 2, 4);
  surface.shape(glow, { fill: palette.frontier, alpha: 0.45 });
  surface.shape(glow, { stroke: palette.frontier, width: width * 2.6 });
  surface.shape(glow, { stroke: palette.ink, width });
  if (response?.is === "refused") drawCross(picture, response.cell);
  if (guide) {
    const { closed, from, to } = guide;
    const corners: Cell[] = closed
      ? [from, [from[0], to[1]], to, [to[0], from[1]], from]
      : [from, to];
    surface.shape(polyline(...corners.map(at)), {
      stroke: palette.frontier,
      width: 1.5,
      dash: [4, 5],
    });
    label(picture, to, `${Math.abs(to[0] - from[0]) + 1} × ${Math.abs(to[1] - from[1]) + 1}`);
  }
  if (!focus) return;
  if (inspection?.sight) drawSight(picture, inspection.sight);
  if (inspection) drawPath(picture, inspection.legs, palette.ink, true);
  const outline = square(at(focus), Math.max(view.cell, 8), Math.min(4, view.cell / 8));
  surface.shape(outline, { stroke: palette.background, width: byKeyboard ? 6 : 3.5 });
  surface.shape(outline, { stroke: palette.accent, width: byKeyboard ? 3 : 1.5 });
  if (inspection?.label) label(picture, focus, say(inspection.label));
}

function label(picture: Picture, cell: Cell, text: string): void {
  const [x, y] = picture.at(cell);
  const size = labelType(picture);
  const lift = Math.max(picture.view.cell / 2, 6) + size + 2;
  const point = keptInView(picture, text, [x, y - lift < 10 ? y + lift : y - lift], size);
  drawLabel(picture, text, point, "ink", size);
}
