// The page on a large screen, and before a class.

import type { Tool } from "../../figure/tools";
import type { App } from "../app/app";
import { ask, questionBeside } from "./course";

/** The page is enlarged for as long as it is left this much room to lay itself out in. */
const ROOM = { working: [1380, 740], presenting: [1000, 570] };

/** What a clicker sends, and its like on a keyboard. */
const TURNS: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
  Backspace: -1,
};

let show: { ended: AbortController; tool: Tool } | null = null;

export const isPresenting = (): boolean => !!show;

/** One scale for type, controls and board. In eighths, so that thin lines stay even. */
export function fitRoom(): void {
  const [width, height] = ROOM[show ? "presenting" : "working"];
  const scale = Math.floor(8 * Math.min(innerWidth / width, innerHeight / height)) / 8;
  const page = document.documentElement;
  page.style.setProperty("--scale", String(Math.max(1, scale)));
  page.classList.toggle("enlarged", scale > 1);
  page.classList.toggle("presenting", !!show);
}

function press(app: App, event: KeyboardEvent): void {
  const { bench } = app;
  const { key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  // A student at the board picks cells with the arrows and Space.
  if (app.shown.summary.mode === "puzzle" && key !== "Escape") return;
  if (key === "Escape") endPresenting(app);
  else if (key in TURNS) turn(app, key === " " && event.shiftKey ? -1 : TURNS[key]);
  else if (key === "Home") rewind(app);
  else if (key === "End") bench.goTo("end");
  // Letters would pick tools, and a clicker's start button sends F5, which would reload.
  else if (!/^([a-oq-z]|F5)$/i.test(key)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Past a lesson's last stop comes the next lesson, and before its first the end of the one before. */
function turn(app: App, direction: 1 | -1): void {
  const lesson = !app.bench.turn(direction) && questionBeside(app, direction);
  if (!lesson) return;
  ask(app, lesson);
  app.bench.goTo(`stop ${direction > 0 ? 1 : app.shown.document.stops.length}`);
}

function rewind({ bench, shown }: App): void {
  const stop = shown.summary.timeline.stops.findIndex((step) => step !== null);
  bench.goTo(stop < 0 ? "start" : `stop ${stop + 1}`);
}

export function present(app: App): void {
  const { bench } = app;
  if (show) return;
  show = { ended: new AbortController(), tool: bench.tool };
  const { signal } = show.ended;
  addEventListener("keydown", (event) => press(app, event), { signal, capture: true });
  const followScreen = (): void => {
    if (!document.fullscreenElement) endPresenting(app);
  };
  document.addEventListener("fullscreenchange", followScreen, { signal });
  // Where full screen is refused, the window will do.
  document.documentElement.requestFullscreen?.().catch(() => {});
  const { place, summary } = app.shown;
  if (bench.playing || (place.stop === null && place.step === summary.timeline.last)) rewind(app);
  bench.tool = "pan";
  fitRoom();
  app.toggleDrawer(null);
}

export function endPresenting(app: App): void {
  if (!show) return;
  const { ended, tool } = show;
  show = null;
  ended.abort();
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  fitRoom();
  app.bench.tool = tool;
  app.render();
  document.getElementById("open-share")?.focus();
}
