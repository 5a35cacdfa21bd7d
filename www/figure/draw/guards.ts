// The guards, what they see, and each room's badge.

import { FLOOR, terrainAt, toCells, WALL } from "../../cells";
import type { Cell } from "../../types";
import { clamp, type Point } from "../camera";
import { Action, type Placing, type Room, type Sight } from "../scene-types";
import { counted, number, standing } from "../words/phrases";
import type { Picture } from "./picture";
import { pieceDrawing } from "./pieces";
import { along, type Box, circle, polyline, rectangle, square } from "./surface";

const PIECES_FROM = 11;
const MOST_SIGHTS = 100;
const MOST_CLASHES = 1000;
const MOST_CLASH_LINES = 60;
const BADGE_HEIGHT = 16;
const LETTER_WIDTH = 6.4;
const LEAST_BADGED_ROOM = 24;

/** Returns the guards that it drew. */
export function drawGuards(picture: Picture, asPixels: boolean): Cell[] {
  const { solution, board, frame, shows } = picture;
  const guards = asPixels ? [] : [...visibleGuards(picture), ...board.pins];
  if (frame.placing) drawLessonMarks(picture, frame.placing);
  if (shows("sight")) for (const guard of guards.slice(0, MOST_SIGHTS)) drawSight(picture, guard);
  // Annealing a huge room has more clashes than could be told apart, so its badge counts them.
  if (!(asPixels && frame.placing?.conflicts)) {
    drawClashes(
      picture,
      solution.ofFrame("conflicts", [], (scene) => scene.conflicts()),
    );
  }
  drawPieces(picture, guards);
  return guards;
}

export function visibleGuards({ solution, window }: Picture): Cell[] {
  return solution.ofFrame("guards", [window], (scene) => toCells(scene.guards(window)));
}

/** Guards as pieces, the pinned ones in a frame. */
export function drawPieces(
  { surface, view, palette, options, board, at }: Picture,
  guards: Cell[],
): void {
  if (!guards.length) return;
  const inView = ([x, y]: Point): boolean =>
    x > -view.cell && y > -view.cell && x < view.width + view.cell && y < view.height + view.cell;
  const points = guards.map(at).filter(inView);
  const pins = board.pins.map(at).filter(inView);
  surface.shape(pins.map((pin) => square(pin, view.cell * 0.9, view.cell * 0.2)).join(""), {
    stroke: palette.guard,
    width: clamp(view.cell / 18, 1, 2.5),
  });
  if (view.cell < PIECES_FROM) {
    const dots = points.map((point) => square(point, view.cell * 0.7));
    surface.shape(dots.join(""), { fill: palette.crown });
    return;
  }
  const colours = { body: palette.guard, halo: palette.background, crown: palette.crown };
  const drawing = pieceDrawing(options.guard, colours);
  for (const point of points) surface.drawing(drawing, point, view.cell * 0.94);
}

/** Solid lines for rows, columns and diagonals; rings for leaps. */
export function drawSight({ surface, view, palette, solution, at }: Picture, guard: Cell): void {
  const { lines, leaps }: Sight = solution.use((scene) => scene.sight(guard));
  const [origin, width] = [at(guard), clamp(view.cell / 16, 1, 2.5)];
  const ends = lines.map(at);
  const rays = ends.map((end) => polyline(along(origin, end, view.cell * 0.55), end));
  surface.shape(rays.join(""), { stroke: palette.accent, width });
  surface.shape(ends.map((end) => circle(end, width * 1.4)).join(""), { fill: palette.accent });
  const rings = leaps.map((leap) => circle(at(leap), view.cell * 0.27));
  surface.shape(rings.join(""), { stroke: palette.accent, width, dash: [width, width * 1.9] });
}

/** `pairs` holds two cells for each clash. */
export function drawClashes({ surface, view, palette, at }: Picture, pairs: Uint32Array): void {
  const ends = toCells(pairs.subarray(0, 4 * MOST_CLASHES)).map(at);
  const width = clamp(view.cell / 12, 1.5, 3);
  const joined = ends.slice(0, 2 * MOST_CLASH_LINES);
  const lines = joined.map((end, index) => (index % 2 ? polyline(ends[index - 1], end) : ""));
  surface.shape(lines.join(""), { stroke: palette.danger, width, dash: [width * 2, width * 2] });
  // One path of many rings is far slower to fill than many paths of one.
  for (const ring of new Set(ends.map((end) => circle(end, view.cell * 0.52)))) {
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

function drawLessonMarks(picture: Picture, { room, action, cell, other, solved }: Placing): void {
  const { surface, view, palette, at } = picture;
  const [x, y] = at(room.corner).map((place) => place - view.cell / 2);
  const outline = rectangle([x, y, room.cols * view.cell, room.rows * view.cell]);
  surface.shape(outline, { stroke: palette.accent, width: 2 });
  if (solved || !cell || action === Action.Skipped) return;
  if (action === Action.Backtracked) {
    drawCross(picture, cell);
    return;
  }
  const marked = (other ? [cell, other] : [cell]).map((spot) =>
    square(at(spot), Math.max(view.cell, 6)),
  );
  surface.shape(marked.join(""), { fill: palette.frontier });
}

/** The middle of the longest doorless stretch of wall over a room's first row. */
function badgeAnchor({ board, at }: Picture, { first: [row, left] }: Room): Point {
  let [from, best] = [left, [left, left]];
  for (let col = left; terrainAt(board, [row, col]) === FLOOR; col++) {
    if ((terrainAt(board, [row - 1, col]) ?? WALL) !== WALL) from = col + 1;
    else if (col - from > best[1] - best[0]) best = [from, col];
  }
  return at([row - 0.5, (best[0] + best[1]) / 2]);
}

export function drawLabel(
  { surface, palette }: Picture,
  text: string,
  [x, y]: Point,
  strong = false,
): void {
  const [fill, ink] = strong
    ? [palette.ink, palette.background]
    : [palette.background, palette.ink];
  surface.shape(rectangle(labelBox(text, [x, y]), BADGE_HEIGHT / 2), {
    fill,
    stroke: strong ? fill : palette.wall,
  });
  surface.text(text, [x, y], { size: 11, fill: ink, bold: true });
}

export function labelBox(text: string, [x, y]: Point): Box {
  const width = text.length * LETTER_WIDTH + 12;
  return [x - width / 2, y - BADGE_HEIGHT / 2, width, BADGE_HEIGHT];
}

export function drawBadges(picture: Picture): void {
  const { solution, window, view, frame, shows } = picture;
  const least = Math.ceil(LEAST_BADGED_ROOM / view.cell);
  const rooms: Room[] = solution.ofFrame("badges", [window, least], (scene) =>
    scene.badges(window, least),
  );
  const taken: Box[] = [];
  const overlaps = ([x, y, width, height]: Box): boolean =>
    taken.some(
      ([left, top, across, down]) =>
        x < left + across && left < x + width && y < top + down && top < y + height,
    );
  for (const room of rooms) {
    const { count, bound } = room;
    const lesson = frame.placing?.room.index === room.index ? frame.placing : undefined;
    const wordings =
      lesson && !lesson.solved
        ? [
            lesson.conflicts
              ? counted(lesson.conflicts, "conflict")
              : `${lesson.placed} of ${count}`,
          ]
        : [
            `${number(count)}, ${standing(room)}`,
            count === bound ? `${count} ✓` : `${count} ≤ ${bound}`,
          ];
    // A badge taller than a wall hides some floor, so there it is kept short.
    const spare = (index: number): number =>
      view.cell < BADGE_HEIGHT && index < wordings.length - 1 ? -2 : 0.9;
    const text = wordings.find(
      (text, index) => labelBox(text, [0, 0])[2] < (room.cols + spare(index)) * view.cell,
    );
    if (!text || !count) continue;
    const [x, top] = badgeAnchor(picture, room);
    const half = labelBox(text, [0, 0])[2] / 2 + 1;
    // Over the board's edge there is no wall to hang on, and the coordinates may be there.
    const lift = room.first[0] ? clamp(view.cell / 2, 7, 14) : shows("coordinates") ? 24 : 10;
    const point: Point = [clamp(x, half, view.width - half), Math.max(top - lift, 9.5)];
    if (overlaps(labelBox(text, point))) continue;
    taken.push(labelBox(text, point));
    drawLabel(picture, text, point);
  }
}
