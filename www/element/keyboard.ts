import { clamp } from "../board/view";
import { pickTool, stepBy, stepStops, stopEditing, togglePlay, zoomBy } from "../figure/actions";
import type { Figure } from "../figure/figure";
import { toolKeys } from "../figure/tools";
import type { Cell } from "../model";
import { describeCell } from "../words/describe";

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

/** Whether the focused control acts on this key by itself. */
export const isControlKey = ({ key }: KeyboardEvent): boolean =>
  key in cursorMoves || key === " " || key === "Enter";

/** The shortcuts of the whole figure. Tells whether the key was one. */
export function pressShortcut(figure: Figure, event: KeyboardEvent): boolean {
  const [shown, editor] = [figure.update(), figure.editor];
  // A Russian or Greek layout has no Z, so there the key's place counts.
  const key = (event.key > "~" ? event.code.replace("Key", "") : event.key).toUpperCase();
  if (event.altKey || !shown) return false;
  if (event.ctrlKey || event.metaKey) {
    const hasHistory = figure.canDraw || shown.summary.mode === "puzzle";
    if (!hasHistory || (key !== "Z" && key !== "Y")) return false;
    if (key === "Z" && !event.shiftKey) editor.undo();
    else editor.redo();
    return true;
  }
  const tool = figure.canDraw && figure.tools.find((tool) => toolKeys[tool] === key);
  const zoom = { "+": 1, "=": 1, "-": -1, "0": 0 }[key];
  if (tool) pickTool(figure, tool);
  else if (figure.canDraw && key === editor.pageTool?.key) pickTool(figure, "page");
  else if (zoom !== undefined) zoomBy(figure, zoom);
  else if (key === "P") togglePlay(figure);
  else if (key === "," || key === ".") stepBy(figure, key === "." ? 1 : -1);
  else if ((key === "[" || key === "]") && shown.document.stops.length)
    stepStops(figure, key === "]" ? 1 : -1);
  else if (key === "ESCAPE" && editor.stroke) editor.cancel();
  else if (key === "ESCAPE" && figure.attention.engaged) stopEditing(figure);
  else return false;
  return true;
}

function announceCursor(figure: Figure): void {
  const { shown, solver, attention } = figure;
  const inspection = shown && figure.safely(() => solver?.inspect(shown.place, attention.cursor));
  if (inspection) attention.announce(describeCell(inspection, figure.say));
}

/** The keys of the focused board: they move the cursor and draw with it. */
function pressOnBoard(figure: Figure, event: KeyboardEvent): boolean {
  const [shown, { editor, attention }] = [figure.update(), figure];
  if (!shown || event.altKey || !isControlKey(event)) return false;
  const { board } = shown.document;
  const draws = figure.canDraw && editor.tool !== "pan";
  const shapes = editor.spans;
  const move = cursorMoves[event.key];
  if (move) {
    if (event.shiftKey && draws && !editor.stroke) editor.begin(attention.cursor);
    if (!event.shiftKey && !shapes) editor.end();
    const stride = event.ctrlKey || event.metaKey ? CTRL_STRIDE : 1;
    const [row, col] = attention.cursor;
    attention.cursor = [
      clamp(row + move[0] * stride, 0, board.rows - 1),
      clamp(col + move[1] * stride, 0, board.cols - 1),
    ];
    editor.extend(attention.cursor);
    figure.camera.reveal(attention.cursor);
    announceCursor(figure);
  } else if (event.repeat) {
    return true;
  } else if (shown.summary.mode === "puzzle") {
    figure.respond(attention.cursor);
  } else if (!draws) {
    togglePlay(figure);
  } else if (editor.stroke) {
    editor.end();
  } else {
    editor.begin(attention.cursor);
    if (shapes) attention.announce(shown.say("edit.begun"));
    else editor.end();
  }
  attention.point(attention.cursor, true);
  return true;
}

/** The listeners go when the canvas does. */
export function listenToKeys(canvas: HTMLCanvasElement, figure: Figure): void {
  const { editor, attention } = figure;
  canvas.addEventListener(
    "keydown",
    (event) => pressOnBoard(figure, event) && event.preventDefault(),
  );
  canvas.addEventListener("keyup", ({ key }) => {
    if (key === "Shift" && attention.byKeyboard && !editor.spans) editor.end();
  });
  canvas.addEventListener("focus", () => {
    if (!canvas.matches(":focus-visible")) return;
    attention.point(attention.cursor, true);
    announceCursor(figure);
  });
  canvas.addEventListener("blur", () => {
    if (attention.byKeyboard) editor.end();
    attention.point(null, false);
  });
}
