import type { Cell, Sight } from "../model";
import { between } from "./motion";
import type { Picture } from "./picture-types";
import { along, circle, polyline } from "./surface";
import { clamp, type Point } from "./view";

/** Lines for rows, columns and diagonals; rings for leaps. A sweep is only `grown` so far. */
export function drawSight(
  { surface, view, palette, at }: Picture,
  { from, lines, leaps }: Sight,
  { colour = palette.accent, dashes = [] as number[], grown = 1, alpha = 1 } = {},
): void {
  const [origin, width] = [at(from), clamp(view.cell / 16, 1, 2.5)];
  const base = (end: Cell): Point => along(origin, at(end), view.cell * 0.55);
  const tip = (end: Cell): Point => between(base(end), at(end), grown);
  const rays = lines.map((end) => polyline(base(end), tip(end)));
  const dash = dashes.length ? dashes.map((length) => length * width) : undefined;
  surface.shape(rays.join(""), { stroke: colour, width, dash, alpha });
  surface.shape(lines.map((end) => circle(tip(end), width * 1.4)).join(""), {
    fill: colour,
    alpha,
  });
  const rings = leaps.map((leap) => circle(at(leap), view.cell * 0.27 * Math.min(1, 2 * grown)));
  surface.shape(rings.join(""), { stroke: colour, width, dash: [width, width * 1.9], alpha });
}
