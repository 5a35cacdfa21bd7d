import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { html } from "lit-html";
import type { Options } from "../../figure/api";
import { CanvasSurface, contextOf } from "../../figure/draw/canvas";
import { Player } from "../../figure/player";
import type { Summary } from "../../figure/scene-types";
import { messageOf } from "../../message";
import { nextTask } from "../../next-task";
import type { App } from "../app";
import { button, row } from "../controls";
import { download } from "./download";
import { sheetOf } from "./sheet";

const LONGEST_SIDE = 810;
const TICK_MS = 50;
const MOST_TICKS = 400;
const FINAL_PAUSE_MS = 2500;
const PALETTE_SAMPLES = 6;
/** The last colour of the table stands for a pixel that is as in the frame before. */
const UNCHANGED = 255;

interface Shot {
  step: number;
  delay: number;
}

/** The steps that playback shows, at the chosen speed, or faster if that would take too long. */
function storyboard(options: Options, summary: Summary, speed: number): Shot[] {
  const player = Object.assign(new Player(), { speed });
  player.fit(summary, options);
  player.play();
  const shots: Shot[] = [];
  let ticks = 0;
  for (; player.playing; ticks++) {
    const step = player.step + (player.isWalking ? player.glide : 0);
    if (shots.at(-1)?.step !== step) shots.push({ step, delay: 0 });
    shots[shots.length - 1].delay += TICK_MS;
    player.tick(TICK_MS / 1000);
  }
  if (ticks > MOST_TICKS) return storyboard(options, summary, (speed * ticks) / (MOST_TICKS - 1));
  return [...shots, { step: player.last, delay: FINAL_PAUSE_MS }];
}

async function encode(
  app: App,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Blob> {
  const { figure } = app;
  const pause = async (): Promise<void> => {
    await nextTask();
    signal.throwIfAborted();
  };
  // The searches finish first, or the guards would jump from frame to frame.
  do {
    await pause();
    figure.solution?.advance(8);
  } while (figure.solution?.pending);
  if (!figure.solution) throw new Error(figure.failure);
  const shots = storyboard(figure.options, figure.solution.summary, figure.player.speed);

  const sheet = sheetOf(app, LONGEST_SIDE, 1);
  const { width, height } = sheet.view;
  const canvas = document.createElement("canvas");
  // Only the first call for a context can say this.
  canvas.getContext("2d", { willReadFrequently: true });
  const surface = new CanvasSurface(canvas);
  const pixelsAt = (step: number): Uint8ClampedArray => {
    surface.begin(sheet.view, sheet.palette.font);
    sheet.draw(surface, step);
    return contextOf(surface.canvas).getImageData(0, 0, width, height).data;
  };

  const samples = new Uint8ClampedArray(PALETTE_SAMPLES * width * height * 4);
  for (let sample = 0; sample < PALETTE_SAMPLES; sample++) {
    const { step } =
      shots[Math.ceil(((shots.length - 1) * (sample + 1) ** 2) / PALETTE_SAMPLES ** 2)];
    samples.set(pixelsAt(step), sample * width * height * 4);
    await pause();
  }
  const colours = quantize(samples, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, { step, delay }] of shots.entries()) {
    const indexed = applyPalette(pixelsAt(step), colours);
    const changes = indexed.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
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
  if (app.figure.practice) {
    app.tell(
      "A GIF plays the timeline. Press Done to end your attempt first, or export it as SVG or PNG.",
      true,
    );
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
