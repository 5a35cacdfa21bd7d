import { paints, rampLength, tintCount } from "../generated/schema";
import stock from "./colours.json";

export type ColourName = keyof typeof stock;
export const colourNames = Object.keys(stock) as ColourName[];

export interface Palette extends Record<ColourName, string> {
  font: string;
  /** What can be read on each colour: the ink or the background. */
  inkOn: Record<ColourName, string>;
  /** RGBA for each of a frame's paints. */
  pixels: Uint32Array;
}

/** Red, green, blue and alpha, each to 255. */
export type Channels = (colour: string) => number[];

export const hexChannels: Channels = (colour) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);

/** How much darker the odd places of the ramp are, in each channel. More blue stays, or they are grey. */
const BAND = [34, 25, 12, 0];

export const lightness = ([red, green, blue]: number[]): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;

function ramp(colours: number[][]): number[][] {
  return Array.from({ length: rampLength }, (_, index) => {
    const place = (index / (rampLength - 1)) * (colours.length - 1);
    const [low, high] = [colours[Math.floor(place)], colours[Math.ceil(place)]];
    return low.map(
      (value, at) => value + (high[at] - value) * (place % 1) - (index % 2) * BAND[at],
    );
  });
}

export function paletteOf(
  colour: (name: ColourName) => string,
  font: string,
  channels: Channels,
): Palette {
  const rgba = (name: ColourName): number[] => channels(colour(name));
  const series = (prefix: string): number[][] =>
    colourNames.filter((name) => name.startsWith(prefix)).map(rgba);
  const table = [
    ...paints.map(rgba),
    ...series("room-").slice(0, tintCount),
    ...ramp(series("ramp-")),
  ];
  const pixels = new Uint32Array(new Uint8ClampedArray(table.flat()).buffer);
  const contrast = (one: ColourName, other: ColourName): number =>
    Math.abs(lightness(rgba(one)) - lightness(rgba(other)));
  const inkOn = (name: ColourName): string =>
    colour(contrast(name, "ink") > contrast(name, "background") ? "ink" : "background");
  const each = (value: (name: ColourName) => string) =>
    Object.fromEntries(colourNames.map((name) => [name, value(name)])) as Record<
      ColourName,
      string
    >;
  return { ...each(colour), inkOn: each(inkOn), font, pixels };
}

/** The colours that a figure has unless its host sets others. */
export const stockPalette = (theme: "light" | "dark"): Palette =>
  paletteOf((name) => stock[name][Number(theme === "dark")], "system-ui, sans-serif", hexChannels);
