// What the plugins and the command do with a fence in a source file.

import { readFileSync } from "node:fs";
import { fieldsOf } from "../errors";
import { figureText, NAME } from "../host/markup";
import { printable } from "./terminal";

export interface PluginOptions {
  /** The pages' language, or a function of a page's path that gives it. English by default. */
  lang?: string | ((path: string) => string | undefined);
}

/** Where a figure's text starts. */
export interface Place {
  path: string | undefined;
  line: number;
  /** What stands before the text on each line, as in a list or a quotation. */
  indent: number;
}

/** A mistake in a figure, worded as compilers word theirs, so that editors can lead to it. */
export class Mistake extends Error {
  override name = "Queen's Palace";
}

const PLAIN = ["", "text", "txt", "plain", "plaintext"];

/** The figure text of a Markdown fence, or null if it is other code. */
export function fenceText(info: string, content: string): string | null {
  const language = /^[^\s{:]*/.exec(info.trim())?.[0] ?? "";
  return language === NAME || PLAIN.includes(language)
    ? figureText(content, language === NAME)
    : null;
}

export const langOf = ({ lang }: PluginOptions, path: string | undefined): string | undefined =>
  typeof lang === "function" ? lang(path ?? "") : lang;

/**
 * Where a fence's content is in its file. Generators cut the front matter off before they parse,
 * so the line that they report is checked against the file, if there is one.
 */
export function placeInFile(content: string, { path, line, indent }: Place): Place {
  const rows = content.trimEnd().split("\n");
  let lines: string[] = [];
  try {
    lines = readFileSync(path ?? "", "utf8").split(/\r\n?|\n/);
  } catch {
    // The path may be a mere name.
  }
  const holdsRows = (first: number): boolean =>
    rows.every((row, index) => lines[first + index]?.trimEnd().endsWith(row.trim()));
  const found = lines.findIndex((_, at) => at >= line - 1 && holdsRows(at));
  return { path, line: found < 0 ? line : found + 1, indent };
}

/** Runs `render`, and turns a place in the figure's text into one in its file. */
export function located<Value>(render: () => Value, place: () => Place): Value {
  try {
    return render();
  } catch (error) {
    const { path = "Markdown", line, indent } = place();
    const fault = fieldsOf(error);
    const [row, column] = [line + (fault.line ?? 1) - 1, indent + (fault.column ?? 1)];
    throw new Mistake(printable(`${path}:${row}:${column}: ${fault.reason}`));
  }
}
