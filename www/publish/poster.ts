// A poster: the live figure's own markup and styles in a declarative shadow root, with an SVG
// slotted in where each canvas will be. So the two have one size, whatever either comes to hold.

import { html } from "lit-html";
import { colourNames, stockPalette } from "../board/palette";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { unlessTooLong } from "../figure/wasm";
import { NAME } from "../host/markup";
import { figureTemplate, notesOf } from "../ui/layout";
import { linkedText, playgroundLink } from "../ui/playground-link";
import styles from "../ui/styles/index.css";
import { stagePicture, themesOf } from "./pictures";
import posterStyles from "./poster.css";
import { markupOf } from "./template";
import { channelsOf, type Follower, type Tones } from "./two-tone";
import { encodeLink } from "./wasm";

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
function colouring(shown: Shown): { follow: Follower; rules(): string } {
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
    follow: (paints) =>
      ` style="${paints.map(([property, tones]) => `${property}:var(--${nameOf(tones)},${tones[0]})`).join(";")}"`,
    rules: () =>
      onLight === onDark
        ? ""
        : `@supports (color:rgb(from currentColor r g b)){figure{${STOCK_BY_TEXT_COLOUR}${added}}}`,
  };
}

function attributeOf([name, value]: [string, string]): string {
  if (!/^[^\s"'<>/=]+$/.test(name)) throw new Error(`"${name}" cannot be an attribute's name`);
  // Line breaks and tabs are part of a board's text.
  const escaped = value.replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
  return ` ${name}="${escaped}"`;
}

export function posterOf(figure: Figure, shown: Shown, attributes: Record<string, string>): string {
  const panes = Array.from({ length: shown.summary.panes }, (_, pane) => pane);
  const { follow, rules } = colouring(shown);
  const pictures = panes.map((pane) => stagePicture(shown, pane, follow).replaceAll("\n", ""));
  const frame = figureTemplate(figure, shown, {
    boards: panes.map((pane) => html`<slot name="pane-${pane}"></slot>`),
    notes: notesOf(figure, shown),
    link:
      shown.settings.playground &&
      playgroundLink(shown, unlessTooLong(encodeLink(linkedText(figure)))),
    problem: "",
    ground: "light",
  });
  const { id } = shown.settings;
  const all = { ...(id && { id }), ...attributes, "data-poster": "", board: figure.source.text };
  const shadow = `<style>${styles}${posterStyles}${rules()}</style>${markupOf(frame)}`;
  return `<${NAME}${Object.entries(all).map(attributeOf).join("")}><template shadowrootmode="open">${shadow}</template>${pictures.join("")}</${NAME}>`;
}
