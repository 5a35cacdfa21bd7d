// The piece, its path, and the start and the finish.

import { includesCell, sameCell } from "../cells";
import type { Cell, Leg } from "../model";
import { between, eased, progress } from "./motion";
import type { Picture } from "./picture-types";
import { markerDrawing, pieceDrawing } from "./pieces";
import { along, circle, polyline } from "./surface";
import { clamp, MARKER_RADIUS, MOST_NUMBERED, NUMBERS_FROM, type Point } from "./view";

/** Where the piece is in the middle of a move. */
function underWay({ scenery: { piece: to }, motion }: Picture): Cell | undefined {
  const from = motion?.before.piece;
  if (!motion || !from || !to || sameCell(from, to)) return undefined;
  return between(from, to, eased(motion.share));
}

/** From 0 to 1 as the guards begin, and the route becomes a trace of where she went. */
function pastness({ frame, motion }: Picture): number {
  if (frame.act !== "guards") return 0;
  return motion?.opensAct ? progress(motion.share, 0, 0.25) : 1;
}

/** Whether a guard stands on the cell by now, so that what else is there must step aside. */
function isGuarded({ scenery, motion }: Picture, cell: Cell): boolean {
  if (!includesCell(scenery.guards, cell)) return false;
  return !motion || motion.turned(cell) > 0 || includesCell(motion.before.guards, cell);
}

export function drawLandings({ surface, view, palette, scenery, at }: Picture): void {
  const dots = scenery.landings.map((cell) => circle(at(cell), Math.max(1, view.cell * 0.12)));
  surface.shape(dots.join(""), { fill: palette.accent, alpha: 0.7 });
}

/** The path so far, and beside a search's longer route a shortest one. */
export function drawRoute(picture: Picture): void {
  const { legs, piece, shortest } = picture.scenery;
  const [to, past] = [underWay(picture), pastness(picture)];
  const walked = legs.map((leg) => (to && sameCell(leg.to, piece) ? { ...leg, to } : leg));
  if (past < 1) drawPath(picture, walked, picture.palette.path, false, 1 - past);
  drawPath(picture, shortest, picture.palette.ink, true);
}

/**
 * The number of each move where it lands. Among the guards, the path is only her footprints, and
 * they run over any guard: it came later, and was never in her way.
 */
export function drawWaypoints(picture: Picture): void {
  const { surface, view, palette, scenery, at } = picture;
  const [past, isMoving] = [pastness(picture), !!underWay(picture)];
  if (past) drawPath(picture, scenery.legs, palette.path, true, past);
  if (view.cell < NUMBERS_FROM) return;
  for (const { to, number } of scenery.legs) {
    const isAhead = isMoving && sameCell(to, scenery.piece);
    if (number >= MOST_NUMBERED || sameCell(to, scenery.finish) || isAhead) continue;
    const radius = 4 + view.cell * (0.16 - 0.05 * past);
    const shift = isGuarded(picture, to) ? view.cell * 0.36 : 0;
    const point = at(to).map((place) => place - shift) as Point;
    const [fill, ink] =
      past < 0.5 ? [palette.path, palette.background] : [palette.background, palette.path];
    surface.shape(circle(point, radius), { fill, stroke: palette.path });
    surface.text(String(number), point, { size: Math.round(radius * 1.25), fill: ink, bold: true });
  }
}

/** A line with a dot on each landing; dotted for a route that is past, or only asked about. */
export function drawPath(
  { surface, view, palette, scenery, at }: Picture,
  legs: Leg[],
  colour: string,
  dotted: boolean,
  alpha = 1,
): void {
  const width = clamp(view.cell * 0.1, 2, 5) * (dotted ? 0.9 : 1);
  let [line, dots] = ["", ""];
  legs.forEach(({ from, to }, index) => {
    const isJoined = sameCell(from, legs[index - 1]?.to);
    // The start's letter stays readable.
    const gap = sameCell(from, scenery.start) ? view.cell * 0.4 : 0;
    line += isJoined
      ? polyline(at(to)).replace("M", "L")
      : polyline(along(at(from), at(to), gap), at(to));
    if (isJoined && view.cell > 8) dots += circle(at(from), width * (dotted ? 1 : 1.35));
  });
  // Among tiny cells, a dotted line would be lost, and a long one slow to draw.
  const dash = dotted && view.cell > 8 ? [0.1, width * 2] : undefined;
  // A rim around each dot would speckle the guards.
  const rim = { stroke: palette.background, width: width + 2.5, alpha: 0.75 * alpha };
  if (!dash) surface.shape(line, rim);
  surface.shape(line, { stroke: colour, width, dash, alpha });
  surface.shape(dots, { fill: colour, alpha });
}

/** The start, the finish and the piece. One that shares its cell with another steps aside. */
export function drawMarkers(picture: Picture): void {
  const { surface, view, palette, scenery, at } = picture;
  const size = Math.max(view.cell, 2 * MARKER_RADIUS);
  const piece = underWay(picture) ?? scenery.piece;
  // No further than the margin around the board can show.
  const aside = Math.min(size * 0.42, size * 0.27 + 8);
  // She leaves as the guards come, since theirs is another question.
  const presence = 1 - pastness(picture);
  if (piece && presence) drawPiece(picture, piece, size, presence);
  for (const marker of ["start", "finish"] as const) {
    const cell = scenery[marker];
    if (!cell) continue;
    const [x, y] = at(cell);
    const drawing = markerDrawing(marker, palette.path, palette.background);
    const isNear = piece && presence && Math.hypot(cell[0] - piece[0], cell[1] - piece[1]) < 0.8;
    if (!isNear && !isGuarded(picture, cell)) surface.drawing(drawing, [x, y], size * 0.86);
    else surface.drawing(drawing, [x + aside, y - aside], Math.max(12, size * 0.46));
  }
}

function drawPiece(picture: Picture, cell: Cell, size: number, alpha: number): void {
  const { surface, palette, settings, at } = picture;
  const colours = { body: palette.path, halo: palette.background, crown: palette.crown };
  const [drawing, [x, y]] = [pieceDrawing(settings.piece, colours), at(cell)];
  if (!isGuarded(picture, cell)) surface.drawing(drawing, [x, y], size, alpha);
  else surface.drawing(drawing, [x - size * 0.32, y + size * 0.16], size * 0.72, alpha);
}
