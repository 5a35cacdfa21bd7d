// The time within a step, and how each cell turns from one frame into the next.

import { paints } from "../generated/schema";
import type { Cause, Cell, Frame, Scenery } from "../model";
import type { Motion } from "./picture-types";
import type { CellImage } from "./surface";
import { clamp } from "./view";

/** The share of a step that its beats take. */
const BEATS_END = 0.78;
/** The share in which a cell turns, once a ray or a guard has come to it. */
const TURN = 0.1;
/** The share in which the other cells turn, such as those of the old frontier. */
const FADE = 0.3;
const [ATTACKED, CROWN] = (["attacked", "crown"] as const).map((name) => paints.indexOf(name));

/** How far `value` has come from `from` to `to`, from 0 to 1. */
export const progress = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const eased = (share: number): number => (1 - Math.cos(Math.PI * share)) / 2;

export const between = (from: Cell, to: Cell, share: number): Cell => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

function turnedBy(arrival: number, share: number): number {
  const time = ((arrival - 1) / 254) * BEATS_END;
  // Beginning a little early, a cell has its number just as the ray's head is over it.
  const from = Math.max(0, time - TURN / 2);
  return arrival ? progress(share, from, from + TURN) : progress(share, 0, FADE);
}

export function motionOf(earlier: Frame, frame: Frame, share: number): Motion | undefined {
  const before = earlier.scenery;
  if (!before || !frame.scenery) return undefined;
  const { window, cause } = frame.scenery;
  const arrivalAt = ([row, col]: Cell): number =>
    cause?.arrivals[(row - window.top) * window.cols + col - window.left] ?? 0;
  return {
    before,
    opensAct: earlier.act !== frame.act,
    share,
    beat: progress(share, 0, BEATS_END) * (cause?.beats ?? 1),
    afterglow: 1 - progress(share, BEATS_END + TURN / 2, 1),
    turned: (cell) => turnedBy(arrivalAt(cell), share),
  };
}

/** Each cell, the finish's distance and the badges are of one frame or of the other. */
export function sceneryDuring({ act }: Frame, scenery: Scenery, motion: Motion): Scenery {
  const { cells, cause, finish } = scenery;
  const { before, share, turned, afterglow } = motion;
  if (!cause) return scenery;
  // A number waits for its ray, but not for a guard to take it away.
  const isSearch = act === "search";
  const either =
    (old: ArrayLike<number>, waits = isSearch) =>
    (value: number, index: number): number =>
      turnedBy(waits ? cause.arrivals[index] : 0, share) < 0.5 ? (old[index] ?? 0) : value;
  const verdict = afterglow < 1 ? scenery : before;
  return {
    ...scenery,
    cells: {
      ...cells,
      paints: cells.paints.map(either(before.cells.paints, true)),
      numbers: cells.numbers.map(either(before.cells.numbers)),
      flags: cells.flags.map(either(before.cells.flags)),
    },
    claim: isSearch && finish && turned(finish) < 0.5 ? before.claim : scenery.claim,
    badges: verdict.badges,
    cover: verdict.cover,
    sights: verdict.sights,
  };
}

function mixed(from: number, to: number, share: number): number {
  if (from === to || !share) return from;
  let pixel = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const [low, high] = [(from >>> shift) & 255, (to >>> shift) & 255];
    pixel |= Math.round(low + (high - low) * share) << shift;
  }
  return pixel;
}

/** The cells' colours. While a room fills, all that its guards see so far is shaded. */
export function imageDuring(
  { act }: Frame,
  { cells, window, lesson }: Scenery,
  { arrivals }: Cause,
  { before, share, afterglow }: Motion,
  table: Uint32Array,
): CellImage {
  const fills = act === "guards" && !lesson;
  const colourOf = (paint: number, index: number): number => {
    const [old, turned] = [table[before.cells.paints[index]], turnedBy(arrivals[index], share)];
    if (!fills || paint === CROWN) return mixed(old, table[paint], turned);
    const floor = mixed(old, table[paint], turnedBy(0, share));
    return arrivals[index] ? mixed(floor, table[ATTACKED], turned * afterglow) : floor;
  };
  const writeTo = (pixels: Uint32Array): void =>
    cells.paints.forEach((paint, index) => {
      pixels[index] = colourOf(paint, index);
    });
  return { width: window.cols, height: window.rows, writeTo };
}
