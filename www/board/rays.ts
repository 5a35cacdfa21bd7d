// The rays of a search: a lesson's from one cell, and a whole level's from the frontier.

import { sameCell } from "../cells";
import type { Cell } from "../model";
import { between, eased, progress } from "./motion";
import type { Picture } from "./picture-types";
import { along, arrowhead, circle, polyline, square } from "./surface";
import { clamp, type Point } from "./view";

/** More rays than these would be a tangle, so each keeps only a short tail. */
const MOST_WHOLE_RAYS = 60;
const TAIL_CELLS = 1.5;

const ahead = ([row, col]: Cell, [down, right]: Cell, count: number): Cell => [
  row + down * count,
  col + right * count,
];

/** The bar across a ray that is stopped at `tip`. */
function bar(from: Point, tip: Point, half: number): string {
  const [x, y] = along(tip, from, half);
  const [right, down] = [y - tip[1], tip[0] - x];
  return polyline([tip[0] + right, tip[1] + down], [tip[0] - right, tip[1] - down]);
}

/** A level's rays show only while they run. */
export function drawCasts({ surface, view, palette, scenery, motion, at }: Picture): void {
  const casts = scenery.cause?.casts;
  if (!motion || !casts) return;
  const { beat, share, afterglow } = motion;
  const tail = casts.length > MOST_WHOLE_RAYS ? TAIL_CELLS : Infinity;
  const head = clamp(view.cell * 0.26, 3, 16);
  let [shafts, heads, bars] = ["", "", ""];
  for (const { from, step, length, blocked } of casts) {
    // It leaves its last cell's number clear, or runs on to the wall.
    const end = length + (blocked ? 0.42 : -0.3);
    const run = Math.min(beat * (1 + 0.42 / (scenery.cause?.beats ?? 1)), end);
    const [origin, tip] = [at(from), at(ahead(from, step, run))];
    const rear = at(ahead(from, step, clamp(run - tail, Math.min(0.3, run), run)));
    shafts += polyline(rear, tip);
    if (run < end || !blocked) heads += arrowhead(origin, along(tip, origin, -head / 3), head);
    else bars += bar(origin, tip, view.cell * 0.24);
  }
  const [stroke, alpha] = [palette.path, afterglow * progress(share, 0, 0.06)];
  const width = clamp(view.cell * 0.08, 1, 5);
  // In the dark, the path's colour is as bright as the frontier that it runs over.
  const edge = palette.inkOn.frontier;
  surface.shape(shafts, { stroke: edge, width, alpha: alpha * 0.2 });
  surface.shape(shafts, { stroke, width, alpha: alpha * 0.35 });
  surface.shape(heads, { fill: stroke, stroke: palette.background, width: width / 4, alpha });
  surface.shape(bars, { stroke, width: width * 1.2, alpha });
}

export function drawRays(picture: Picture): void {
  const { surface, view, palette, settings, scenery, motion, at } = picture;
  const { current, rays } = scenery;
  if (!current) return;
  const size = Math.max(view.cell, 8);
  const width = clamp(size * 0.07, 1.5, 3);
  const [origin, byCell] = [at(current), settings.grain === "cell"];
  rays.forEach(({ end, step, case: found, givenUp }, index) => {
    const latest = index === rays.length - 1 && byCell;
    const alpha = latest ? 1 : byCell ? 0.45 : 0.8;
    const axis = Number(!step[0]);
    const length = (end[axis] - current[axis]) / step[axis];
    const blocked = found === "blocked";
    const whole = length - (blocked ? 0.5 : 0.26) / (Math.abs(step[0] * step[1]) || 1);
    // At cell grain only the latest ray moves, by one cell. At ray grain all set out together.
    const glide = latest && motion ? eased(motion.beat) : 1;
    const from = Math.max(length - 1.26, 0);
    const run = byCell ? from + (whole - from) * glide : Math.min(motion?.beat ?? whole, whole);
    const tip = at(ahead(current, step, run));
    // A pale band, so that the numbers on it stay readable.
    const band = polyline(origin, along(tip, origin, size * 0.22));
    // The new cell's arrow to its parent lies just there, and points the other way.
    const hasParent = found === "new" && length === 1 && settings.layers.includes("parents");
    if (!hasParent || run < whole) {
      for (const stroke of [palette.inkOn.frontier, palette.path])
        surface.shape(band, { stroke, width: size * 0.3, alpha: alpha * 0.22 });
      surface.shape(arrowhead(origin, tip, size * 0.2), {
        fill: palette.path,
        stroke: palette.background,
        alpha,
      });
    }
    if ((blocked || givenUp) && whole - run < 0.01) {
      const stop = bar(origin, along(tip, origin, blocked ? width : 0), size * 0.2);
      surface.shape(stop, { stroke: palette.path, width, alpha });
    }
    if (latest && !blocked) {
      const looked = at(ahead(end, step, glide - 1));
      surface.shape(square(looked, size - width), { stroke: palette.path, width });
    }
  });
  // From one dequeued cell to the next, the ring slides over before any ray is long.
  const left = motion?.before.current;
  const slide = motion && left && !sameCell(left, current) ? motion.share * (byCell ? 1.5 : 6) : 1;
  const ring = at(between(left ?? current, current, eased(Math.min(slide, 1))));
  surface.shape(circle(ring, size * 0.3), {
    fill: palette.background,
    stroke: palette.path,
    width,
  });
}
