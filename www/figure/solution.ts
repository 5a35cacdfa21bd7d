import { Scene } from "../generated/figure/bindings.js";
import type { Board, Cell } from "../types";
import type { Options } from "./api";
import { runtime } from "./runtime";
import type { Frame, Rectangles, Summary } from "./scene-types";

/** The work done at once after a change: enough for a small board to be shown finished. */
const FIRST_SLICE_MS = 3;
/** Under a moving brush the next change is a frame away, so the search waits for a pause. */
const HASTY_SLICE_MS = 0;
const PAUSE_MS = 80;

/** A board's answers and frames. It owns a scene in the wasm, and rebuilds it after a trap. */
export class Solution {
  summary!: Summary;
  /** Whether `advance` has work to do. */
  pending = true;
  private scene: Scene | undefined;
  private generation = runtime.generation;
  private readonly memos = new Map<string, [key: string, value: unknown]>();
  private version = 0;
  private restsUntil = 0;

  constructor(
    private board: Board,
    private options: Options,
  ) {
    this.advance(FIRST_SLICE_MS);
  }

  update(board: Board, options: Options, hasty = false): void {
    this.board = board;
    this.options = options;
    this.version++;
    this.use((scene) => scene.update(board, options));
    this.restsUntil = 0;
    this.advance(hasty ? HASTY_SLICE_MS : FIRST_SLICE_MS);
    if (hasty) this.restsUntil = performance.now() + PAUSE_MS;
  }

  advance(milliseconds: number): void {
    if (performance.now() < this.restsUntil) return;
    this.use((scene) => {
      this.pending = !scene.advance(milliseconds);
      this.summary = scene.summary();
    });
  }

  /** Stops the search for better placements, or grants it more work. */
  search(on: boolean): void {
    this.use((scene) => scene.search(on));
    this.advance(0);
  }

  /** Whether a trap, in any figure, has taken the scene away. */
  get lost(): boolean {
    return this.generation !== runtime.generation;
  }

  get lastStep(): number {
    const { searchSteps, walkSteps, guardSteps } = this.summary;
    return searchSteps + walkSteps + guardSteps;
  }

  /** Makes this the step that the scene paints, and describes it. */
  seek(step: number): Frame {
    return this.memo("shown", [step, this.summary.revision], (scene) => scene.seek(step));
  }

  /** Makes the scene paint the bare board with what these guards see. Returns their clashes. */
  attempt(guards: Cell[]): Uint32Array {
    return this.memo("shown", [guards], (scene) => scene.attempt(guards));
  }

  /** Keeps what `make` reads from the shown frame until that frame or `inputs` change. */
  ofFrame<T>(name: string, inputs: unknown[], make: (scene: Scene) => T): T {
    return this.memo(name, [this.memos.get("shown")?.[0], inputs], make);
  }

  get path(): Uint32Array {
    return this.memo("path", [], (scene) => scene.path());
  }

  get rectangles(): Rectangles {
    return this.memo("rectangles", [this.summary.revision], (scene) => scene.rectangles());
  }

  use<T>(task: (scene: Scene) => T): T {
    return runtime.call(() => task(this.liveScene()));
  }

  free(): void {
    if (!this.lost) this.scene?.free();
    this.scene = undefined;
  }

  private memo<T>(name: string, inputs: unknown[], make: (scene: Scene) => T): T {
    return this.use((scene) => {
      const key = JSON.stringify([this.version, inputs]);
      if (this.memos.get(name)?.[0] !== key) this.memos.set(name, [key, make(scene)]);
      return this.memos.get(name)?.[1] as T;
    });
  }

  private liveScene(): Scene {
    if (!this.scene || this.lost) {
      this.scene = new Scene(this.board, this.options);
      this.generation = runtime.generation;
      this.pending = true;
      this.version++;
    }
    return this.scene;
  }
}
