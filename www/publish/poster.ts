// A poster: what a figure looks like before its script has run, and what a feed makes of it.
//
// Its shadow root has the live figure's frame and an SVG for each canvas, so the two have one size.
// None of that is text or a known tag, so a sanitiser finds only the element's own content: the
// board's rows and the caption.

import { html } from "lit-html";
import { escapeMarkup } from "../board/escape";
import type { Figure } from "../figure/figure";
import type { Shown } from "../figure/shown";
import { boardText, unlessTooLong } from "../figure/wasm";
import { NAME } from "../host/markup";
import { SHEET_ADDRESS } from "../host/poster";
import { figureTemplate, notesOf } from "../ui/layout";
import { linkedText, playgroundLink } from "../ui/playground-link";
import styles from "../ui/styles/index.css";
import { describeBoard } from "../words/describe";
import { colouring } from "./colouring";
import { stagePicture } from "./pictures";
import posterStyles from "./poster.css";
import { skeletonOf, skeletonStyles } from "./skeleton";
import { markupOf } from "./template";
import { encodeLink } from "./wasm";

/** A larger board is described, and not written out. */
const LONGEST_WRITTEN_SIDE = 60;

const FRAME_STYLES = skeletonStyles(styles) + posterStyles;

function attributeOf([name, value]: [string, string]): string {
  if (!/^[^\s"'<>/=]+$/.test(name)) throw new Error(`"${name}" cannot be an attribute's name`);
  // Line breaks and tabs are part of a board's text.
  const escaped = value.replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
  return ` ${name}="${escaped}"`;
}

/** It has no block, since the element may stand in a paragraph. */
function contentOf({ document: { board }, summary, settings, now, say }: Shown): string {
  const rows =
    Math.max(board.rows, board.cols) > LONGEST_WRITTEN_SIDE
      ? escapeMarkup(describeBoard(board, summary, now, say))
      : `<code>${boardText(board).trimEnd().replaceAll("\n", "<br>")}</code>`;
  return ["", rows, "", escapeMarkup(settings.caption)].join("<br>");
}

/** A sanitiser may print what a `style` element holds, and that needs 'unsafe-inline' too. */
const linkTo = (css: string): string =>
  `<link rel="stylesheet" href="${SHEET_ADDRESS}${css.replace(/[%#"'&<>\\\s]|\P{ASCII}/gu, (mark) => (mark === "'" ? "%27" : encodeURIComponent(mark)))}">`;

export function posterOf(figure: Figure, shown: Shown, attributes: Record<string, string>): string {
  const panes = Array.from({ length: shown.summary.panes }, (_, pane) => pane);
  const { follow, rules } = colouring(shown);
  const pictures = panes.map((pane) => stagePicture(shown, pane, follow));
  const frame = figureTemplate(figure, shown, {
    boards: panes.map(() => html`<canvas></canvas>`),
    notes: notesOf(figure, shown),
    link:
      shown.settings.playground &&
      playgroundLink(shown, unlessTooLong(encodeLink(linkedText(figure)))),
    problem: "",
    ground: "light",
  });
  const skeleton = skeletonOf(markupOf(frame), pictures);
  const { id } = shown.settings;
  const all = { ...(id && { id }), ...attributes, "data-poster": "", board: figure.source.text };
  const shadow = `${linkTo(FRAME_STYLES + rules() + skeleton.rules)}${skeleton.markup}<slot></slot>`;
  return `<${NAME}${Object.entries(all).map(attributeOf).join("")}><template shadowrootmode="open">${shadow}</template>${contentOf(shown)}</${NAME}>`;
}
