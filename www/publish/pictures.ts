// A figure's pictures as SVG: a sheet for a file, and a bare board for each stage of a poster.

import { encode } from "fast-png";
import { stockPalette } from "../board/palette";
import { drawPicture } from "../board/picture";
import { sheetOf, stillSize } from "../board/sheet";
import { pixelsOf, type Surface } from "../board/surface";
import { BASELINE, type ImageEncoder, SvgSurface, svgElement } from "../board/svg";
import { fitted, margins, ROOMY_CELL, type View, windowOf } from "../board/view";
import type { Shown } from "../figure/shown";
import { describeBoard } from "../words/describe";
import { textOf } from "./skeleton";
import { type Follower, type Theme, twoTone } from "./two-tone";

/** A poster is scaled to its stage. Its details are those of a stage of this size, in a usual post. */
const USUAL_STAGE = { width: 700, height: 520, narrowest: 280, lowest: 96 };

/** A text is centred in a square of this side, and may be wider. */
const TEXT_BOX = 80;

const palettes = { light: stockPalette("light"), dark: stockPalette("dark") };

const encodeImage: ImageEncoder = (image) => {
  const { width, height } = image;
  const png = encode({ width, height, data: new Uint8Array(pixelsOf(image).buffer) });
  return `data:image/png;base64,${Buffer.from(png).toString("base64")}`;
};

/** The theme in which a figure stands on a light page, and on a dark one. */
export function themesOf({ settings }: Shown): Record<Theme, Theme> {
  const { theme } = settings;
  return theme === "auto" ? { light: "light", dark: "dark" } : { light: theme, dark: theme };
}

function inBothTones(
  shown: Shown,
  follow: Follower,
  draw: (surface: Surface, theme: Theme) => void,
): string {
  const themes = themesOf(shown);
  return twoTone((ground) => {
    const surface = new SvgSurface(encodeImage);
    draw(surface, themes[ground]);
    return surface.markup;
  }, follow);
}

export function pictureFile(shown: Shown): string {
  const size = stillSize(shown.document, shown.place);
  const sheetIn = (theme: Theme) => sheetOf(shown, palettes[theme], size);
  const rules = new Set<string>();
  // Classes, since the programs that draw SVG without a browser know no custom properties.
  const follow: Follower = (tag, paints) => {
    const names = paints.flatMap(([property, [light, dark]]) => {
      if (light === dark) return [];
      const name = `${property}-${dark.slice(1)}`;
      rules.add(`.${name}{${property}:${dark}}`);
      return name;
    });
    return names.length ? tag.replace(/\/?>$/, ` class="${names.join(" ")}"$&`) : tag;
  };
  const shapes = inBothTones(shown, follow, (surface, theme) =>
    sheetIn(theme).draw(surface, shown.place),
  );
  const style = `<style>@media (prefers-color-scheme:dark){${[...rules].join("")}}</style>\n`;
  const sheet = sheetIn("light");
  return `${svgElement(sheet, sheet.describe(shown.place), (rules.size ? style : "") + shapes)}\n`;
}

function usualView({ document: { board }, settings, summary }: Shown): View {
  const { top, left, rest } = margins(settings);
  const { narrowest, lowest } = USUAL_STAGE;
  const room = { width: USUAL_STAGE.width / summary.panes, height: USUAL_STAGE.height, ratio: 2 };
  const cell = Math.min(fitted(board, settings, room).cell, ROOMY_CELL);
  const width = Math.max(narrowest, Math.ceil(board.cols * cell + left + rest));
  const height = Math.max(lowest, Math.ceil(board.rows * cell + top + rest));
  return fitted(board, settings, { ...room, width, height });
}

export function stagePicture(shown: Shown, pane: number, follow: Follower): string {
  const { document, summary, settings, say } = shown;
  const view = usualView(shown);
  const frame = shown.frame({ ...shown.place, pane }, windowOf(document.board, view));
  const shapes = inBothTones(shown, follow, (surface, theme) =>
    drawPicture(
      { surface, view, palette: palettes[theme], settings, say },
      () => frame,
      frame.step,
    ),
  );
  const words = pane ? [] : [settings.caption, document.stops[shown.place.stop ?? -1]?.words];
  const title = [
    describeBoard(document.board, summary, frame, say),
    ...words.map((text) => text ?? ""),
  ];
  const markup = shapes
    .replace(
      /<text x="(.*?)" y="(.*?)" fill=(".*?" font-size="(.*?)".*?)>(.*?)<\/text>/g,
      withoutText,
    )
    // MkDocs Material takes every `[href]` in a page for a link, and throws on one in an SVG.
    .replace(/(<(?:use|image)\b[^>]*) href=/g, "$1 xlink:href=")
    // feedparser would leave such a tag open.
    .replace(/<(\w+)([^>]*)\/>/g, "<$1$2></$1>");
  const picture = svgElement({ view, palette: palettes.light }, "", markup, {
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "aria-label": say.all(title.filter(Boolean)),
    // For a feed, which has no stage.
    width: "100%",
  });
  return picture.replace(/\n|<title><\/title>/g, "");
}

/** A sanitiser that drops SVG keeps the words in it, which would be a heap of digits. */
function withoutText(
  _: string,
  x: string,
  y: string,
  type: string,
  size: string,
  text: string,
): string {
  const [left, top] = [
    Number(x) - TEXT_BOX / 2,
    Number(y) - BASELINE * Number(size) - TEXT_BOX / 2,
  ];
  const box = `x="${left.toFixed(1)}" y="${top.toFixed(1)}" width="${TEXT_BOX}" height="${TEXT_BOX}" overflow="visible"`;
  return `<foreignObject ${box} color=${type}>${textOf(text)}</foreignObject>`;
}
