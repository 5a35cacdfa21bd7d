// What the reader's buttons and keys do to a figure.

import type { Figure } from "./figure";
import type { Tool } from "./tools";

const ZOOM_STEP = 1.5;

/** One step on or back. The step changes at once, and the picture follows. */
export function stepBy(figure: Figure, direction: 1 | -1): void {
  const from = figure.player.step;
  figure.seek(from + direction);
  if (!figure.host.prefersStillness) figure.player.moveFrom(from);
}

/** Goes to the stop before, or plays to the next. */
export function stepStops(figure: Figure, direction: 1 | -1): void {
  const { player, host } = figure;
  const stop = player.stopBeside(direction);
  const step = player.timeline.stops[stop ?? -1];
  if (typeof step !== "number") return;
  const plays = direction > 0 && step > player.step && !player.playing && !host.prefersStillness;
  if (plays) player.play(false);
  else figure.seek(step, stop);
  host.redraw();
}

export function togglePlay(figure: Figure, play = !figure.player.playing): void {
  const mode = figure.update()?.summary.mode;
  if (play && mode && mode !== "puzzle") figure.player.play();
  else figure.player.pause();
  figure.host.redraw();
}

/** Takes back the latest move or guard, or with Infinity all of them. */
export function takeBack(figure: Figure, count: number): void {
  const attempt = figure.update()?.summary.attempt.slice(0, -count);
  figure.editOptions({ attempt: attempt?.length ? attempt : null });
  figure.announceStep();
}

/** Stops the search for better placements, or grants it more work. */
export function search(figure: Figure, on: boolean): void {
  figure.safely(() => figure.solver?.search(on));
  if (on) figure.attention.announce(figure.say("search.resumed"));
  else figure.announceAnswers(figure.say("search.stopped"));
}

/** Zooms in or out, or with 0 fits the board. */
export function zoomBy({ camera, attention, host }: Figure, direction: number): void {
  if (direction) camera.zoom(ZOOM_STEP ** direction);
  else camera.fit();
  if (attention.byKeyboard) camera.reveal(attention.cursor);
  host.redraw();
}

export function pickTool({ editor, attention, say }: Figure, tool: Tool): void {
  editor.end();
  editor.tool = tool;
  attention.engaged = true;
  const answer = tool === "page" ? (editor.pageTool?.tip ?? "") : say(`tool.${tool}-tip`);
  attention.announce(say("answer.sentence", { answer }));
}

/** Gives the wheel and the finger back to the page. */
export function stopEditing({ editor, attention, host }: Figure): void {
  editor.end();
  attention.engaged = false;
  host.redraw();
}
