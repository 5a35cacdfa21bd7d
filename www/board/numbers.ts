// The distances written in cells. Nothing is drawn through them or over them.

import { sameCell } from "../cells";
import { paints } from "../generated/schema";
import type { Annotation, Cell } from "../model";
import type { Picture } from "./picture-types";
import { type CellImage, circle, pixelsOf, polyline } from "./surface";
import { clamp, FLAGS_FROM, MOST_NUMBERED, NUMBERS_FROM, type Point } from "./view";

/** The cells that one move goes over and lands on, last first, as "row,col". A leap has only its landing. */
function cellsAlong(from: Cell, to: Cell): string[] {
  const [down, right] = [from[0] - to[0], from[1] - to[1]];
  const isStraight = !down || !right || Math.abs(down) === Math.abs(right);
  const length = isStraight ? Math.max(Math.abs(down), Math.abs(right)) : 1;
  return Array.from({ length }, (_, count) =>
    String([to[0] + Math.sign(down) * count, to[1] + Math.sign(right) * count]),
  );
}

/** The cells that the route, and an author's arrows and lines, run through. */
function crossedCells({ frame, scenery }: Picture): string[] {
  const ofArrows = frame.annotations.flatMap(({ kind, blocks }) =>
    kind === "arrow" ? blocks.slice(1).flatMap(([to], at) => cellsAlong(blocks[at][0], to)) : [],
  );
  const ofSights = scenery.annotated.flatMap(
    (sight) => sight?.lines.flatMap((end) => cellsAlong(sight.from, end)) ?? [],
  );
  return [
    ...[scenery.legs, scenery.traced, scenery.shortest]
      .flat()
      .flatMap(({ from, to }) => cellsAlong(from, to)),
    ...ofArrows,
    ...ofSights,
  ];
}

/** A mark whose label is such as "=7" has that number in each of its cells. */
export const isWrittenIn = ({ kind, label }: Annotation): boolean =>
  kind === "mark" && /^=(\d+|\u2013)$/.test(label);

/** Each cell with a number written in it, and the mark that asks for it. */
export const writtenCells = ({ frame }: Picture): [Cell, Annotation][] =>
  frame.annotations
    .filter(isWrittenIn)
    .flatMap((mark) => mark.blocks.map(([cell]): [Cell, Annotation] => [cell, mark]));

/** The cells in which a guard or an author's piece stands. */
export const occupiedCells = ({ scenery: { guards, setAside, annotated } }: Picture): Cell[] => [
  ...guards,
  ...setAside,
  ...annotated.flatMap((sight) => (sight ? [sight.from] : [])),
];

export function drawNumbers(picture: Picture, image: CellImage): void {
  const { surface, view, palette, scenery, at } = picture;
  const { window, cells, legs, current } = scenery;
  if (view.cell < NUMBERS_FROM) return;
  const flagged = view.cell >= FLAGS_FROM && scenery.directions.length > 0;
  const digits = String(cells.numbers.reduce((most, moves) => Math.max(most, moves), 0)).length;
  const size = Math.round(
    Math.min(5 + view.cell * 0.24, ((flagged ? 0.9 : 1.35) * view.cell) / digits),
  );
  if (size < 8) return;
  const landings = legs.flatMap(({ to, number }) => (number < MOST_NUMBERED ? [to] : []));
  // The last of them is numbered only once the piece has come to it.
  if (picture.motion && !sameCell(picture.motion.before.piece, scenery.piece)) landings.pop();
  const covered = new Set([...landings, ...occupiedCells(picture)].map(String));
  const shared = new Set<string>();
  for (const [cell, { label, colour }] of writtenCells(picture)) {
    shared.add(String(cell));
    const type = { size: Math.min(size, (1.3 * view.cell) / label.length + 2), bold: true };
    const point = at([cell[0] - (scenery.numbered ? 0.19 : 0), cell[1]]);
    surface.text(label.slice(1), point, { ...type, fill: palette[colour] });
  }
  const crossed = new Set(crossedCells(picture));
  const channels = new Uint8Array(crossed.size ? pixelsOf(image).buffer : new ArrayBuffer(0));
  // All of one weight, then all of the other, since changing the font is slow.
  for (const bold of [false, true]) {
    cells.numbers.forEach((moves, index) => {
      const paint = paints[cells.paints[index]];
      if (!moves || bold !== (paint === "frontier" || paint === "wrong")) return;
      const cell: Cell = [
        window.top + Math.floor(index / window.cols),
        window.left + (index % window.cols),
      ];
      if (covered.size && covered.has(String(cell))) return;
      const isRinged = sameCell(cell, current);
      const [text, point] = [String(moves), at(cell)];
      if (shared.size && shared.has(String(cell))) {
        const type = { size: Math.max(8, Math.round(size * 0.8)), fill: palette.ink };
        surface.text(text, at([cell[0] + 0.23, cell[1]]), type);
        return;
      }
      if (crossed.size && crossed.has(String(cell)) && !isRinged) {
        const ground = `rgb(${channels.subarray(4 * index, 4 * index + 3).join()})`;
        surface.shape(circle(point, size * (0.36 + 0.2 * text.length)), { fill: ground });
      }
      const fill = paint === "frontier" && !isRinged ? palette.inkOn.frontier : palette.ink;
      surface.text(text, point, { size, fill, bold });
    });
  }
}

/** Where a marker or a piece takes the middle of a cell, its distance goes to a corner. */
export function drawCornerNumbers(picture: Picture): void {
  const { claim, start, finish, piece, numbered, window, cells } = picture.scenery;
  if (picture.view.cell < NUMBERS_FROM) return;
  const written = writtenCells(picture)
    .find(([cell]) => sameCell(cell, start))?.[1]
    .label.slice(1);
  if (start && numbered) drawChip(picture, start, written ?? 0, !!written);
  for (const cell of [...occupiedCells(picture), ...(piece && !picture.motion ? [piece] : [])]) {
    const [row, col] = [cell[0] - window.top, cell[1] - window.left];
    const moves = col >= 0 && col < window.cols && cells.numbers[row * window.cols + col];
    if (moves) drawChip(picture, cell, moves, false);
  }
  if (claim && finish) drawChip(picture, finish, ...claim);
}

function drawChip(
  { surface, view, palette, at }: Picture,
  cell: Cell,
  moves: number | string,
  isWrong: boolean,
): void {
  const text = String(moves);
  const size = Math.round(clamp(view.cell * 0.26, 9, 24));
  const radius = size * (0.5 + 0.24 * text.length);
  const [x, y] = at(cell).map((place) => place + Math.max(view.cell * 0.32, 9.5)) as Point;
  const [fill, ink] = isWrong ? [palette.wrong, palette.danger] : [palette.background, palette.ink];
  surface.shape(circle([x, y], radius), { fill, stroke: ink, width: isWrong ? 1.5 : 1 });
  surface.text(text, [x, y], { size, fill: ink, bold: true });
  const arm = radius * 0.7;
  if (isWrong)
    surface.shape(polyline([x - arm, y + arm], [x + arm, y - arm]), { stroke: ink, alpha: 0.6 });
}
