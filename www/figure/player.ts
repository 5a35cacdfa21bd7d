import type { Options } from "./api";
import type { Summary } from "./scene-types";

export const speeds = [0.25, 0.5, 1, 2, 4, 16];

/** Steps a second, unless the part would then last more than so many seconds. */
type Pace = [rate: number, seconds: number];
const searchPaces: Record<Options["grain"], Pace> = { level: [2, 8], ray: [2, 60], cell: [4, 120] };
const walkPace: Pace = [2.5, 6];
const roomPace: Pace = [3, 4];
const guardLessonPace: Pace = [4, 40];

/** The place on the timeline, and playback. */
export class Player {
  playing = false;
  speed = 1;
  first = 0;
  last = 0;
  /** How far playback has come towards the next step, from 0 to 1. */
  glide = 0;
  /** Kept beyond `last`, since that step may not be recorded yet. Infinity follows the end. */
  private wanted = Infinity;
  private canGrow = false;
  private parts: [steps: number, pace: Pace][] = [];

  get step(): number {
    return Math.max(this.first, Math.min(this.wanted, this.last));
  }

  get followsEnd(): boolean {
    return this.wanted === Infinity;
  }

  /** Whether the next step is a move of the piece, along which it can glide. */
  get isWalking(): boolean {
    const [[searchSteps], [walkSteps]] = this.parts;
    return this.playing && this.step >= searchSteps && this.step < searchSteps + walkSteps;
  }

  fit(summary: Summary, { from, to, grain }: Options): void {
    const { searchSteps, walkSteps, guardSteps, routeLesson, guardLesson } = summary;
    const known = searchSteps + walkSteps + guardSteps;
    this.last = Math.min(known, to ?? known);
    this.first = Math.min(from, this.last);
    this.canGrow = !summary.recorded && known < (to ?? Infinity);
    this.parts = [
      [searchSteps, searchPaces[routeLesson ? grain : "level"]],
      [walkSteps, walkPace],
      [guardSteps, guardLesson ? guardLessonPace : roomPace],
    ];
  }

  seek(step: number): void {
    this.wanted = step;
    this.pause();
  }

  play(): void {
    const ended = this.followsEnd || (this.step >= this.last && !this.canGrow);
    this.wanted = ended ? this.first : this.step;
    this.playing = true;
  }

  pause(): void {
    this.playing = false;
    this.glide = 0;
  }

  tick(seconds: number): void {
    const ahead = this.glide + seconds * this.speed * this.rate();
    this.wanted = this.step + Math.floor(ahead);
    this.glide = ahead % 1;
    if (this.wanted >= this.last && !this.canGrow) this.seek(Infinity);
  }

  private rate(): number {
    let end = 0;
    for (const [steps, [rate, seconds]] of this.parts) {
      end += steps;
      if (this.step < end) return Math.max(rate, Math.min(steps, this.last - this.first) / seconds);
    }
    return 1;
  }
}
