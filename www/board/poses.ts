// Where each guard is while a step moves: landing, lifted, or sliding past another.

import type { Cell } from "../model";
import { between, eased, progress } from "./motion";
import type { Picture } from "./picture-types";

/** In cells. */
const HEIGHT = 0.6;
const SWERVE = 0.35;

/** A place between cells, and how solid the guard is, from 0 to 1. */
export type Pose = [place: Cell, alpha: number];

const raised = ([row, col]: Cell, height: number): Pose => [
  [row - HEIGHT * height ** 2, col],
  1 - height,
];

/** Two that change places each keep to their own side. */
function sliding(from: Cell, to: Cell, share: number): Pose {
  const [row, col] = between(from, to, eased(share));
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const aside = (SWERVE * Math.sin(Math.PI * share)) / Math.hypot(down, right);
  return [[row + right * aside, col - down * aside], 1];
}

export function poses({ frame, scenery: { guards, cause }, motion }: Picture): Pose[] {
  if (!motion || !cause) return guards.map((guard) => [guard, 1]);
  const { before, share, beat, turned } = motion;
  const [was, is] = [before.guards, guards].map((cells) => new Set(cells.map(String)));
  const gone = before.guards.filter((guard) => !is.has(String(guard)));
  const come = guards.filter((guard) => !was.has(String(guard)));
  const still = guards.filter((guard) => was.has(String(guard))).map((guard): Pose => [guard, 1]);
  if (frame.case === "swap" && gone.length === come.length && come.length <= 2)
    return [...still, ...come.map((to, index) => sliding(gone[index], to, beat))];
  const turns = new Map(cause.sweeps.map(({ from }, turn) => [String(from), turn]));
  const landing = (guard: Cell): Pose => {
    const turn = turns.get(String(guard));
    return raised(
      guard,
      turn === undefined ? 1 - turned(guard) : progress(beat, turn + 0.35, turn),
    );
  };
  const lifted = gone.map((guard) => raised(guard, progress(share, 0, 0.7)));
  return [...still, ...lifted, ...come.map(landing)].filter(([, alpha]) => alpha);
}
