import { attributes, escapeMarkup } from "./escape";
import type { Sheet, Shot } from "./sheet";
import {
  type Box,
  type CellImage,
  DRAWING_SIZE,
  type Drawing,
  type Paint,
  pixelsOf,
  rectangle,
  type Surface,
  type Type,
} from "./surface";
import type { Point } from "./view";

/** Makes a `data:` address of an image. Browsers and Node each have their own way. */
export type ImageEncoder = (image: CellImage) => string;

/** More cells than this go in as one image, since their shapes would take megabytes. */
const MOST_VECTOR_CELLS = 40_000;

/** How far below a text's middle its baseline is, for a size of 1. */
export const BASELINE = 0.35;

const round = (value: number): number => Number(value.toFixed(2));

function pathTag(d: string, { fill = "none", stroke, width, dash, alpha }: Paint): string {
  const line = {
    stroke,
    "stroke-width": width && round(width),
    "stroke-dasharray": dash?.map(round).join(" "),
  };
  return `<path${attributes({ d, fill, ...line, opacity: alpha === 1 ? undefined : alpha })}/>`;
}

/** One path for each colour, made of that colour's runs along the rows. */
function runsOf(image: CellImage): string {
  const [{ width, height }, pixels] = [image, pixelsOf(image)];
  const data = new Uint8Array(pixels.buffer);
  const paths = new Map<string, string>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 0; x < width; x = end) {
      const first = y * width + x;
      while (end < width && pixels[y * width + end] === pixels[first]) end++;
      const colour = `rgb(${data.subarray(4 * first, 4 * first + 3).join()})`;
      paths.set(colour, `${paths.get(colour) ?? ""}M${x} ${y}h${end - x}v1H${x}z`);
    }
  }
  return [...paths].map(([fill, d]) => pathTag(d, { fill })).join("");
}

export class SvgSurface implements Surface {
  private readonly tags: string[] = [];
  /** Each distinct drawing's markup, with its number. */
  private readonly symbols = new Map<string, number>();

  constructor(private readonly encode: ImageEncoder) {}

  get markup(): string {
    const definitions = [...this.symbols].map(
      ([paths, index]) => `<g id="drawing-${index}">${paths}</g>`,
    );
    return [`<defs>${definitions.join("")}</defs>`, ...this.tags].join("\n");
  }

  cells(image: CellImage, [x, y, width, height]: Box): void {
    const transform = `translate(${x} ${y}) scale(${width / image.width} ${height / image.height})`;
    const content =
      image.width * image.height > MOST_VECTOR_CELLS ? this.embed(image) : runsOf(image);
    this.tags.push(
      `<g${attributes({ transform, "shape-rendering": "crispEdges" })}>${content}</g>`,
    );
  }

  shape(path: string, paint: Paint): void {
    if (path) this.tags.push(pathTag(path, paint));
  }

  boxes(boxes: Box[], paint: Paint): void {
    this.shape(boxes.map((box) => rectangle(box)).join(""), paint);
  }

  text(text: string, [x, y]: Point, { size, fill, bold }: Type): void {
    const type = { fill, "font-size": size, "font-weight": bold ? "bold" : undefined };
    this.tags.push(
      `<text${attributes({ x: round(x), y: round(y + BASELINE * size), ...type })}>${escapeMarkup(text)}</text>`,
    );
  }

  drawing(drawing: Drawing, [x, y]: Point, size: number, alpha = 1): void {
    const paths = drawing.map(([path, paint]) => pathTag(path, paint)).join("");
    if (!this.symbols.has(paths)) this.symbols.set(paths, this.symbols.size);
    const transform = `translate(${round(x - size / 2)} ${round(y - size / 2)}) scale(${round(size / DRAWING_SIZE)})`;
    this.tags.push(
      `<use${attributes({ href: `#drawing-${this.symbols.get(paths)}`, transform, opacity: alpha < 1 ? round(alpha) : undefined })}/>`,
    );
  }

  private embed(image: CellImage): string {
    const { width, height } = image;
    return `<image${attributes({ width, height, href: this.encode(image), "image-rendering": "pixelated" })}/>`;
  }
}

/** The `svg` element around a surface's markup. */
export function svgElement(
  { view: { width, height }, palette }: Pick<Sheet, "view" | "palette">,
  title: string,
  markup: string,
  more: Record<string, string> = {},
): string {
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "font-family": palette.font,
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    ...more,
  });
  return `<svg${root}>\n<title>${escapeMarkup(title)}</title>\n${markup}\n</svg>`;
}

/** A whole SVG file. */
export function svgOf(sheet: Sheet, shot: Shot, encode: ImageEncoder): string {
  const surface = new SvgSurface(encode);
  sheet.draw(surface, shot);
  return `${svgElement(sheet, sheet.describe(shot), surface.markup)}\n`;
}
