import { FLOOR, includesCell, sameCell, terrainAt, toCells, WALL } from "../cells";
import type { Board, Cell } from "../types";
import type { Figure } from "./figure";
import { Solution } from "./solution";
import { cellName, counted } from "./words/phrases";

const HINT_MS = 40;

/** A student's own attempt at the route or at the guards. */
export class Practice {
  /** The piece's landings, or the student's guards, in the order made. */
  cells: Cell[] = [];
  hint: Cell | null = null;
  /** The cell of a move that was just refused. */
  refused: Cell | null = null;
  private remark = "";

  constructor(
    private readonly figure: Figure,
    readonly board: Board,
    private readonly solution: Solution,
    readonly kind: "route" | "guards",
  ) {}

  get guards(): Cell[] {
    return this.kind === "guards" ? [...this.board.pins, ...this.cells] : [];
  }

  /** Where the piece stands. */
  get position(): Cell | null {
    return this.cells.at(-1) ?? this.board.start;
  }

  get landings(): Cell[] {
    const { position } = this;
    if (!position || sameCell(position, this.board.finish)) return [];
    return toCells(this.solution.use((scene) => scene.landings(position)));
  }

  get message(): string {
    return this.remark || (this.kind === "route" ? this.routeStanding() : this.guardStanding());
  }

  act(cell: Cell): void {
    this.clearRemarks();
    const terrain = terrainAt(this.board, cell);
    if (this.kind === "route") {
      if (includesCell(this.landings, cell)) this.cells.push(cell);
      else if (terrain === WALL) this.refuse(cell, "it is a wall");
      else if (this.landings.length && !sameCell(cell, this.position)) {
        this.refuse(cell, `the ${this.figure.options.piece} cannot get there in one move`);
      }
    } else if (includesCell(this.cells, cell)) {
      this.cells = this.cells.filter((guard) => !sameCell(guard, cell));
    } else if (terrain !== FLOOR) this.refuse(cell, "guards stand on floor");
    else if (includesCell(this.board.pins, cell)) this.refuse(cell, "that guard is pinned");
    else this.cells.push(cell);
    this.figure.announce(this.message);
  }

  /** Takes back the latest move or guard, or with Infinity all of them. */
  takeBack(count: number): void {
    this.clearRemarks();
    this.cells = this.cells.slice(0, -count);
    this.figure.announce(this.message);
  }

  giveHint(): void {
    this.clearRemarks();
    if (this.kind === "route") this.hintRoute();
    else this.hintGuard();
    this.figure.announce(this.message);
  }

  private get clashing(): Cell[] {
    return toCells(this.solution.attempt(this.guards));
  }

  private routeStanding(): string {
    const { start, finish } = this.board;
    const [made, fewest] = [this.cells.length, this.solution.summary.moves];
    if (!start || !finish) return "This board needs a start and a finish.";
    if (fewest === null) return "No route leads to the finish.";
    if (sameCell(this.position, finish)) {
      const verdict = made === fewest ? "No route is shorter." : `It can be done in ${fewest}.`;
      return `You reached the finish in ${counted(made, "move")}. ${verdict}`;
    }
    if (made) return `${counted(made, "move")} so far. The dots show where you can go next.`;
    return `Take the ${this.figure.options.piece} to the finish in as few moves as you can: pick a dot.`;
  }

  private guardStanding(): string {
    const { count, bound, rooms, clashes } = this.solution.summary;
    const [placed, pairs] = [this.guards.length, this.clashing.length / 2];
    const best = count === bound ? `the most is ${count}` : `the best known is ${count}`;
    if (!rooms) return "There is no floor to guard.";
    if (clashes) return "The pinned guards see each other, so no placement can keep them.";
    if (pairs)
      return `${counted(pairs, "pair")} of guards can see each other. Pick one to remove it.`;
    if (!placed) return `Pick cells for guards that do not see each other; ${best}.`;
    const praise =
      placed > count ? " You have beaten it!" : placed === count ? " You match it!" : "";
    return `You have ${counted(placed, "guard")}; ${best}.${praise}`;
  }

  private hintRoute(): void {
    if (!this.landings.length || this.solution.summary.moves === null) return;
    const board = { ...this.board, start: this.position, pins: [] };
    const path = this.consult(board, 0, (helper) => toCells(helper.path));
    this.suggest(path[1], `Try`, `${counted(path.length - 1, "more move")} will do`);
  }

  private hintGuard(): void {
    const { clashing, guards } = this;
    const culprit = this.cells.findLast((guard) => includesCell(clashing, guard));
    if (culprit) {
      this.suggest(culprit, "Remove", "it sees another guard");
      return;
    }
    const best = this.solution.summary.count;
    if (guards.length >= best) return;
    const completed = this.placement({ ...this.board, start: null, finish: null, pins: guards });
    // If these guards do not seem to lead to the best count, steer towards one placement that does.
    const goal = completed.length >= best ? completed : this.placementOf(this.solution);
    const stray = this.cells.findLast((guard) => !includesCell(goal, guard));
    const next = goal.find((guard) => !includesCell(guards, guard));
    if (stray) this.suggest(stray, "Remove", `no way to ${best} turned up with all your guards`);
    else if (next) this.suggest(next, "Try", `${best} guards are still within reach`);
  }

  private placement(board: Board): Cell[] {
    return this.consult(board, HINT_MS, (helper) => this.placementOf(helper));
  }

  private placementOf(solution: Solution): Cell[] {
    return toCells(solution.use((scene) => scene.placement()));
  }

  /** Solves the student's position, apart from the figure's own solution. */
  private consult<T>(board: Board, milliseconds: number, read: (helper: Solution) => T): T {
    const helper = new Solution(board, {
      ...this.figure.options,
      algorithm: "fast",
      method: "best",
    });
    helper.advance(milliseconds);
    const answer = read(helper);
    helper.free();
    return answer;
  }

  private suggest(cell: Cell, verb: string, reason: string): void {
    this.hint = cell;
    if (!this.figure.camera.isFitted) this.figure.camera.reveal(cell, 1);
    this.remark = `${verb} ${cellName(cell)}: ${reason}.`;
  }

  private refuse(cell: Cell, reason: string): void {
    this.refused = cell;
    this.remark = `Not ${cellName(cell)}: ${reason}.`;
  }

  private clearRemarks(): void {
    this.hint = this.refused = null;
    this.remark = "";
  }
}
