// One picture that is both light and dark, made of the two that the board's code draws.

import { createHash } from "node:crypto";

export type Theme = "light" | "dark";
/** A colour in the light theme, and in the dark. */
export type Tones = [light: string, dark: string];

/** A shape's tag, changed so that its fill and its stroke follow the theme. */
export type Follower = (tag: string, paints: [property: string, tones: Tones][]) => string;

const TAG = /<[a-z][^>]*>/g;
const PAINT = / (fill|stroke)="(#\w+|rgb\([\d, ]+\))"/g;

export const channelsOf = (colour: string): number[] =>
  colour.startsWith("#")
    ? [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16))
    : (colour.match(/\d+/g) ?? []).map(Number);

const hexOf = (colour: string): string => `#${Buffer.from(channelsOf(colour)).toString("hex")}`;

/** Ids are the page's, once a picture is in it, so each starts with its picture's hash. */
function withOwnIds(markup: string): string {
  const hash = createHash("sha256").update(markup).digest("hex").slice(0, 8);
  return markup.replace(TAG, (tag) => tag.replace(/ id="| href="#|url\(#/g, `$&qp${hash}-`));
}

/** The light picture, whose colours change to the dark one's as `follow` arranges. */
export function twoTone(draw: (theme: Theme) => string, follow: Follower): string {
  const [light, dark] = [draw("light"), draw("dark")];
  const shapesOf = (markup: string): string =>
    markup.replace(TAG, (tag) => tag.replace(PAINT, "$1"));
  if (shapesOf(light) !== shapesOf(dark)) {
    // A huge board's cells are a bitmap. Then the dark picture lies on top, and a mask shows it.
    const cover = '<rect x="-50%" y="-50%" width="400%" height="400%" fill="#000000"/>';
    const shutter = follow(cover, [["fill", ["#000000", "#ffffff"]]]);
    const mask = `<defs><mask id="dark">${shutter}</mask></defs>`;
    return withOwnIds(`${light}${mask}<g mask="url(#dark)">${withOwnIds(dark)}</g>`);
  }
  const darkTags = dark.match(TAG) ?? [];
  let index = 0;
  const markup = light.replace(TAG, (tag) => {
    const darkPaints = [...darkTags[index++].matchAll(PAINT)];
    const paints = [...tag.matchAll(PAINT)].map(([, property, colour], at): [string, Tones] => [
      property,
      [hexOf(colour), hexOf(darkPaints[at][2])],
    ]);
    return paints.length ? follow(tag, paints) : tag;
  });
  return withOwnIds(markup);
}
