// Short texts in pills, and how wide a text is where no browser can be asked.

import type { ColourName } from "./palette";
import type { Picture } from "./picture-types";
import { type Box, rectangle } from "./surface";
import { clamp, type Point } from "./view";

export const LABEL_HEIGHT = 16;
const LABEL_TYPE = 11;
/** Chinese, Japanese, Korean and emoji. */
const WIDE = /[\u2e80-\ud7af\uf900-\ufaff\uff00-\uff60\u{1f000}-\u{3ffff}]/u;

/** Labels grow with the cells, so that a large board can be read from afar. */
export const labelType = ({ view }: Picture): number =>
  Math.round(clamp(view.cell / 4, LABEL_TYPE, 20));

/** On the safe side for common fonts. */
function textWidth(text: string, size: number): number {
  const widthOf = (letter: string): number =>
    WIDE.test(letter)
      ? 1.04
      : /[MWmw@%\u0416\u0428\u0429\u042e]/.test(letter)
        ? 0.9
        : /[ ,.:;'il]/.test(letter)
          ? 0.36
          : 0.64;
  return size * [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

/** Breaks at spaces, between wide letters, and inside a word that no line could hold. */
export function wrapped(text: string, width: number, size: number): string[] {
  const words = text.match(
    new RegExp(`\\s*(?:${WIDE.source}[\\u3001\\u3002\\uff0c]?|(?:(?!${WIDE.source})\\S)+)`, "gu"),
  );
  const lines = [""];
  for (const word of words ?? []) {
    for (const piece of textWidth(word, size) > width ? [...word] : [word]) {
      const longer = lines[lines.length - 1] + piece;
      if (textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
      else lines.push(piece.trimStart());
    }
  }
  return lines.filter(Boolean);
}

export function labelBox(text: string, [x, y]: Point, size = LABEL_TYPE): Box {
  const [width, height] = [textWidth(text, size) + 12, size + LABEL_HEIGHT - LABEL_TYPE];
  return [x - width / 2, y - height / 2, width, height];
}

/** The nearest point at which the whole label is on the surface. */
export function keptInView(
  { view }: Picture,
  text: string,
  [x, y]: Point,
  size = LABEL_TYPE,
): Point {
  const [, , width, height] = labelBox(text, [0, 0], size);
  const within = (place: number, half: number, room: number): number =>
    clamp(place, half + 1, room - half - 1);
  return [within(x, width / 2, view.width), within(y, height / 2, view.height)];
}

export const isClear = ({ labels }: Pick<Picture, "labels">, [x, y, width, height]: Box): boolean =>
  !labels.some(
    ([left, top, across, down]) =>
      x < left + across && left < x + width && y < top + down && top < y + height,
  );

/** With a colour it is filled with that, and otherwise plain. */
export function drawLabel(
  picture: Picture,
  text: string,
  at: Point,
  colour?: ColourName,
  size = LABEL_TYPE,
): void {
  const { surface, palette, labels } = picture;
  const box = labelBox(text, at, size);
  labels.push(box);
  const [fill, stroke] = [palette[colour ?? "background"], palette[colour ?? "wall"]];
  surface.shape(rectangle(box, box[3] / 2), { fill, stroke });
  surface.text(text, at, { size, fill: palette.inkOn[colour ?? "background"], bold: true });
}
