// The groups that prove a room's count: each can hold only one guard.

import { sameCell } from "../cells";
import type { Picture } from "./picture-types";
import { polyline, square } from "./surface";
import { MARKS_FROM, NUMBERS_FROM, type Point } from "./view";

const colours = ["blue", "yellow", "red", "green", "purple", "orange"] as const;

/** A line is one band, and any other group is tiles. Its number tells it apart where hues repeat. */
export function drawCover({ surface, view, palette, scenery, at }: Picture): void {
  const size = view.cell;
  const taken = new Set(scenery.guards.map(String));
  const numbers: [string, Point][] = [];
  for (const { number, line, cells } of scenery.cover) {
    const colour = palette[colours[(number - 1) % colours.length]];
    const isLong = line && !sameCell(...line);
    if (isLong) {
      const band = polyline(...line.map(at));
      surface.shape(band, { stroke: colour, width: size * 0.68, alpha: 0.3 });
    }
    const tiles = (line && !isLong ? [line[0]] : cells).map((cell) =>
      square(at(cell), size * 0.8, size < MARKS_FROM ? 0 : size * 0.2),
    );
    surface.shape(tiles.join(""), { fill: colour, alpha: 0.3 });
    for (const cell of line ?? cells) {
      if (!taken.has(String(cell))) numbers.push([String(number), at(cell)]);
      taken.add(String(cell));
    }
  }
  if (size < NUMBERS_FROM) return;
  const type = { size: Math.round(4 + size * 0.24), fill: palette.ink };
  for (const [text, point] of numbers) surface.text(text, point, type);
}
