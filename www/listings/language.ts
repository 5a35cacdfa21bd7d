// What a language must be able to write, and the pieces of text that all of them share.

import type { Algorithm, Cell, Guard, GuardProgram } from "../model";

export interface Maze {
  algorithm: Algorithm;
  rows: string[];
  start: Cell;
  finish: Cell;
  /** Rows down and columns right, and with a reach of "own" also the most steps that way. */
  moves: number[][];
  /** The most steps of one move. */
  reach: number | "any" | "own";
  keepsParents: boolean;
}

export interface Room extends GuardProgram {
  guard: Guard;
  pins: number[][];
}

export interface Language {
  /** Prints the moves that the search gives the finish, or -1. */
  search(maze: Maze): string;
  /** One guard in each row of a rectangle. Prints their columns, or the count of solutions. */
  queens(room: Room): string;
  /** Any room. Prints the guards' cells, or the count of solutions. */
  room(room: Room): string;
}

/** A tall room is searched lying down. */
export const sidesOf = ({ rows, cols }: Room, remark: string): [number, number, string] =>
  rows > cols ? [cols, rows, `  ${remark} the room on its side`] : [rows, cols, ""];

/** The lines that are wanted, as one text. */
export const lines = (...parts: (string | false)[]): string =>
  parts.filter((part) => part !== false).join("\n");

export const indented = (text: string, indent: string): string => text.replace(/^(?=.)/gm, indent);

/** The items of a list, so many to a line, each followed by a comma. */
export function listed(items: string[], inLine: number, indent: string): string {
  const count = Math.ceil(items.length / inLine);
  const line = (at: number): string => items.slice(at * inLine, (at + 1) * inLine).join(", ");
  return Array.from({ length: count }, (_, at) => `${indent}${line(at)},`).join("\n");
}

export const quoted = (rows: string[], indent: string): string =>
  listed(
    rows.map((row) => `"${row}"`),
    1,
    indent,
  );
