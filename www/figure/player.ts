import type { Part, Timeline } from "../model";

export const speeds = [0.25, 0.5, 1, 2, 4, 16];

/** Steps a second, unless the part would then last more than so many seconds. */
type Pace = [rate: number, seconds: number];

/** The longest that the way from one stop to the next may take. */
const STOP_SECONDS = 4;
/** Playback that goes on by itself rests this long at a stop, and before it loops. */
const REST_SECONDS = 2.5;
/** The first step is seen for a moment before it moves. */
const OPENING_SECONDS = 0.3;

/** The share of a step's time in which the picture moves. For the rest it can be read. */
const MOVING = 0.85;
/** At more steps a second than this, motion would be a flicker. */
const FASTEST_MOTION = 12;
/** A step made by hand moves in so many seconds, as near as can be to the pace of playback. */
const BY_HAND = { least: 0.25, most: 2.5, back: 0.25 };

/** `crowd` is about how many guards land in the step. */
function paceOf({ act, grain }: Part, crowd = 0): Pace {
  if (act === "trace" || act === "walk") return [2.5, 6];
  if (act === "guards") return grain ? [2.5, 40] : [1 / Math.min(0.4 + 0.2 * crowd, 4), 12];
  return grain === "cell" ? [4, 120] : [1.2, grain === "ray" ? 60 : 10];
}

const empty: Timeline = {
  parts: [],
  end: 0,
  first: 0,
  last: 0,
  complete: true,
  grows: false,
  stops: [],
  crowds: [],
};

/** The place on the timeline, and playback. */
export class Player {
  timeline = empty;
  playing = false;
  speed = 1;
  loops = false;
  /** Whether too many cells are in view for anything but the piece to move. */
  onlyWalks = false;
  /** How much of its time the step has had, from 0 to 1. */
  private glide = 1;
  /** Whether the picture is moving into the step: from the one before, or back from the next. */
  private heading: -1 | 0 | 1 = 0;
  /** Kept beyond `last`, since that step may not be recorded yet. Infinity follows the end. */
  private wanted = Infinity;
  /** The stop that the reader is at, which is followed when an edit moves it. */
  private wantedStop: number | null = null;
  /** The stop that playback is bound for, and the steps a second that get it there in time. */
  private bound: { stop: number; rate: number } | null = null;
  private passesStops = false;
  private rest = 0;

  get step(): number {
    const { first, last, stops } = this.timeline;
    return Math.max(first, Math.min(stops[this.wantedStop ?? -1] ?? this.wanted, last));
  }

  /** The stop that is shown: the one asked for, or else the first at this step. */
  get stop(): number | null {
    const { stops } = this.timeline;
    if (typeof stops[this.wantedStop ?? -1] === "number") return this.wantedStop;
    const first = this.playing ? -1 : stops.indexOf(this.step);
    return first < 0 ? null : first;
  }

  /** The reader's stop, even while an edit has left it without a step. */
  get keptStop(): number | null {
    return this.wantedStop ?? this.stop;
  }

  get followsEnd(): boolean {
    return this.wanted === Infinity;
  }

  /** The step that the picture shows, with a fraction while it is on its way to `step`. */
  get position(): number {
    if (this.onlyWalks && this.partOf(this.step)?.act !== "walk") return this.step;
    const position = this.step - this.heading * Math.max(0, 1 - this.glide / MOVING);
    return Math.max(0, Math.min(position, this.timeline.last));
  }

  /** Whether `tick` has anything to do. */
  get isMoving(): boolean {
    return this.playing || this.heading !== 0;
  }

  /** Whether steps come too fast for any one of them to be looked at. */
  get isRacing(): boolean {
    return this.playing && this.rest <= 0 && this.rateAt(this.step) > FASTEST_MOTION;
  }

  /** The next stop in the author's order, or the one before. Between stops, the nearest that way. */
  stopBeside(direction: 1 | -1): number | null {
    const { stops } = this.timeline;
    const [stop, step] = [this.stop, this.step];
    const placed = stops.flatMap((at, index) => (at === null ? [] : { at, index }));
    const ahead = placed.filter(
      ({ at, index }) => direction * (stop === null ? at - step : index - stop) > 0,
    );
    if (stop === null) ahead.sort((a, b) => a.at - b.at);
    return ahead.at(direction > 0 ? 0 : -1)?.index ?? null;
  }

  seek(step: number, stop: number | null = null): void {
    [this.wanted, this.wantedStop] = [step, stop];
    this.pause();
  }

  /** Lets the picture follow a `seek` from the step beside this one. */
  moveFrom(step: number): void {
    const way = this.step - step;
    if (way === 1 || way === -1) [this.heading, this.glide] = [way, 0];
  }

  /** Plays to the next stop and pauses there, or with `passesStops` rests there and goes on. */
  play(passesStops = this.loops): void {
    const { first, last, grows } = this.timeline;
    const ended = this.followsEnd || (this.step >= last && !grows && this.stopBeside(1) === null);
    if (ended) this.seek(first);
    const stop = this.stop;
    [this.wanted, this.wantedStop, this.passesStops] = [this.step, stop, passesStops];
    const opening = this.step === first ? OPENING_SECONDS : 0;
    this.rest = stop !== null && (passesStops || ended) ? REST_SECONDS : opening;
    [this.playing, this.heading, this.glide] = [true, 0, 1];
  }

  pause(): void {
    this.playing = false;
    [this.heading, this.glide, this.rest] = [0, 1, 0];
    this.bound = null;
  }

  tick(seconds: number): void {
    if (this.playing) this.playOn(seconds);
    else this.settle(seconds);
  }

  private settle(seconds: number): void {
    const paced = Math.max(BY_HAND.least, Math.min(1 / this.pace(this.step), BY_HAND.most));
    this.glide += (seconds * this.speed) / (this.heading < 0 ? BY_HAND.back : paced);
    if (this.glide >= MOVING) this.pause();
  }

  private playOn(seconds: number): void {
    const { first, last, grows, stops } = this.timeline;
    this.rest -= seconds;
    if (this.rest > 0) return;
    if (!this.bound) this.setOut();
    const goal = stops[this.bound?.stop ?? -1] ?? last;
    if (!this.bound && this.step >= last && this.loops && !grows && !this.heading) {
      this.seek(first);
      this.play();
      return;
    }
    this.glide += seconds * this.rateAt(this.step);
    if (this.glide < 1) return;
    if (this.step < goal) {
      // What is left of the time goes to the next step, which may have another pace.
      const rate = this.rateAt(this.step + 1);
      const ahead = 1 + ((this.glide - 1) * rate) / this.rateAt(this.step);
      [this.wanted, this.wantedStop] = [Math.min(this.step + Math.floor(ahead), goal), null];
      [this.heading, this.glide] = [rate > FASTEST_MOTION ? 0 : 1, ahead % 1];
      if (this.heading || this.wanted < goal) return;
    }
    this.glide = 1;
    if (grows && !this.bound) return;
    const goesOn = this.bound ? this.passesStops : this.loops;
    if (this.bound) this.seek(goal, this.bound.stop);
    else this.seek(goesOn ? last : Infinity);
    if (goesOn) [this.playing, this.rest] = [true, REST_SECONDS];
  }

  private setOut(): void {
    const stop = this.stopBeside(1);
    const goal = this.timeline.stops[stop ?? -1];
    if (stop === null || goal === null) return;
    this.bound = { stop, rate: (goal - this.step) / STOP_SECONDS };
  }

  private rateAt(step: number): number {
    return this.speed * Math.max(this.pace(step), this.bound?.rate ?? 0);
  }

  private partOf(step: number): Part | undefined {
    return this.timeline.parts.find(({ after, steps }) => step <= after + steps);
  }

  /** The steps a second at which playback comes to this step. */
  private pace(step: number): number {
    const { crowds, first, last } = this.timeline;
    const part = this.partOf(step);
    if (!part) return 1;
    const [rate, seconds] = paceOf(part, crowds[step - part.after - 1]);
    return Math.max(rate, Math.min(part.steps, last - first) / seconds);
  }
}
