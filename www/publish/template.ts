// Writes the figure's Lit templates as HTML, so that a poster has the live figure's own markup.

import { nothing, type TemplateResult } from "lit-html";
import { getDirectiveClass, isTemplateResult } from "lit-html/directive-helpers.js";
import { live } from "lit-html/directives/live.js";
import { escapeMarkup } from "../board/escape";

/** Stands for a value while a template is read. */
const HOLE = "\0";
const TAG_OR_HOLE = /<[a-z](?:"[^"]*"|[^">])*>|\0/gi;
const ATTRIBUTE_WITH_HOLES = /\s+([@.?]?)([\w-]+)=(?:"([^"]*\0[^"]*)"|\0)/g;

const LIVE = getDirectiveClass(live(0));

const isAbsent = (value: unknown): boolean =>
  value === nothing || value === null || value === undefined;

/** `live` only concerns later renders. No other directive, and no node, has a meaning here. */
function plain(value: unknown): unknown {
  if (getDirectiveClass(value) === LIVE) return (value as { values: unknown[] }).values[0];
  if (typeof value === "object" && value)
    throw new Error("a poster cannot show a directive or a node");
  return value;
}

function attributeOf(kind: string, name: string, pattern: string, next: () => unknown): string {
  const values: unknown[] = [];
  const text = pattern.replaceAll(HOLE, () => {
    const value = kind === "@" ? next() : plain(next());
    values.push(value);
    return isAbsent(value) || kind === "@" ? "" : escapeMarkup(String(value));
  });
  if (kind === "@" || values.includes(nothing)) return "";
  if (name === "disabled" || name === "tabindex") return "";
  const isSwitch = kind === "?" || (kind === "." && typeof values[0] === "boolean");
  if (isSwitch) return values[0] ? ` ${name}` : "";
  return ` ${name}="${text}"`;
}

/** The HTML of anything that a template may hold. No control in it can be reached. */
export function markupOf(value: unknown): string {
  if (isAbsent(value)) return "";
  if (Array.isArray(value)) return value.map(markupOf).join("");
  if (!isTemplateResult(value))
    return String(plain(value)).split("\n").map(escapeMarkup).join("&#10;");
  const { strings, values } = value as TemplateResult;
  let used = 0;
  const next = (): unknown => values[used++];
  const source = strings.join(HOLE).replace(/\n\s*/g, " ");
  return source.replace(TAG_OR_HOLE, (match) =>
    match === HOLE
      ? markupOf(next())
      : match
          .replace(ATTRIBUTE_WITH_HOLES, (_, kind, name, pattern = HOLE) =>
            attributeOf(kind, name, pattern, next),
          )
          .replace(/ textContent="([^"]*)"(.*)/, "$2$1"),
  );
}
