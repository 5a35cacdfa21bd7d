// A poster's colours, which follow the page without a script.

import { colourNames, stockPalette } from "../board/palette";
import type { Shown } from "../figure/shown";
import { themesOf } from "./pictures";
import { channelsOf, type Follower, type Tones } from "./two-tone";

const stock = { light: stockPalette("light"), dark: stockPalette("dark") };

/** The light colour beside dark text, and the dark one beside light text. poster.css has `--on-dark`. */
function byTextColour([light, dark]: Tones): string {
  const to = channelsOf(dark);
  const channels = channelsOf(light).map(
    (from, at) => `calc(${from} + ${to[at] - from}*var(--on-dark))`,
  );
  return `rgb(from currentColor ${channels.join(" ")})`;
}

const STOCK_BY_TEXT_COLOUR = colourNames
  .map(
    (name) => `--${name}:var(--qp-${name},${byTextColour([stock.light[name], stock.dark[name]])});`,
  )
  .join("");

/** Gives a picture's colours as custom properties: the figure's own, or new ones between those. */
export function colouring(shown: Shown): { follow: Follower; rules(): string } {
  const themes = themesOf(shown);
  const [onLight, onDark] = [stock[themes.light], stock[themes.dark]];
  const names = new Map<string, string>();
  for (const name of [...colourNames].reverse())
    names.set([onLight[name], onDark[name]].join(), name);
  let added = "";
  const nameOf = (tones: Tones): string => {
    const known = names.get(tones.join());
    if (known) return known;
    const name = `tone-${names.size}`;
    names.set(tones.join(), name);
    added += `--${name}:${byTextColour(tones)};`;
    return name;
  };
  return {
    follow: (tag, paints) =>
      paints.reduce(
        (tag, [property, tones]) =>
          tag.replace(
            new RegExp(` ${property}="[^"]*"`),
            ` ${property}="var(--${nameOf(tones)},${tones[0]})"`,
          ),
        tag,
      ),
    rules: () =>
      onLight === onDark
        ? ""
        : `@supports (color:rgb(from currentColor r g b)){qp-figure{${STOCK_BY_TEXT_COLOUR}${added}}}`,
  };
}
