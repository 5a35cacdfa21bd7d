// What a gesture does to a document's annotations.

import { clamp } from "../../board/view";
import { sameCell } from "../../cells";
import type { Annotation, AnnotationKind, Block, Board, Cell, Colour, Document } from "../../model";

/** The stop that an annotation belongs to, or null for one that is shown at every step. */
export type Owner = number | null;

export interface Address {
  owner: Owner;
  index: number;
}

const annotationsOf = (document: Document, owner: Owner): Annotation[] =>
  owner === null ? document.annotations : (document.stops[owner]?.annotations ?? []);

export const annotationAt = (document: Document, at: Address): Annotation | undefined =>
  annotationsOf(document, at.owner)[at.index];

/** Replaces an annotation, or with null removes it. One past the last adds it. */
export function withAnnotation(
  document: Document,
  { owner, index }: Address,
  annotation: Annotation | null,
): Document {
  const annotations = [...annotationsOf(document, owner)];
  annotations.splice(index, 1, ...(annotation ? [annotation] : []));
  if (owner === null) return { ...document, annotations };
  const stops = document.stops.map((stop, at) => (at === owner ? { ...stop, annotations } : stop));
  return { ...document, stops };
}

/** What a drag between two cells draws. It may end outside the board. */
export function spanned(
  { rows, cols }: Board,
  kind: AnnotationKind,
  colour: Colour,
  ends: [Cell, Cell],
): Annotation | null {
  const [from, to] = ends.map(
    ([row, col]): Cell => [clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)],
  );
  if (kind === "arrow" && sameCell(from, to)) return null;
  const corner = (pick: typeof Math.min): Cell => [pick(from[0], to[0]), pick(from[1], to[1])];
  const cells = kind === "arrow" ? [from, to] : [to];
  const blocks: Block[] =
    kind === "mark" ? [[corner(Math.min), corner(Math.max)]] : cells.map((cell) => [cell, cell]);
  return { kind, blocks, colour, label: "" };
}

/** Where an annotation goes: in the place of one of the same shape, or else last. */
export function addressFor(document: Document, owner: Owner, annotation: Annotation): Address {
  const shape = ({ kind, blocks }: Annotation): string => [kind, blocks].join();
  const list = annotationsOf(document, owner);
  const twin = list.findIndex((other) => shape(other) === shape(annotation));
  return { owner, index: twin < 0 ? list.length : twin };
}

function isOnLeg([row, col]: Cell, from: Cell, to: Cell): boolean {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const along = ((row - from[0]) * down + (col - from[1]) * across) / (down ** 2 + across ** 2);
  const share = clamp(along, 0, 1);
  return Math.hypot(from[0] + share * down - row, from[1] + share * across - col) <= 0.5;
}

function touches({ kind, blocks }: Annotation, cell: Cell): boolean {
  if (kind === "arrow") {
    return blocks.slice(1).some(([to], leg) => isOnLeg(cell, blocks[leg][0], to));
  }
  const [row, col] = cell;
  return blocks.some(
    ([first, last]) => row >= first[0] && row <= last[0] && col >= first[1] && col <= last[1],
  );
}

const areaOf = ({ blocks }: Annotation): number =>
  blocks.reduce((sum, [from, to]) => sum + (to[0] - from[0] + 1) * (to[1] - from[1] + 1), 0);

/** Of the annotations on a cell at this stop, the smallest, which has nowhere else to be picked. */
export function pickAt(document: Document, stop: Owner, cell: Cell): Address | undefined {
  const found = [...new Set([null, stop])].flatMap((owner) =>
    annotationsOf(document, owner).flatMap((annotation, index) =>
      touches(annotation, cell) ? { owner, index, area: areaOf(annotation) } : [],
    ),
  );
  return found.sort((a, b) => b.area - a.area).at(-1);
}
