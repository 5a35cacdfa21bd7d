import type { Figure } from "../figure/figure";
import { cancelSlice, requestSlice } from "../host/slices";
import type { Screen } from "./screen";

/** While a search runs, its progress is shown this often. */
const PROGRESS_MS = 100;
/** After a longer gap between frames, playback goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Gives a figure its time: frames to paint and play in, and slices to search in. */
export class Scheduler {
  /** Off screen, a figure neither plays nor searches. */
  visible = false;
  private needsPaint = false;
  private frameRequest = 0;
  /** When the last frame of playback was, or 0 if the last frame did not play. */
  private playedAt = 0;
  private progressAt = 0;

  constructor(
    private readonly figure: Figure,
    private readonly screen: Screen,
    private readonly show: () => void,
  ) {}

  requestPaint(): void {
    this.needsPaint = true;
    this.requestFrame();
  }

  /** The figure has just been painted. Schedules whatever it still has to do. */
  painted(): void {
    const { solver, player } = this.figure;
    this.needsPaint = false;
    if (this.visible && solver?.pending) requestSlice(this.runSlice);
    if (this.visible && player.isMoving) this.requestFrame();
  }

  stop(): void {
    cancelSlice(this.runSlice);
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = this.playedAt = 0;
    this.visible = false;
  }

  private requestFrame(): void {
    if (this.figure.host.alive) this.frameRequest ||= requestAnimationFrame(this.runFrame);
  }

  private readonly runFrame = (time: number): void => {
    const { figure, screen } = this;
    const { player } = figure;
    this.frameRequest = 0;
    if (this.visible && player.isMoving) {
      const state = (): string => [player.step, player.stop, player.playing].join();
      const [before, position] = [state(), screen.position];
      const elapsed = this.playedAt && Math.min(time - this.playedAt, LONGEST_FRAME_MS);
      figure.safely(() => figure.tick(elapsed / 1000));
      this.needsPaint ||= state() !== before;
      // Within a step, the controls stay as they are.
      if (!this.needsPaint && screen.position !== position) figure.safely(() => screen.paint());
      if (player.isMoving) this.requestFrame();
    }
    this.playedAt = this.visible && player.isMoving ? time : 0;
    if (this.needsPaint) this.show();
  };

  private readonly runSlice = (milliseconds: number): void => {
    const { figure } = this;
    if (!this.visible) return;
    const pending = !figure.advance(milliseconds);
    if (pending) requestSlice(this.runSlice);
    if (pending && performance.now() - this.progressAt < PROGRESS_MS) return;
    this.progressAt = performance.now();
    figure.host.redraw();
  };
}
