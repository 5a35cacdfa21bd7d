import type { Cell, Frame, Scenery, Settings } from "../model";
import type { Say } from "../words";
import type { Palette } from "./palette";
import type { Box, Surface } from "./surface";
import type { Point, View } from "./view";

/** Where and how a picture is drawn. */
export interface Target {
  surface: Surface;
  view: View;
  palette: Palette;
  settings: Settings;
  say: Say;
}

/** A step on its way from the one before. */
export interface Motion {
  before: Scenery;
  /** Whether the step before belongs to another act. */
  opensAct: boolean;
  /** From 0 to 1. */
  share: number;
  /** The beats of the step's cause so far. They end before the share does, and then all settles. */
  beat: number;
  /** How much is left of what only the motion shows: 1 until the last beat, and 0 at the end. */
  afterglow: number;
  /** How far a cell has turned from what it was, from 0 to 1. */
  turned(cell: Cell): number;
}

/** What each part of a picture is drawn from. */
export interface Picture extends Target {
  frame: Frame;
  scenery: Scenery;
  motion?: Motion;
  /** The centre of a cell. */
  at(cell: Cell): Point;
  /** The labels so far, which later ones keep clear of. */
  labels: Box[];
}
