import { toCells } from "../../cells";
import type { Cell } from "../../types";
import type { Options } from "../api";
import type { Figure } from "../figure";
import { Action, type Frame, Outcome, type Placing, type Searching } from "../scene-types";
import type { Solution } from "../solution";
import { cellName, counted, number, standing } from "./phrases";

/** One or two sentences on the step shown. */
export function narrate(figure: Figure): string {
  const { solution, options, practice } = figure;
  if (!solution) return "";
  if (practice) return practice.message;
  const { step } = figure.player;
  const { searchSteps, walkSteps, rooms, recorded, clashes } = solution.summary;
  const frame = solution.seek(step);
  if (frame.placing) return placing(frame.placing, options, recorded && step === solution.lastStep);
  if (frame.room) {
    const { index, rows, cols, rectangle, count } = frame.room;
    const shape = rectangle ? `is ${rows}×${cols} and ` : "";
    const guards = `${counted(count, options.guard)}, ${standing(frame.room)}`;
    return `Room ${number(index + 1)} of ${number(rooms)} ${shape}takes ${guards}.${clashes ? " A room whose pins clash is solved without them." : ""}`;
  }
  if (step > searchSteps) {
    const move = step - searchSteps;
    const [landing] = toCells(solution.path.subarray(2 * move, 2 * move + 2));
    const place = move === walkSteps ? "the finish" : cellName(landing);
    return `Move ${number(move)} of ${number(walkSteps)}: the ${options.piece} goes to ${place}.`;
  }
  if (!rooms) return "There is no floor on this board.";
  if (options.view === "guards") return `${counted(rooms, "room")} to guard.`;
  if (!figure.source.board?.start) return "There is no start to search from.";
  if (!step) return `The ${options.piece} stands on the start, at distance 0.`;
  if (step === searchSteps && !frame.search?.queued) return ending(figure, solution, frame);
  if (frame.search && options.grain !== "level") return searching(frame.search, options);
  if (frame.search && options.algorithm === "states") {
    const waiting = counted(frame.search.queued, "state");
    return `Every state at distance ${step - 1} is done. The deque holds ${waiting}.`;
  }
  const found = (frame.search ? frame.search.answer : solution.summary.moves) === step;
  const cells = counted(frame.frontier ?? 0, "new cell");
  return `Move ${number(step)} reaches ${cells}${found ? ", the finish among them" : ""}.`;
}

function ending(
  figure: Figure,
  { summary: { moves } }: Solution,
  { search, wrong }: Frame,
): string {
  const over = "Nothing is left to explore.";
  const claim = search?.answer ?? moves;
  if (wrong) {
    const verdict = claim === moves ? "" : `It answers ${claim}, but ${moves} moves will do. `;
    return `${over} ${verdict}The search got ${counted(wrong, "cell")} wrong, marked with a slash.`;
  }
  if (moves !== null) return `${over} The finish is ${counted(moves, "move")} away.`;
  return `${over} ${figure.source.board?.finish ? "No route leads to the" : "There is no"} finish.`;
}

function heading([down, right]: Cell): string {
  const words = [["up", "", "down"][down + 1], ["left", "", "right"][right + 1]];
  return words.filter(Boolean).join("-");
}

function searching(search: Searching, { grain, algorithm }: Options): string {
  const { current, moves, rays, directions, queued } = search;
  const taken = `${current && cellName(current)}, at distance ${moves}, leaves the queue`;
  const ray = rays.at(-1);
  if (!ray) return `${taken}.`;
  if (grain === "ray")
    return `${taken} and looks in every direction. The queue holds ${counted(queued, "cell")}.`;
  const [at, way] = [cellName(ray.end), heading(directions[ray.direction])];
  if (algorithm === "states") {
    const state = `${at} heading ${way}`;
    if (ray.outcome === Outcome.Swept)
      return `No better: ${state} is already known at no higher cost.`;
    if (ray.outcome === Outcome.Continued)
      return `Sliding on is free: ${state} goes to the front at ${moves}.`;
    if (ray.outcome === Outcome.New)
      return `A new move: ${state} goes to the back at ${moves + 1}.`;
  }
  switch (ray.outcome) {
    case Outcome.Swept:
      return `Already swept this way: ${at} has its ${way} flag, so the rest of this ray is done.`;
    case Outcome.Passed:
      return `Seen before, but passed through: ${at} keeps its distance, and the ray goes on ${way}.`;
    case Outcome.Stopped:
      return `Seen before: the ray stops at ${at}. That is the bug, as cells beyond it may be new.`;
    case Outcome.New:
      return `New: ${at} gets distance ${moves + 1} and joins the queue.`;
    default:
      return `Blocked: going ${way}, the ray meets a wall or the edge.`;
  }
}

function placing(now: Placing, { method }: Options, last: boolean): string {
  const { room, placed, steps, seed, conflicts, restarts } = now;
  const at = now.cell && cellName(now.cell);
  const line = room.rows > room.cols ? "column" : "row";
  if (now.solved) {
    const effort = method === "good-seed" ? `with seed ${seed}` : `after ${counted(steps, "step")}`;
    return `Solved ${effort}: ${counted(placed, "guard")}, and none sees another.`;
  }
  if (last && method === "good-seed") {
    return `No good seed turned up within the cap of ${number(restarts)} seeds.`;
  }
  if (last)
    return `Stalled: the search is capped at ${number(steps)} steps, and has found nothing.`;
  const left = `${counted(conflicts, "conflict")} left.`;
  const sentences: Record<Action, string> = {
    [Action.Began]: `The task: ${counted(room.count, "guard")} in this ${room.rows}×${room.cols} room.`,
    [Action.Placed]: `No guard sees ${at}, so guard ${placed} goes there.`,
    [Action.Skipped]: `This ${line} stays empty, which a room this small can afford.`,
    [Action.Backtracked]: `Dead end: the next ${line} has nothing left to try, so the last choice is taken back.`,
    [Action.Restarted]: "Too many steps without an answer: clear the room and start again.",
    [Action.SeedFailed]: `Seed ${seed} meets a dead end after ${counted(placed, "guard")}.`,
    [Action.SeedFound]: `Seed ${seed} never meets a dead end. Here it is, guard by guard.`,
    [Action.Improved]: `A swap that adds no conflict is kept. ${left}`,
    [Action.Worsened]: `A swap for the worse is kept by chance, as heat allows. ${left}`,
    [Action.Rejected]: `A swap for the worse is undone. ${left}`,
  };
  return sentences[now.action];
}
