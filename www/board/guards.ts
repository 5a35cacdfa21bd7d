// The guards, their clashes, and each room's badge.

import type { Cell, LessonRoom } from "../model";
import { blockBox } from "./annotations";
import { drawLabel, isClear, keptInView, LABEL_HEIGHT, labelBox, labelType } from "./labels";
import { progress } from "./motion";
import type { Picture } from "./picture-types";
import { guardDrawing } from "./pieces";
import { poses } from "./poses";
import { drawSight } from "./sight";
import { along, boxAround, circle, polyline, rectangle, square } from "./surface";
import { clamp, hasCoordinates, MARKS_FROM } from "./view";

const MOST_CLASH_LINES = 60;

export function drawGuards(picture: Picture): void {
  const { lesson, sights } = picture.scenery;
  if (lesson) drawLessonRoom(picture, lesson);
  for (const sight of sights) drawSight(picture, sight);
  drawSweeps(picture);
  drawClashes(picture);
  drawPieces(picture);
}

/** Each guard that lands runs out its lines, which fade while the next one does. */
function drawSweeps(picture: Picture): void {
  const { scenery, motion } = picture;
  if (!motion) return;
  scenery.cause?.sweeps.forEach((sight, index) => {
    const age = motion.beat - index;
    const [grown, alpha] = [progress(age, 0.3, 1), motion.afterglow * progress(age, 2, 1)];
    if (grown && alpha) drawSight(picture, sight, { grown, alpha });
  });
}

/** Pinned guards stand in a frame. Those that are set aside are hollow. */
function drawPieces(picture: Picture): void {
  const { surface, view, palette, settings, scenery, at } = picture;
  const [{ pins, setAside }, guards] = [scenery, poses(picture)];
  surface.shape(pins.map((pin) => square(at(pin), view.cell * 0.9, view.cell * 0.2)).join(""), {
    stroke: palette.guard,
    width: clamp(view.cell / 18, 1, 2.5),
  });
  if (view.cell < MARKS_FROM) {
    const dots = guards.map(([guard, alpha]) => boxAround(at(guard), view.cell * 0.7 * alpha));
    surface.boxes(dots, { fill: palette.guard });
    return;
  }
  const { guard: body, background: halo, wrong, danger } = palette;
  const hollow = guardDrawing(settings.guard, { body: wrong, halo: danger, crown: danger });
  for (const pin of setAside) surface.drawing(hollow, at(pin), view.cell * 0.62);
  const drawing = guardDrawing(settings.guard, { body, halo, crown: halo });
  for (const [guard, alpha] of guards) surface.drawing(drawing, at(guard), view.cell * 0.94, alpha);
}

function drawClashes({ surface, view, palette, scenery, motion, at }: Picture): void {
  // A clash that a step brings about shows once the guards have come to rest.
  const earlier = new Set(
    motion?.afterglow === 1 ? motion.before.clashes.map(String) : scenery.clashes.map(String),
  );
  const clashes = scenery.clashes.filter((pair) => earlier.has(String(pair)));
  const width = clamp(view.cell / 12, 1.5, 3);
  const lines = clashes.slice(0, MOST_CLASH_LINES).map((pair) => polyline(...pair.map(at)));
  surface.shape(lines.join(""), { stroke: palette.danger, width, dash: [width * 2, width * 2] });
  // One path of many rings is far slower to fill than many paths of one.
  for (const ring of new Set(clashes.flat().map((end) => circle(at(end), view.cell * 0.52)))) {
    surface.shape(ring, { fill: palette.wrong, stroke: palette.danger, width: width * 0.7 });
  }
}

export function drawCross({ surface, view, palette, at }: Picture, cell: Cell): void {
  const [[x, y], arm] = [at(cell), Math.max(3, view.cell * 0.24)];
  const cross =
    polyline([x - arm, y - arm], [x + arm, y + arm]) +
    polyline([x - arm, y + arm], [x + arm, y - arm]);
  surface.shape(cross, { stroke: palette.background, width: arm / 2.5 + 2 });
  surface.shape(cross, { stroke: palette.danger, width: arm / 2.5 });
}

function drawLessonRoom(picture: Picture, { room, cells, lifted, covered }: LessonRoom): void {
  const { surface, view, palette, motion, at } = picture;
  surface.shape(rectangle(blockBox(picture, room)), { stroke: palette.accent, width: 2 });
  if (covered.length) drawDeadEnd(picture, covered);
  for (const cell of cells) {
    const side = Math.max(view.cell, 6);
    if (!lifted) {
      surface.shape(square(at(cell), side), { fill: palette.frontier, alpha: 0.35 });
      surface.shape(square(at(cell), side - 2), { stroke: palette.frontier, width: 2.5 });
    } else if (!motion || motion.share > 0.4) drawCross(picture, cell);
  }
}

/** The row that has no free cell, and a line from each of its cells to a guard that sees it. */
function drawDeadEnd(picture: Picture, covered: [Cell, Cell][]): void {
  const { surface, view, palette, motion, at } = picture;
  const row = rectangle(blockBox(picture, [covered[0][0], covered[covered.length - 1][0]]));
  const [stroke, width] = [palette.danger, clamp(view.cell / 22, 1, 2.5)];
  const alpha = motion ? progress(motion.share, 0, 0.4) : 1;
  surface.shape(row, { fill: stroke, alpha: 0.16 * alpha });
  surface.shape(row, { stroke, width: 2 * width, alpha });
  if (covered.length > MOST_CLASH_LINES) return;
  const lines = covered.map(([cell, guard]) =>
    polyline(at(cell), along(at(guard), at(cell), view.cell * 0.45)),
  );
  surface.shape(lines.join(""), { stroke, width, alpha });
  const dots = covered.map(([cell]) => circle(at(cell), view.cell * 0.1));
  surface.shape(dots.join(""), { fill: stroke, alpha });
}

export function drawBadges(picture: Picture): void {
  const { view, settings, scenery, say, at } = picture;
  const labels = [
    ...picture.labels,
    ...scenery.cells.doors.map((door) => blockBox(picture, [door, door], 2)),
  ];
  // Over the board's edge there is no wall to hang on and no room for large type, least of all
  // above the coordinates.
  const overEdge = hasCoordinates(settings) ? { size: 11, lift: 24 } : { size: 14, lift: 10 };
  for (const { room, wall, wordings } of scenery.badges) {
    const size = Math.min(labelType(picture), room.first[0] ? Infinity : overEdge.size);
    const [x, top] = at([wall[0][0] - 0.5, (wall[0][1] + wall[1][1]) / 2]);
    const lift = room.first[0] ? clamp(view.cell / 2, 7, size + 6) : overEdge.lift;
    const placed = wordings.map((wording) => {
      const text = say(wording);
      const point = keptInView(picture, text, [x, top - lift], size);
      return { text, point, box: labelBox(text, point, size) };
    });
    // A badge taller than a wall hides some floor, so there it is kept short.
    const spare = (index: number): number =>
      view.cell < LABEL_HEIGHT && index < wordings.length - 1 ? -2 : 0.9;
    const badge = placed.find(
      ({ box }, index) =>
        box[2] < (room.cols + spare(index)) * view.cell && isClear({ labels }, box),
    );
    if (!badge) continue;
    drawLabel(picture, badge.text, badge.point, undefined, size);
    labels.push(badge.box);
  }
}
