import { includesCell, sameCell, terrainAt } from "../../cells";
import type { Cell } from "../../types";
import type { Figure } from "../figure";
import type { Room, Sight } from "../scene-types";
import { counted, standing } from "./phrases";

/** All that hovering over a cell would show, for someone who cannot see it. */
export function describeCell(figure: Figure, cell: Cell): string {
  figure.settle();
  const { solution, practice, options } = figure;
  const { board } = figure.source;
  if (!solution || !board) return "";
  const parts = [["floor", "wall", "door"][terrainAt(board, cell) ?? 0]];
  if (sameCell(cell, board.start)) parts.push("start");
  if (sameCell(cell, board.finish)) parts.push("finish");
  const path: Uint32Array = solution.use((scene) => scene.pathTo(cell));
  const room: Room | null = solution.use((scene) => scene.room(cell));
  let guarded = includesCell(practice?.guards ?? board.pins, cell);
  if (practice) {
    if (practice.kind === "route" && includesCell(practice.landings, cell)) parts.push("in reach");
  } else {
    if (options.view !== "guards" && path.length > 2) {
      parts.push(`${counted(path.length / 2 - 1, "move")} away`);
    }
    if (options.view !== "route" && room) {
      solution.seek(figure.player.step);
      const here = { top: cell[0], left: cell[1], rows: 1, cols: 1, stride: 1 };
      guarded ||= solution.use((scene) => scene.guards(here)).length > 0;
      parts.push(`room ${room.index + 1} with ${counted(room.count, "guard")}, ${standing(room)}`);
    }
  }
  if (guarded) {
    const { lines, leaps }: Sight = solution.use((scene) => scene.sight(cell));
    const length = ([row, col]: Cell): number =>
      Math.max(Math.abs(row - cell[0]), Math.abs(col - cell[1]));
    const inLine = lines.reduce((sum, end) => sum + length(end), 0);
    parts.push(`a guard that sees ${counted(inLine, "cell")} in line and ${leaps.length} by leap`);
  }
  return `Row ${cell[0]}, column ${cell[1]}: ${parts.join(", ")}.`;
}
