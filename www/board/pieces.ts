import type { Guard, Piece } from "../model";
import { circle, type Drawing } from "./surface";

const base = "M6.3 18.6h11.4q1.3 0 1.3 1.3V21.5H5V19.9q0-1.3 1.3-1.3z";

const bodies: Record<Exclude<Piece, "walker">, string> = {
  queen: `M7 17.5 4 8.5l4.6 4L9.2 6 12 11.5 14.8 6l.6 6.5 4.6-4-3 9z${[
    circle([3.9, 7.8], 1.4),
    circle([9.1, 4.9], 1.4),
    circle([14.9, 4.9], 1.4),
    circle([20.1, 7.8], 1.4),
  ].join("")}`,
  rook: "M6.2 3.5H9V5.7h1.6V3.5h2.8v2.2H15V3.5h2.8v4.8L15.7 10l.8 7.5h-9L8.3 10 6.2 8.3z",
  bishop: `M12 5.5l2 1.7-2.3 4 1.2.7L15.1 8.4q3.3 4.6-.3 7l1 2.1H8.2l1-2.1C5 12.5 9 8 12 5.5z${circle([12, 4], 1.4)}`,
  knight:
    "M7.3 17.5c0-3 3.5-4 4-7-1.5 1-2.5 1.2-3.5 2.3-1.4.8-3.3-.5-2.9-2L8.8 5.4 9.3 2.5l2.4 2C17 4.8 18.6 10 17.5 17.5z",
  king: "M11 2.5h2v1.8h1.8v2H13v3.2c3-3 7.5-1.5 6.8 2.2L16.8 17.5H7.2l-3-5.8C3.5 8 8 6.5 11 9.5V6.3H9.2v-2H11z",
  superqueen:
    "M7.8 17.5c0-2 3-2.4 3.5-4.4L7.4 15c-1.5.6-3.2-.8-2.6-2.2L8.8 8h6.7c2.2 2.2 2.6 5.5 2 9.5z",
};
/** It is no chess piece, and small enough to leave the corners of its cell in sight. */
const walker = `${circle([12, 7.6], 3.1)}M6.8 18.6c0-4.2 1.8-6.8 5.2-6.8s5.2 2.6 5.2 6.8z`;
const crown = "M8.8 7.2 7 1.8l3.2 2.4 2-3 2 3 3.2-2.4-1.8 5.4z";
const eyes: Partial<Record<Piece, string>> = {
  knight: circle([10, 7.6], 0.8),
  superqueen: circle([10.2, 10.3], 0.8),
};

export interface PieceColours {
  body: string;
  /** A rim that keeps the piece clear of whatever it stands on. */
  halo: string;
  crown: string;
}

export function pieceDrawing(piece: Piece, { body, halo, crown: gold }: PieceColours): Drawing {
  const crowned = piece === "superqueen";
  const outline = piece === "walker" ? walker : bodies[piece] + base;
  const drawing: Drawing = [
    [crowned ? outline + crown : outline, { stroke: halo, width: 2.2 }],
    [outline, { fill: body, stroke: body, width: 0.3 }],
    [eyes[piece] ?? "", { fill: halo }],
  ];
  if (crowned) drawing.push([crown, { fill: gold, stroke: gold, width: 0.6 }]);
  return drawing.filter(([path]) => path);
}

const shield = "M12 2.5q3.5 2.5 8 2.5v6.5c0 5-4 8.5-8 10-4-1.5-8-5-8-10V5q4.5 0 8-2.5z";
const emblem = "M8.8 14.5 7.5 9l2.8 2L12 7.5l1.7 3.5 2.8-2-1.3 5.5z";

/** The usual guard is no chess piece, and must not be taken for one. */
export function guardDrawing(guard: Guard, colours: PieceColours): Drawing {
  if (guard !== "superqueen") return pieceDrawing(guard, colours);
  return [
    [shield, { stroke: colours.halo, width: 2.2 }],
    [shield, { fill: colours.body }],
    [emblem, { fill: colours.crown }],
  ];
}

const disc = circle([12, 12], 10);
const glyphs = {
  start: "M15 8.8c-1-2.3-6-2.2-6 .7s6 1.9 6 5-5.2 3-6.2.6",
  finish: "M9.7 17V7.2H15M9.7 12H14",
};

export function markerDrawing(marker: "start" | "finish", colour: string, halo: string): Drawing {
  const [ground, ink] = marker === "start" ? [halo, colour] : [colour, halo];
  return [
    [disc, { stroke: halo, width: 3.6 }],
    [disc, { fill: ground, stroke: colour, width: 1.7 }],
    [glyphs[marker], { stroke: ink, width: 1.8 }],
  ];
}
