// A figure as text for a post, in which the author's words stay text.

import { attributes } from "../../board/escape";
import type { Workbench } from "../../element/workbench";
import { withOptions } from "../../figure/documents";
import type { Document } from "../../model";
import type { App } from "../app/app";

export type Wasm = Workbench["wasm"];

const IFRAME_HEIGHT = 560;
const OPENING = /^(\s*)(?:`{3,}|~{3,})[^`\n]*(?=\n)/;
const CLOSING = /\n\s*(?:`{3,}|~{3,})\s*$/;

/** The text inside a fence, if it has one. Its lines keep their numbers. */
export const unfenced = (text: string): string => text.replace(OPENING, "$1").replace(CLOSING, "");

export function fenceOf(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const bar = "`".repeat(longest + 1);
  return `${bar}queens-palace\n${text.replace(/^\s*\n/, "").trimEnd()}\n${bar}`;
}

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** Some Markdown readers, and the templates that run before them, look inside tags for these. */
const inert = (markup: string): string => markup.replace(/[`\\[{]/g, entity);

export function elementOf({ figureText }: Wasm, document: Document): string {
  const text = figureText(document).trimEnd();
  // Repeated keys cannot be attributes. Markdown leaves the lines of a div alone.
  if (document.annotations.length || document.stops.length || document.options.code?.length) {
    const content = inert(text.replace(/[&<>]/g, entity));
    return `<div><queens-palace><pre>\n${content}\n</pre></queens-palace></div>`;
  }
  const lines = text.split("\n").map((line) => line.split(/: ?(.*)/s));
  const keyed = lines.filter((parts) => parts.length > 1);
  const board = lines.slice(keyed.length).join("/") || undefined;
  const given = attributes({ ...Object.fromEntries(keyed), board });
  return `<queens-palace${inert(given)}></queens-palace>`;
}

/** In a frame, such an address would start from embed.html, and not from the post. */
export const hasRelativeAddress = ({ options: { playground } }: Document): boolean =>
  !!playground && !/^(https?:)?\/\//i.test(playground);

/** Null if the board is too large for an iframe's address. `playground` may be empty. */
export function iframeOf(
  { fragmentOf }: App,
  document: Document,
  playground: string,
): string | null {
  const framed = withOptions(document, hasRelativeAddress(document) ? { playground: null } : {});
  const fragment = fragmentOf(framed);
  const frame = {
    src: `${playground.replace(/[^/]*$/, "")}embed.html${fragment}`,
    title: document.options.caption || "Queen's Palace figure",
    width: "100%",
    height: IFRAME_HEIGHT,
    frameborder: 0,
    loading: "lazy",
  };
  return fragment && `<iframe${inert(attributes(frame))}></iframe>`;
}
