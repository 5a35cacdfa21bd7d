// What every export shows: the whole board, with the answers and the caption under it.

import { clamp, fitted, margins, type View } from "../../figure/camera";
import { type Palette, readPalette } from "../../figure/draw/palette";
import { drawPicture } from "../../figure/draw/picture";
import { rectangle, type Surface } from "../../figure/draw/surface";
import { answers } from "../../figure/words/phrases";
import type { App } from "../app";

const LARGEST_CELL = 48;
const NARROWEST = 360;
const LINE_HEIGHT = 20;
const LETTER_WIDTH = 7.4;

export interface Sheet {
  view: View;
  palette: Palette;
  /** The answers and the caption, as one text. */
  description: string;
  draw(surface: Surface, step: number): void;
}

function wrapped(text: string, width: number): string[] {
  const letters = Math.floor((width - 20) / LETTER_WIDTH);
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "gu"));
  return lines ?? [];
}

/** `longest` is the board's longer side in CSS pixels. */
export function sheetOf({ figure, board, element }: App, longest: number, ratio: number): Sheet {
  const palette = readPalette(element.screen.canvas);
  const { top, left, rest } = margins(figure.options);
  const exact = longest / Math.max(board.rows, board.cols);
  const cell = exact < 1 ? exact : clamp(Math.floor(exact), 1, LARGEST_CELL);
  const width = Math.max(NARROWEST, Math.ceil(board.cols * cell) + left + rest);
  const boardHeight = Math.ceil(board.rows * cell) + top + rest;
  const headline = answers(figure).join(" · ");
  const lines = [headline, ...wrapped(figure.options.caption, width)];
  const height = boardHeight + lines.length * LINE_HEIGHT + rest;
  const view = { ...fitted(board, figure.options, { width, height: boardHeight, ratio }), height };
  const draw = (surface: Surface, step: number): void => {
    surface.shape(rectangle([0, 0, width, height]), { fill: palette.background });
    drawPicture(figure, surface, view, palette, step);
    lines.forEach((line, index) => {
      const type = { size: 14, fill: index ? palette.muted : palette.ink, bold: !index };
      surface.text(line, [width / 2, boardHeight + (index + 0.5) * LINE_HEIGHT], type);
    });
  };
  return { view, palette, description: `${headline}. ${figure.options.caption}`.trim(), draw };
}

/** The size at which a still picture has at least a pixel for each cell, where a canvas allows. */
export const stillSize = ({ board }: App): number =>
  clamp(Math.max(board.rows, board.cols), 1000, 1960);
