// The grid itself, and what is written in its cells.

import { paints } from "../generated/schema";
import type { Cell } from "../model";
import { fileName } from "../words/naming";
import type { Picture } from "./picture-types";
import {
  arrowhead,
  type Box,
  boxAround,
  type CellImage,
  circle,
  polyline,
  rectangle,
  square,
} from "./surface";
import { clamp, FLAGS_FROM, GRID_FROM, type Point } from "./view";

/** A frame is drawn again whenever the pointer moves. A canvas does not write the same image twice. */
const images = new WeakMap<Uint8Array, [table: Uint32Array, image: CellImage]>();

/** A row at a time, since a browser optimises a function that is called often sooner than a loop. */
function lookUp(
  table: Uint32Array,
  places: Uint8Array,
  pixels: Uint32Array,
  first: number,
  count: number,
): void {
  for (let index = first; index < first + count; index++) pixels[index] = table[places[index]];
}

export function imageOf({
  palette: { pixels: table },
  scenery: { cells, window },
}: Picture): CellImage {
  const [madeWith, known] = images.get(cells.paints) ?? [];
  if (known && madeWith === table) return known;
  const places = cells.paints;
  const width = Math.ceil(window.cols / window.stride);
  const writeTo = (pixels: Uint32Array): void => {
    for (let top = 0; top < places.length; top += width) lookUp(table, places, pixels, top, width);
  };
  const image = { width, height: places.length / width, writeTo };
  images.set(places, [table, image]);
  return image;
}

export function drawCells(picture: Picture, image: CellImage): void {
  const { surface, view, palette } = picture;
  const { window } = picture.scenery;
  const snap = (place: number): number => Math.round(place * view.ratio) / view.ratio;
  const x = (col: number): number => snap(view.x + (window.left + col) * view.cell);
  const y = (row: number): number => snap(view.y + (window.top + row) * view.cell);
  const box: Box = [x(0), y(0), x(window.cols) - x(0), y(window.rows) - y(0)];
  const hair = Math.max(1, Math.floor(view.ratio)) / view.ratio;
  const border: Box = [box[0] - hair, box[1] - hair, box[2] + 2 * hair, box[3] + 2 * hair];
  surface.shape(rectangle(border), { fill: palette.wall });
  surface.cells(image, box);
  if (picture.say.chessboard && view.cell >= GRID_FROM) {
    drawSquares(picture, picture.say.chessboard.rows, (row, col) => [
      x(col),
      y(row),
      x(col + 1) - x(col),
      y(row + 1) - y(row),
    ]);
  } else if (view.cell >= GRID_FROM) {
    // Lines are thin boxes on whole pixels, in the colour of walls, so they vanish over those.
    const [across, down] = [box[2] / window.cols, box[3] / window.rows];
    const lines: Box[] = [];
    for (let col = 1; col < window.cols; col++) {
      lines.push([snap(box[0] + col * across), box[1], hair, box[3]]);
    }
    for (let row = 1; row < window.rows; row++) {
      lines.push([box[0], snap(box[1] + row * down), box[2], hair]);
    }
    surface.boxes(lines, { fill: palette.wall, alpha: 0.17 });
  }
}

/** A chessboard's squares, of which a1 is dark. They fade where a guard sees them, so free cells stand out. */
function drawSquares(
  { surface, palette, scenery: { window, cells } }: Picture,
  ranks: number,
  boxOf: (row: number, col: number) => Box,
): void {
  const groups: Box[][] = [[], [], [], []];
  cells.paints.forEach((paint, index) => {
    const [row, col] = [Math.floor(index / window.cols), index % window.cols];
    const isDark = (ranks - window.top - row + window.left + col) % 2;
    if (paints[paint] !== "wall")
      groups[isDark + 2 * Number(paints[paint] !== "floor")].push(boxOf(row, col));
  });
  groups.forEach((boxes, group) => {
    const fill = palette[group % 2 ? "dark-square" : "light-square"];
    surface.boxes(boxes, { fill, alpha: group < 2 ? 0.32 : 0.09 });
  });
}

const SIGNED = ["attacked", "wrong", "frontier"];

/** Doors, flags, and a sign for each paint that would else be told by its colour alone. */
export function drawCellMarks(picture: Picture): void {
  const { surface, view, palette, scenery, at } = picture;
  const { window, cells } = scenery;
  const size = view.cell;
  const directions = size >= FLAGS_FROM ? scenery.directions : [];
  const flagged = directions.length > 0;
  const near =
    ([x, y]: Point) =>
    (right: number, down: number): Point => [x + right * size, y + down * size];
  const doors = cells.doors.map((door) => arch(near(at(door)), size)).join("");
  const paths = { doors, wrong: "", flags: "", litFlags: "" };
  const [attacked, frontier]: Point[][] = [[], []];
  cells.numbers.forEach((_, index) => {
    const paint: string | undefined = paints[cells.paints[index]];
    if (paint === "wall" || !(flagged || SIGNED.includes(paint))) return;
    const cell: Cell = [
      window.top + Math.floor(index / window.cols),
      window.left + (index % window.cols),
    ];
    const [point, offset] = [at(cell), near(at(cell))];
    directions.forEach(([down, right], bit) => {
      const reach = down && right ? 0.41 : 0.45;
      if (cells.flags[index] & (1 << bit))
        paths[paint === "frontier" ? "litFlags" : "flags"] += arrowhead(
          point,
          offset(right * reach, down * reach),
          size * 0.13,
        );
    });
    if (paint === "attacked") attacked.push(point);
    if (paint === "wrong") paths.wrong += polyline(offset(-0.32, 0.32), offset(0.32, -0.32));
    if (paint === "frontier" && !flagged) frontier.push(point);
  });
  const width = Math.max(1, size / 26);
  surface.shape(paths.doors, { stroke: palette["door-frame"], width: width * 1.3 });
  const dot = { fill: palette.ink, alpha: 0.35 };
  const outline = { stroke: palette.inkOn.frontier, width, alpha: 0.4 };
  // Small cells are many, and their curves would cost more than they show.
  if (size < FLAGS_FROM) {
    surface.boxes(
      attacked.map((point) => boxAround(point, 2)),
      dot,
    );
    surface.boxes(
      frontier.map((point) => boxAround(point, size * 0.8)),
      outline,
    );
  } else {
    surface.shape(attacked.map((point) => circle(point, size * 0.05)).join(""), dot);
    surface.shape(
      frontier.map((point) => square(point, size * 0.8, size * 0.16)).join(""),
      outline,
    );
  }
  surface.shape(paths.wrong, { stroke: palette.danger, width: width * 1.5 });
  surface.shape(paths.flags, { fill: palette.ink, alpha: 0.62 });
  surface.shape(paths.litFlags, { fill: palette.inkOn.frontier, alpha: 0.62 });
}

function arch(offset: (right: number, down: number) => Point, size: number): string {
  const radius = (0.34 * size).toFixed(2);
  const left = polyline(offset(-0.34, 0.42), offset(-0.34, -0.06));
  return `${left}a${radius} ${radius} 0 0 1 ${2 * Number(radius)} 0v${(0.48 * size).toFixed(2)}`;
}

export function drawCoordinates({
  surface,
  view,
  palette,
  scenery: { window },
  say: { chessboard },
  at,
}: Picture): void {
  const every =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find(
      (gap) => gap * view.cell >= 8 * String(gap).length + 10,
    ) ?? 1000;
  const type = { size: Math.round(clamp(view.cell / 3.6, 10, 14)), fill: palette.muted };
  for (let col = window.left; col < window.left + window.cols; col++) {
    const name = chessboard ? fileName(col) : String(col);
    if (col % every === 0) surface.text(name, [at([0, col])[0], view.y - 9], type);
  }
  for (let row = window.top; row < window.top + window.rows; row++) {
    const name = chessboard ? chessboard.rows - row : row;
    if (name % every === 0) surface.text(String(name), [view.x - 12, at([row, 0])[1]], type);
  }
}
