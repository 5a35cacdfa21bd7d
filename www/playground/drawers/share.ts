import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { fragmentOf, puzzleOf } from "../../figure/wasm";
import type { Document } from "../../model";
import type { App } from "../app/app";
import { saveFigureText } from "../export/text";
import { loadLanguages, withPart } from "../loading/parts";
import { button, hint, inputOf, row, section } from "../widgets/controls";

/** Null if the board is too large for a link. */
function linkTo(document: Document): string | null {
  const fragment = fragmentOf(document);
  return fragment && location.href.split("#")[0] + fragment;
}

/** A board that is too large stays so at every step, and takes long to pack. */
let tooLarge: Document | null | undefined;

function linkField(app: App): TemplateResult {
  const snapshot = app.snapshot();
  const link = tooLarge === app.bench.document ? null : linkTo(snapshot);
  if (!link) {
    tooLarge = app.bench.document;
    return html`<p>This board is too large for a link. Send it as a file instead.</p>
      ${row(button("Save as a file", () => saveFigureText(app)))}`;
  }
  const { attempt, step } = snapshot.options;
  const also = attempt?.length ? "your attempt" : step === undefined ? "" : "this step";
  const held = also ? `the board, the options and ${also}` : "the board and the options";
  return html`<input readonly aria-label="Link" .value=${link} @focus=${(event: Event) => inputOf(event).select()}>
    ${row(button("Copy link", () => app.copy(link, "link"), "primary"))}
    ${hint(`The link holds ${held}. Nothing is uploaded.`)}`;
}

function homework(app: App): unknown {
  const [snapshot, { settings, board }] = [app.snapshot(), app];
  const kinds = (["route", "guards"] as const).filter((kind) =>
    kind === "route"
      ? settings.view !== "guards" && board.start && board.finish
      : settings.view !== "route",
  );
  const links = kinds.map((kind) => linkTo(puzzleOf(snapshot, kind)));
  const buttons = links.flatMap((link, at) =>
    link ? button(`Copy ${kinds[at]} puzzle`, () => app.copy(link, "puzzle's link")) : [],
  );
  if (!buttons.length) return "";
  return section(
    "As homework",
    hint("A link with the answer hidden. Students solve it, and send back their own link."),
    buttons.map((button) => row(button)),
  );
}

const embed = (app: App): Promise<void> =>
  withPart(app, "embed", "Embed", ({ showEmbedding }) => {
    showEmbedding(app);
    // An author may give the figure any language.
    loadLanguages(app);
  });

let shared: unknown[] = [];

export function shareDrawer(app: App): unknown {
  const { bench } = app;
  const { step, work } = app.snapshot().options;
  if (!bench.isDrawing) shared = [bench.document, step, work];
  return [
    section(
      "Link",
      guard(shared, () => linkField(app)),
    ),
    section(
      "In a post",
      hint("One script and a code fence put this figure, live, in a blog or a book."),
      row(button("Embed", () => embed(app))),
    ),
    guard([shared[0], shared[2]], () => homework(app)),
  ];
}
