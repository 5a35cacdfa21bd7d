// A picture is one step of a figure, drawn the same way on the page and in every export.

import type { Board, Cell } from "../../types";
import type { Layer, Options } from "../api";
import { centre, clamp, type Point, type View } from "../camera";
import type { Figure } from "../figure";
import type { CellWindow, Frame } from "../scene-types";
import type { Solution } from "../solution";
import { drawAttempt } from "./attempt";
import { drawCellMarks, drawCells, drawCoordinates } from "./cells";
import { drawBadges, drawGuards } from "./guards";
import type { Palette } from "./palette";
import { coveredCells, drawMarkers, drawRays, drawRoute, walkedCells } from "./route";
import type { Surface } from "./surface";

export interface Picture {
  surface: Surface;
  view: View;
  palette: Palette;
  board: Board;
  options: Options;
  solution: Solution;
  /** The step, with a fraction while the piece is between two cells. */
  step: number;
  frame: Frame;
  window: CellWindow;
  /** The centre of a cell. */
  at(cell: Cell): Point;
  shows(layer: Layer): boolean;
}

/** Below this cell size, guards and long paths are painted as pixels. */
const SHAPES_FROM = 8;
const LONGEST_DRAWN_PATH = 2000;
/** Under a moving brush, a board of more cells than pixels is painted more coarsely. */
const HASTY_SHARPNESS = 0.5;

function visibleCells({ rows, cols }: Board, view: View, hasty: boolean): CellWindow {
  const range = (origin: number, room: number, count: number): [number, number] => {
    const first = clamp(Math.floor(-origin / view.cell), 0, count - 1);
    return [first, clamp(Math.ceil((room - origin) / view.cell), first + 1, count) - first];
  };
  const [top, down] = range(view.y, view.height, rows);
  const [left, across] = range(view.x, view.width, cols);
  const sharpness = hasty ? HASTY_SHARPNESS : Math.min(view.ratio, 1.5);
  const stride = clamp(Math.floor(1 / (view.cell * sharpness)), 1, 4096);
  return { top, left, rows: down, cols: across, stride };
}

/** Returns the picture, for the live figure to add what follows the pointer. */
export function drawPicture(
  figure: Figure,
  surface: Surface,
  view: View,
  palette: Palette,
  step: number,
): Picture | null {
  const { solution, options, practice } = figure;
  const { board } = figure.source;
  if (!solution || !board) return null;
  const unrelated = options.view === "route" ? "rooms" : "";
  const picture: Picture = {
    surface,
    view,
    palette,
    board,
    options,
    solution,
    step: practice ? 0 : step,
    frame: practice ? {} : solution.seek(Math.floor(step)),
    window: visibleCells(board, view, !!figure.editor.stroke),
    at: (cell) => centre(view, cell),
    shows: (layer) => options.layers.includes(layer) && layer !== unrelated,
  };
  const clashes = practice && solution.attempt(practice.guards);
  const tiny = view.cell < SHAPES_FROM;
  const walked = picture.shows("path") ? walkedCells(picture) : 0;
  const pathAsPixels = tiny && walked > LONGEST_DRAWN_PATH ? walked : 0;
  drawCells(picture, tiny && options.view !== "route", pathAsPixels);
  if (picture.shows("coordinates")) drawCoordinates(picture);
  if (practice && clashes) {
    drawCellMarks(picture);
    drawAttempt(picture, practice, clashes);
    return picture;
  }
  drawRays(picture);
  drawCellMarks(picture, coveredCells(picture, walked));
  if (walked && !pathAsPixels) drawRoute(picture);
  const guards = options.view === "route" ? [] : drawGuards(picture, tiny);
  if (options.view !== "guards" || options.editable) drawMarkers(picture, guards);
  // A board of tiny cells has many badges, and they can wait until the brush lifts.
  if (picture.shows("rooms") && !(tiny && figure.editor.stroke)) drawBadges(picture);
  return picture;
}
