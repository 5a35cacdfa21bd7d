// A picture is a frame, drawn the same way on the page, in every export and in Node.

import type { Frame } from "../model";
import { drawAnnotationLabels, drawAnnotationLines, drawMarks } from "./annotations";
import { drawCellMarks, drawCells, drawCoordinates, imageOf } from "./cells";
import { drawCover } from "./cover";
import { drawBadges, drawGuards } from "./guards";
import { imageDuring, motionOf, sceneryDuring } from "./motion";
import { drawCornerNumbers, drawNumbers } from "./numbers";
import { drawParents, drawTraced } from "./parents";
import type { Picture, Target } from "./picture-types";
import { drawCasts, drawRays } from "./rays";
import { drawLandings, drawMarkers, drawRoute, drawWaypoints } from "./route";
import { centre, hasCoordinates } from "./view";

/**
 * Draws a step, which has a fraction while it turns into the next. `frameAt` must ask for frames
 * with the view's window. Returns what it drew from.
 */
export function drawPicture(
  target: Target,
  frameAt: (step: number) => Frame,
  step: number,
): Picture {
  const frame = frameAt(Math.ceil(step));
  const still = frame.scenery;
  if (!still) throw new Error("the frame has no window");
  const motion = step % 1 ? motionOf(frameAt(Math.floor(step)), frame, step % 1) : undefined;
  const scenery = motion ? sceneryDuring(frame, still, motion) : still;
  const at: Picture["at"] = (cell) => centre(target.view, cell);
  const picture: Picture = { ...target, frame, scenery, motion, at, labels: [] };
  const image =
    motion && still.cause
      ? imageDuring(frame, still, still.cause, motion, target.palette.pixels)
      : imageOf(picture);
  drawCells(picture, image);
  if (hasCoordinates(target.settings)) drawCoordinates(picture);
  drawCover(picture);
  drawMarks(picture);
  drawRays(picture);
  drawCellMarks(picture);
  drawCasts(picture);
  drawLandings(picture);
  drawParents(picture);
  drawTraced(picture);
  drawRoute(picture);
  drawAnnotationLines(picture);
  drawNumbers(picture, image);
  drawGuards(picture);
  drawWaypoints(picture);
  drawMarkers(picture);
  drawCornerNumbers(picture);
  drawAnnotationLabels(picture);
  drawBadges(picture);
  return picture;
}
