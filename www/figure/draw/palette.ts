import { contextOf } from "./canvas";

// `mod colour` in `src/scene/paint.rs` has these first eight, the tints and the ramp in this order.
const cellColours = [
  "floor",
  "wall",
  "door",
  "frontier",
  "attacked",
  "wrong",
  "crown",
  "path",
] as const;
const lineColours = ["background", "ink", "muted", "guard", "accent", "danger", "frame"] as const;
const tints = [1, 2, 3, 4, 5, 6].map((index) => `room-${index}`);
const stops = [1, 2, 3, 4, 5].map((index) => `ramp-${index}`);
const RAMP_LENGTH = 64;
const names = [...cellColours, ...lineColours, ...tints, ...stops];

export interface Palette extends Record<(typeof cellColours | typeof lineColours)[number], string> {
  font: string;
  /** RGBA, for the wasm to paint cells with. */
  pixels: Uint32Array;
  /** Equal for equal palettes. */
  key: string;
}

/** Red, green, blue and alpha, each to 255, of any CSS colour. */
export function channels(colour: string): number[] {
  const context = contextOf(document.createElement("canvas"));
  context.fillStyle = colour;
  const hex = /^#(..)(..)(..)$/.exec(context.fillStyle);
  // Reading pixels is the last resort, since private windows add noise to them.
  if (hex) return [...hex.slice(1).map((digits) => Number.parseInt(digits, 16)), 255];
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

function ramp(colours: number[][]): number[][] {
  return Array.from({ length: RAMP_LENGTH }, (_, index) => {
    const place = (index / (RAMP_LENGTH - 1)) * (colours.length - 1);
    const [low, high] = [colours[Math.floor(place)], colours[Math.ceil(place)]];
    return low.map((value, channel) => value + (high[channel] - value) * (place % 1));
  });
}

/** The colours that the figure's stylesheet, and any host's overrides, give this element. */
export function readPalette(element: Element, earlier?: Palette): Palette {
  const style = getComputedStyle(element);
  const values = names.map((name) => style.getPropertyValue(`--${name}`).trim());
  const key = values.join() + style.fontFamily;
  if (key === earlier?.key) return earlier;
  const colours = Object.fromEntries(names.map((name, index) => [name, values[index]]));
  const rgba = (name: string): number[] => channels(colours[name]);
  const table = [...cellColours.map(rgba), ...tints.map(rgba), ...ramp(stops.map(rgba))];
  const pixels = new Uint32Array(new Uint8ClampedArray(table.flat()).buffer);
  return { ...colours, font: style.fontFamily, pixels, key } as Palette;
}
