import { Scene } from "../generated/figure/bindings.js";
import type {
  Cell,
  CellWindow,
  Document,
  Frame,
  Inspection,
  Located,
  Moment,
  Place,
  Response,
  Summary,
} from "../model";
import { runtime } from "./wasm";

type AnyScene = Omit<Scene, typeof Symbol.dispose>;
/** The playground has a scene of its own, for a student's program. */
export type SceneOf = (document: Document) => AnyScene;

/** The work done at once after a change: enough for a small board to be shown finished. */
const FIRST_SLICE_MS = 3;
/** Under a moving brush the next change is a frame away, so the search waits for a pause. */
const PAUSE_MS = 80;
/** Enough for two steps in each of three panes, with and without their windows. */
const FRAMES_KEPT = 10;

/** A document's answers and frames. It owns a scene in the wasm, and rebuilds it after a trap. */
export class Solver {
  summary!: Summary;
  /** Whether `advance` has work to do. */
  pending = true;
  private scene: AnyScene | undefined;
  private generation = runtime.generation;
  private readonly frames = new Map<string, Frame>();
  private restsUntil = 0;

  /** With `all`, guards are searched for even where they are not shown. */
  constructor(
    public document: Document,
    private all = false,
    private readonly sceneOf: SceneOf = (document) => new Scene(document),
  ) {
    this.begin();
  }

  /** Whether a trap, in any figure, has taken the scene away. */
  get lost(): boolean {
    return this.generation !== runtime.generation;
  }

  update(document: Document, hasty: boolean): void {
    this.document = document;
    this.frames.clear();
    this.use((scene) => scene.update(document));
    if (hasty) this.work(0, this.all);
    else this.begin();
    this.restsUntil = hasty ? performance.now() + PAUSE_MS : 0;
  }

  advance(milliseconds: number): void {
    if (performance.now() >= this.restsUntil) this.work(milliseconds, this.all);
  }

  wantAll(): void {
    this.all = true;
    this.pending ||= !this.summary.result.done;
  }

  /** Stops the search for better placements, or grants it more work. */
  search(on: boolean): void {
    this.use((scene) => scene.search(on));
    this.work(0, this.all);
  }

  frame(place: Place, window: CellWindow | null): Frame {
    const key = JSON.stringify([place, window]);
    const frame = this.frames.get(key) ?? this.use((scene) => scene.frame(place, window));
    this.frames.delete(key);
    this.frames.set(key, frame);
    if (this.frames.size > FRAMES_KEPT) this.frames.delete([...this.frames.keys()][0]);
    return frame;
  }

  inspect(place: Place, cell: Cell): Inspection {
    return this.use((scene) => scene.inspect(place, cell));
  }

  locate(moment: Moment): Located {
    return this.use((scene) => scene.locate(String(moment)));
  }

  momentAt(step: number): Moment {
    return this.use((scene) => scene.momentAt(step));
  }

  /** To a student's pick of a cell, or with null to a request for a hint. */
  respond(cell: Cell | null): Response {
    return this.use((scene) => scene.respond(cell));
  }

  free(): void {
    if (!this.lost) this.scene?.free();
    this.scene = undefined;
  }

  /** The first slice is spent on everything, so that a small board's result is whole at once. */
  private begin(): void {
    this.work(FIRST_SLICE_MS, true);
    const { guards } = this.summary;
    if (this.pending && !guards && !this.all) this.work(0, false);
  }

  private work(milliseconds: number, all: boolean): void {
    const before: Summary | undefined = this.summary;
    this.use((scene) => {
      this.pending = !scene.advance(milliseconds, all);
      this.summary = scene.summary();
    });
    const { revision, result } = this.summary;
    const same =
      before?.timeline.complete &&
      before.revision === revision &&
      before.result.done === result.done;
    if (!same) this.frames.clear();
  }

  private use<T>(task: (scene: AnyScene) => T): T {
    return runtime.call(() => {
      if (!this.scene || this.lost) {
        this.scene = this.sceneOf(this.document);
        this.generation = runtime.generation;
        this.pending = true;
        this.frames.clear();
      }
      return task(this.scene);
    });
  }
}
