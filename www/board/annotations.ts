// What an author has drawn on the board.

import { includesCell, sameCell } from "../cells";
import type { Annotation, Block, Cell, Colour } from "../model";
import { drawLabel, isClear, keptInView, labelBox, labelType, wrapped } from "./labels";
import { isWrittenIn, occupiedCells, writtenCells } from "./numbers";
import type { Picture } from "./picture-types";
import { guardDrawing, pieceDrawing } from "./pieces";
import { drawSight } from "./sight";
import { along, arrowhead, type Box, type Paint, polyline, rectangle } from "./surface";
import { clamp, NUMBERS_FROM, type Point } from "./view";

/** Each colour has its own line, so that none is told by hue alone. In line widths. */
const dashes: Record<Colour, number[]> = {
  blue: [],
  red: [2.6, 2],
  green: [0.01, 1.9],
  orange: [6, 2],
  purple: [3.5, 1.9, 0.01, 1.9],
  yellow: [6, 2, 0.01, 2, 0.01, 2],
};
const WIDEST_LABEL = 200;

function lineOf({ palette }: Picture, colour: Colour, width: number): Paint {
  const dash = dashes[colour].map((length) => length * width);
  return { stroke: palette[colour], width, dash: dash.length ? dash : undefined };
}

/** Its thin edge is dark around a pale colour, such as yellow. */
function drawLine(picture: Picture, path: string, colour: Colour, width: number): void {
  const { surface, palette } = picture;
  const line = lineOf(picture, colour, width);
  surface.shape(path, { ...line, stroke: palette.inkOn[colour], width: width + 1.6, alpha: 0.8 });
  surface.shape(path, line);
}

/** A block's outline, `inset` inside its cells. A tiny one is drawn large enough to find. */
export function blockBox({ view, at }: Picture, [first, last]: Block, inset = 0): Box {
  const [[left, top], [right, bottom]] = [at(first), at(last)];
  const half = Math.max(view.cell / 2 - inset, 4);
  return [left - half, top - half, right - left + 2 * half, bottom - top + 2 * half];
}

export function drawMarks(picture: Picture): void {
  const { surface, view, palette, frame } = picture;
  const width = clamp(view.cell / 16, 1.5, 3);
  for (const annotation of frame.annotations) {
    const { kind, blocks, colour } = annotation;
    if (kind !== "mark") continue;
    if (isWrittenIn(annotation)) {
      // A rim of the cell's own colour tells a wall from floor.
      const cells = blocks.map((block) => blockBox(picture, block, view.cell / 12));
      surface.boxes(cells, { fill: palette.background });
      surface.boxes(cells, { fill: palette[colour], alpha: view.cell < NUMBERS_FROM ? 0.6 : 0.14 });
      continue;
    }
    const boxes = blocks.map((block) => blockBox(picture, block, width * 0.8));
    const outline = boxes.map((box) => rectangle(box, Math.min(4, view.cell / 10))).join("");
    surface.shape(outline, { fill: palette[colour], alpha: 0.18 });
    // The rim keeps it clear on a wall.
    surface.shape(outline, { stroke: palette.background, width: width + 1.5, alpha: 0.85 });
    drawLine(picture, outline, colour, width);
  }
}

/** It stops short of a cell that is `full`. */
function drawArrow(picture: Picture, { blocks, colour }: Annotation, full: Cell[]): void {
  const { surface, view, palette, at } = picture;
  const [width, head] = [clamp(view.cell / 12, 2, 4), clamp(view.cell * 0.3, 8, 16)];
  const points = blocks.map(([cell]) => at(cell));
  const [before, end] = points.slice(-2);
  // Both ends leave the numbers in their cells readable.
  const isFull = includesCell(full, blocks[blocks.length - 1][0]);
  const tip = along(end, before, view.cell * (isFull ? 0.46 : 0.24));
  points[0] = along(points[0], points[1], view.cell * 0.26);
  const shaft = polyline(...points.slice(0, -1), along(tip, before, head * 0.7));
  const point = arrowhead(before, tip, head);
  surface.shape(shaft, { stroke: palette.background, width: width + 3, alpha: 0.85 });
  surface.shape(point, { stroke: palette.background, width: 3, alpha: 0.85 });
  drawLine(picture, shaft, colour, width);
  surface.shape(point, { fill: palette[colour], stroke: palette.inkOn[colour], width: 0.8 });
}

export function drawAnnotationLines(picture: Picture): void {
  const { surface, view, palette, settings, frame, scenery, at } = picture;
  const full = writtenCells(picture).map(([cell]) => cell);
  if (scenery.finish) full.push(scenery.finish);
  frame.annotations.forEach((annotation, index) => {
    if (annotation.kind === "arrow") drawArrow(picture, annotation, full);
    const sight = scenery.annotated[index];
    if (!sight) return;
    const body = palette[annotation.colour];
    drawSight(picture, sight, { colour: body, dashes: dashes[annotation.colour] });
    if (sameCell(sight.from, scenery.piece) || includesCell(scenery.guards, sight.from)) return;
    const halo = palette.inkOn[annotation.colour];
    const colours = { body, halo, crown: halo };
    const drawing =
      annotation.kind === "moves"
        ? pieceDrawing(settings.piece, colours)
        : guardDrawing(settings.guard, colours);
    surface.drawing(drawing, at(sight.from), Math.max(view.cell * 0.94, 12));
  });
}

/** The places for a label of this size, the best first. */
function labelPlaces(
  picture: Picture,
  { kind, blocks }: Annotation,
  [width, height]: Point,
): Point[] {
  const middle = (blocks.length - 1) >> 1;
  const [from, to] = [blocks[middle], blocks[middle + 1] ?? blocks[middle]].map(([cell]) =>
    picture.at(cell),
  );
  const [left, top, across, down]: Box =
    kind === "arrow"
      ? [(from[0] + to[0]) / 2 - 9, (from[1] + to[1]) / 2 - 12, 18, 24]
      : blockBox(picture, blocks[0], Math.min(7, picture.view.cell / 7));
  const [x, y] = [left + across / 2, top + down / 2];
  const upright: Point[] = [
    [x, top - height / 2],
    [x, top + down + height / 2],
  ];
  const beside: Point[] = [
    [left + across + width / 2, y],
    [left - width / 2, y],
  ];
  const isSteep = kind === "arrow" && Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]);
  const aslant = upright.flatMap(([, y]) => beside.map(([x]): Point => [x, y]));
  return [...(isSteep ? [...beside, ...upright] : [...upright, ...beside]), ...aslant];
}

export function drawAnnotationLabels(picture: Picture): void {
  const { view, frame, scenery } = picture;
  if (!frame.annotations.length) return;
  const { top, left, rows, cols } = scenery.window;
  const size = labelType(picture);
  const { piece, start, finish } = scenery;
  const pieces = [piece, start, finish, ...occupiedCells(picture)].flatMap((cell) =>
    cell ? [blockBox(picture, [cell, cell], view.cell / 6)] : [],
  );
  for (const annotation of frame.annotations) {
    const inView = annotation.blocks.some(
      ([first, last]) =>
        last[0] >= top && first[0] < top + rows && last[1] >= left && first[1] < left + cols,
    );
    if (!annotation.label || !inView || isWrittenIn(annotation)) continue;
    const lines = wrapped(annotation.label, Math.min(WIDEST_LABEL, view.width - 16), size);
    const [widest] = [...lines].sort((a, b) => labelBox(b, [0, 0])[2] - labelBox(a, [0, 0])[2]);
    const [, , width, pitch] = labelBox(widest ?? "", [0, 0], size);
    const height = lines.length * pitch;
    const places = labelPlaces(picture, annotation, [width, height]).map(([x, y]) => ({
      y,
      kept: [
        keptInView(picture, widest, [x, y], size)[0],
        clamp(y, height / 2 + 1, view.height - height / 2 - 1),
      ],
    }));
    // One that the edge has pushed back onto its cell would hide what it names.
    const clearOf = (labels: Box[]): (typeof places)[0] | undefined =>
      places.find(
        ({ y, kept }) =>
          Math.abs(kept[1] - y) < 6 &&
          isClear({ labels }, [kept[0] - width / 2, kept[1] - height / 2, width, height]),
      );
    const { labels } = picture;
    const [x, y] = (clearOf([...labels, ...pieces]) ?? clearOf(labels) ?? places[0]).kept;
    lines.forEach((line, index) => {
      const middle = y + (index - (lines.length - 1) / 2) * pitch;
      drawLabel(picture, line, [x, middle], annotation.colour, size);
    });
  }
}
