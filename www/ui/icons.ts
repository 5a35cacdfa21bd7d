import { html, nothing, svg, type TemplateResult } from "lit-html";
import { guardDrawing, markerDrawing, pieceDrawing } from "../board/pieces";
import type { Drawing } from "../board/surface";
import type { Guard, Piece } from "../model";

const lens = "M15.5 15.5 20 20M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M8 10.5h5";
const paths = {
  wall: "M4 5h16v14H4zM4 9.7h16M4 14.3h16M12 5v4.7m-4 0v4.6m8-4.6v4.6m-4 0V19",
  line: "M7 17 17 7M3.5 17H7v3.5H3.5zM17 3.5h3.5V7H17z",
  room: "M14 19h6V5H4v14h6",
  door: "M7 20v-9.5a5 5 0 0 1 10 0V20M4 20h16m-6-7v1",
  erase: "M20 19H9l-5-5 9.5-9.5L20 11l-8 8M8.5 9.5 15 16",
  pan: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5m-5 13L12 21l2.5-2.5m-9-9L3 12l2.5 2.5m13-5L21 12l-2.5 2.5",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  edit: "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3",
  done: "m5 13 4.5 4.5L19 7",
  zoomIn: `${lens}M10.5 8v5`,
  zoomOut: lens,
  fit: "M4 9V5h4m8 0h4v4m0 6v4h-4m-8 0H4v-4",
  play: "M8.5 6v12l9.5-6z",
  pause: "M8 6h2v12H8zm6 0h2v12h-2z",
  stop: "M7 7h10v10H7z",
  search: "m5 7 6 5-6 5zm8 0 6 5-6 5z",
  previous: "M7 7v10M17 7l-6 5 6 5",
  next: "M17 7v10M7 7l6 5-6 5",
  back: "m14 7-5 5 5 5",
  forward: "m10 7 5 5-5 5",
};

function drawn(drawing: Drawing): TemplateResult {
  const parts = drawing.map(
    ([path, { fill, stroke, width }]) =>
      svg`<path d=${path} fill=${fill ?? "none"} stroke=${stroke ?? nothing} stroke-width=${width ?? nothing}/>`,
  );
  return html`<svg viewBox="0 0 24 24" aria-hidden="true">${parts}</svg>`;
}

export const pathIcon = (path: string, fill?: string): TemplateResult =>
  drawn([[path, { fill, stroke: "currentColor", width: 1.7 }]]);

export function icon(name: keyof typeof paths | "start" | "finish"): TemplateResult {
  if (name === "start" || name === "finish") {
    const [, [disc], [glyph]] = markerDrawing(name, "", "");
    return drawn([[disc + glyph, { stroke: "currentColor", width: 1.6 }]]);
  }
  const fill = name === "play" || name === "pause" ? "currentColor" : undefined;
  return pathIcon(paths[name], fill);
}

const inked = { body: "currentColor", halo: "none", crown: "currentColor" };

export const pieceIcon = (piece: Piece): TemplateResult => drawn(pieceDrawing(piece, inked));

export const guardIcon = (guard: Guard): TemplateResult => drawn(guardDrawing(guard, inked));
