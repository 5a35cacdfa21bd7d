// The ways into a program's activity, and its link.

import { documentOf } from "../../figure/documents";
import { decodeLink } from "../../figure/wasm";
import type { Document } from "../../model";
import { type Program, programOf } from "../storage/card";
import { encodeLink } from "../wasm";

/** Many times any solution of these problems. */
export const LONGEST_PROGRAM = 200_000;
const MARK = "&program=";

/** A program is watched on a plain copy of a board. */
export const benchFor = ({ board }: Document): Document =>
  documentOf({ ...board, pins: [] }, { view: "route" });

/** What follows the figure in a link. */
export const programFragment = (program: Program): string =>
  MARK + encodeLink(JSON.stringify(program)).slice(1);

export const hasProgram = (link: string): boolean => /^\S*#v\d\S*&program=\S*$/.test(link.trim());

/** Throws if it is damaged. */
export function programIn(link: string): Program | undefined {
  if (!hasProgram(link)) return undefined;
  const program = JSON.parse(decodeLink(link.slice(link.indexOf(MARK) + MARK.length)));
  if (typeof program?.source !== "string" || program.source.length > LONGEST_PROGRAM)
    throw new Error("its program is damaged or too long");
  return programOf(program);
}
