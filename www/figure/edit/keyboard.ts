import type { Cell } from "../../types";
import { clamp } from "../camera";
import type { Figure } from "../figure";
import { describeCell } from "../words/cell";
import { isShape, tools } from "./editor";

const cursorMoves: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
const CTRL_STRIDE = 10;
const ZOOM_STEP = 1.5;

/** Whether the focused control acts on this key by itself. */
export const isControlKey = ({ key }: KeyboardEvent): boolean =>
  key in cursorMoves || key === " " || key === "Enter";

export function zoomBy(figure: Figure, direction: number): void {
  if (direction) figure.camera.zoom(ZOOM_STEP ** direction);
  else figure.camera.fit();
  if (figure.cursorShown) figure.camera.reveal(figure.cursor);
  figure.redraw();
}

/** The shortcuts of the whole figure. Tells whether the key was one. */
export function pressShortcut(figure: Figure, event: KeyboardEvent): boolean {
  const { editor, player } = figure;
  const key = event.key.toUpperCase();
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (!figure.canDraw || (key !== "Z" && key !== "Y")) return false;
    editor.undo(key === "Z" && !event.shiftKey);
    return true;
  }
  const tool = figure.canDraw && editor.offered.find((tool) => tools[tool][0] === key);
  const zoom = { "+": 1, "=": 1, "-": -1, "0": 0 }[key];
  if (tool) editor.pick(tool);
  else if (zoom !== undefined) zoomBy(figure, zoom);
  else if (key === "P") figure.togglePlay();
  else if (key === "," || key === ".") figure.seek(player.step + (key === "." ? 1 : -1));
  else if (key === "ESCAPE" && editor.stroke) editor.cancel();
  else if (key === "ESCAPE" && figure.engaged) figure.leave();
  else return false;
  return true;
}

/** The keys of the focused board: they move the cursor and draw with it. */
export function pressOnBoard(figure: Figure, event: KeyboardEvent): boolean {
  const { editor } = figure;
  const { board } = figure.source;
  if (!board || event.altKey || !isControlKey(event)) return false;
  const draws = figure.canDraw && editor.tool !== "pan";
  const shapes = isShape(editor.tool);
  const move = cursorMoves[event.key];
  if (move) {
    if (event.shiftKey && draws && !editor.stroke) editor.begin(figure.cursor);
    if (!event.shiftKey && !shapes) editor.end();
    const stride = event.ctrlKey || event.metaKey ? CTRL_STRIDE : 1;
    const [row, col] = figure.cursor;
    figure.cursor = [
      clamp(row + move[0] * stride, 0, board.rows - 1),
      clamp(col + move[1] * stride, 0, board.cols - 1),
    ];
    editor.extend(figure.cursor);
    figure.camera.reveal(figure.cursor);
    figure.announce(describeCell(figure, figure.cursor));
  } else if (event.repeat) {
    return true;
  } else if (figure.practice) {
    figure.practice.act(figure.cursor);
  } else if (!draws) {
    figure.togglePlay();
  } else if (editor.stroke) {
    editor.end();
  } else {
    editor.begin(figure.cursor);
    if (shapes) figure.announce("Begun. Move, then press Enter to finish or Escape to cancel.");
    else editor.end();
  }
  figure.point(figure.cursor, true);
  return true;
}
