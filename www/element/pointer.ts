import { centre, MARKER_RADIUS, type Point } from "../board/view";
import { contains, sameCell } from "../cells";
import type { Figure } from "../figure/figure";
import type { Tool } from "../figure/tools";
import type { Cell } from "../model";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const DOUBLE_CLICK_MS = 500;

/** Mouse, pen and touch on the board. The listeners go when the canvas does. */
export function listenToPointers(canvas: HTMLCanvasElement, figure: Figure): void {
  const { camera, editor, attention, source, host } = figure;
  const isAttempt = (): boolean => figure.shown?.summary.mode === "puzzle";
  const erasesByRightButton = (): boolean =>
    figure.canDraw && figure.holdsGestures && figure.tools.includes("erase");
  const pressed = new Map<number, Point>();
  let panning = false;
  let dragged = false;
  /** A first press while the figure plays. It draws once it moves on, and otherwise only pauses. */
  let doubt: [Cell, Tool] | null = null;
  let pausedAt = -Infinity;

  // Measured for each event, since the layout may have shifted or the host may scale us.
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.clientWidth / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  };

  const grabbable = (point: Point): [Cell, Tool] | undefined => {
    if (!figure.canDraw) return undefined;
    for (const marker of ["start", "finish"] as const) {
      const cell = source.own?.board[marker];
      if (!figure.tools.includes(marker)) continue;
      if (!cell || !["wall", "door", "pan", marker].includes(editor.tool)) continue;
      const [x, y] = centre(camera.view, cell);
      const near = Math.hypot(x - point[0], y - point[1]) < MARKER_RADIUS;
      if (near || sameCell(cell, camera.cellAt(point))) return [cell, marker];
    }
    return undefined;
  };

  const hover = (point: Point | null): void => {
    const board = source.own?.board;
    const cell = point && camera.cellAt(point);
    attention.point(cell && board && contains(board, cell) ? cell : null, false);
    const drawing = figure.canDraw && editor.tool !== "pan";
    const movable =
      (point && grabbable(point)) || (!drawing && !camera.isFitted) || (figure.canDraw && !drawing);
    canvas.style.cursor = movable ? "grab" : drawing ? "crosshair" : isAttempt() ? "pointer" : "";
  };

  const pinch = (from: Point, to: Point, other: Point): void => {
    const gap = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) || 1;
    camera.zoom(gap(to) / gap(from), [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
    camera.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  };

  const release = ({ pointerId }: PointerEvent): void => {
    if (!pressed.delete(pointerId) || pressed.size) return;
    if (doubt) figure.interrupt();
    [panning, doubt] = [false, null];
    editor.end();
  };

  canvas.addEventListener("pointerdown", (event) => {
    dragged = false;
    // Until the reader chooses to edit or zoom, a finger scrolls the page.
    if (event.pointerType === "touch" && !figure.holdsGestures) return;
    if (event.button === RIGHT_BUTTON && !erasesByRightButton()) return;
    const point = pointOf(event);
    pressed.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
    const grab = event.button ? undefined : grabbable(point);
    const draws =
      figure.canDraw && event.button !== MIDDLE_BUTTON && (grab || editor.tool !== "pan");
    doubt = null;
    if (pressed.size > 1) editor.cancel();
    if (pressed.size > 1 || !draws) {
      panning = figure.holdsGestures || figure.canDraw;
      return;
    }
    if (host.workspace && figure.player.playing && !attention.engaged) pausedAt = event.timeStamp;
    attention.engaged = true;
    attention.point(null, false);
    editor.end();
    const tool = event.button === RIGHT_BUTTON ? "erase" : editor.tool;
    const press = grab ?? [camera.cellAt(point), tool];
    if (event.timeStamp - pausedAt < DOUBLE_CLICK_MS) doubt = press;
    else editor.begin(...press);
  });

  canvas.addEventListener("pointermove", (event) => {
    // A release that we never heard of, as over a frame or a menu, still ends the stroke.
    if (!event.buttons) release(event);
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (from && doubt && Math.hypot(to[0] - from[0], to[1] - from[1]) < camera.view.cell / 2)
      return;
    if (from && doubt) editor.begin(...doubt);
    doubt = null;
    if (from && panning) {
      // A trembling click is still a click.
      dragged ||= Math.hypot(to[0] - from[0], to[1] - from[1]) > 4;
      if (!dragged) return;
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      if (other) pinch(from, to, other);
      else camera.pan(to[0] - from[0], to[1] - from[1]);
      attention.point(null, false);
      host.redraw();
    } else if (from && editor.stroke) {
      // A brush follows every sample between two frames; shapes need only the latest.
      const brush = ["wall", "door", "erase"].includes(editor.stroke.brush);
      for (const sample of [...((brush && event.getCoalescedEvents?.()) || []), event]) {
        const cell = camera.cellAt(pointOf(sample));
        if (!sameCell(cell, editor.stroke.trail.at(-1))) editor.extend(cell);
      }
    } else if (event.pointerType !== "touch") {
      hover(to);
    }
    if (from) pressed.set(event.pointerId, to);
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, release);
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hover(null));

  canvas.addEventListener("click", (event) => {
    if (dragged) return;
    // A finger cannot hover, so a tap that draws nothing asks about the cell instead.
    const drew = figure.canDraw && figure.holdsGestures && editor.tool !== "pan";
    if (!drew) hover(pointOf(event));
    if (attention.focus && isAttempt()) figure.respond(attention.focus);
  });

  canvas.addEventListener("contextmenu", (event) => {
    if (erasesByRightButton()) event.preventDefault();
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!figure.isEditing) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
      const strength = event.ctrlKey && Math.abs(pixels) < 50 ? 0.01 : 0.002;
      camera.zoom(Math.exp(-pixels * strength), pointOf(event));
      host.redraw();
    },
    { passive: false },
  );
}
