import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { html } from "lit-html";
import { CanvasSurface, contextOf } from "../../board/canvas";
import { type Shot, sheetOf } from "../../board/sheet";
import { windowOf } from "../../board/view";
import { messageOf } from "../../errors";
import { Player } from "../../figure/player";
import type { Timeline } from "../../model";
import { nextTask } from "../../next-task";
import type { App } from "../app/app";
import { button, row } from "../widgets/controls";
import { download } from "../widgets/download";

const LONGEST_SIDE = 810;
const TICK_MS = 50;
const MOST_TICKS = 400;
const FINAL_PAUSE_MS = 2500;
const PALETTE_SAMPLES = 12;
/** The last colour of the table stands for a pixel that is as in the frame before. */
const UNCHANGED = 255;

type Take = Shot & { delay: number };

/** The steps that playback shows, at the chosen speed, or faster if that would take too long. */
function storyboard(timeline: Timeline, speed: number, onlyWalks: boolean): Take[] {
  const player = Object.assign(new Player(), { speed, timeline, onlyWalks });
  player.play(true);
  const takes: Take[] = [];
  let moving = 0;
  while (player.playing) {
    const { stop, position: step } = player;
    if (takes.at(-1)?.step !== step || takes.at(-1)?.stop !== stop)
      takes.push({ step, stop, delay: 0 });
    takes[takes.length - 1].delay += TICK_MS;
    // A rest at a stop is one picture, and takes as long at any speed.
    if (stop === null) moving++;
    player.tick(TICK_MS / 1000);
  }
  if (moving > MOST_TICKS)
    return storyboard(timeline, (speed * moving) / (MOST_TICKS - 1), onlyWalks);
  return [...takes, { step: timeline.last, stop: player.stop, delay: FINAL_PAUSE_MS }];
}

async function encode(
  app: App,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Blob> {
  const { bench } = app;
  const pause = async (): Promise<void> => {
    await nextTask();
    signal.throwIfAborted();
  };
  // The searches finish first, or the guards would jump from frame to frame.
  do await pause();
  while (!bench.advance(8));
  const { shown } = app;
  const stops = [...shown.document.stops.keys()];
  const sheet = sheetOf(shown, bench.palette, { longest: LONGEST_SIDE, ratio: 1, stops });
  const { scenery } = shown.frame(
    shown.place,
    windowOf(shown.document.board, sheet.view, "stepping"),
  );
  const shots = storyboard(shown.summary.timeline, bench.speed, !scenery?.cause);

  const { width, height } = sheet.view;
  const canvas = document.createElement("canvas");
  // Only the first call for a context can say this.
  canvas.getContext("2d", { willReadFrequently: true });
  const surface = new CanvasSurface(canvas);
  const pixelsAt = (shot: Shot): Uint8ClampedArray => {
    surface.begin(sheet.view, sheet.palette.font);
    sheet.draw(surface, shot);
    return contextOf(surface.canvas).getImageData(0, 0, width, height).data;
  };

  const samples = new Uint8ClampedArray(PALETTE_SAMPLES * width * height * 4);
  for (let sample = 0; sample < PALETTE_SAMPLES; sample++) {
    const shot = shots[Math.ceil(((shots.length - 1) * (sample + 1) ** 2) / PALETTE_SAMPLES ** 2)];
    samples.set(pixelsAt(shot), sample * width * height * 4);
    await pause();
  }
  const colours = quantize(samples, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, { delay, ...shot }] of shots.entries()) {
    const indexed = applyPalette(pixelsAt(shot), colours);
    const changes = indexed.slice();
    for (let at = 0; before && at < changes.length; at++) {
      if (changes[at] === before[at]) changes[at] = UNCHANGED;
    }
    const overlay = { transparent: true, transparentIndex: UNCHANGED };
    gif.writeFrame(changes, width, height, {
      delay,
      dispose: 1,
      ...(before ? overlay : { palette }),
    });
    before = indexed;
    report((index + 1) / shots.length);
    await pause();
  }
  gif.finish();
  surface.release();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

export function exportGif(app: App): void {
  if (app.shown.summary.mode === "puzzle") {
    app.tell("A puzzle has no timeline to play. Export it as SVG or PNG.", true);
    return;
  }
  let progress = 0;
  const report = (share: number): void => {
    progress = share;
    app.render();
  };
  const run = async (signal: AbortSignal): Promise<void> => {
    try {
      download("queens-palace.gif", await encode(app, signal, report));
    } catch (error) {
      if (!signal.aborted) app.tell(`The GIF could not be made: ${messageOf(error)}`, true);
    }
    if (!signal.aborted) app.closeDialog();
  };
  app.showDialog("Making the GIF", (closed) => {
    run(closed);
    return () => html`<progress aria-label="Frames made" .value=${progress}></progress>
      ${row(button("Cancel", () => app.closeDialog()))}`;
  });
}
