import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Generator } from "../../model";
import type { App } from "../app/app";
import { exampleFigure, gallery } from "../app/gallery";
import { resizeBoard } from "../app/resize";
import { withPart } from "../loading/parts";
import { button, choice, form, numberField, row, section } from "../widgets/controls";
import { thumbnail } from "../widgets/thumbnail";
import { deletedDrawings, thisDrawing, thisPuzzle, yourDrawings } from "./drawings";

const LONGEST_SIDE = 4096;

const recipe = { kind: "palace" as Generator, seed: 1 };

const side = (label: string, name: string, value: number): TemplateResult =>
  numberField(label, { name, value, least: 1, most: LONGEST_SIDE });

const sizeIn = (fields: FormData): [number, number] => [
  Number(fields.get("rows")),
  Number(fields.get("cols")),
];

function sizeForm(app: App): TemplateResult {
  const { board } = app;
  const present = (label: string, name: "rows" | "cols"): TemplateResult =>
    numberField(label, {
      name,
      value: board[name],
      least: 1,
      most: LONGEST_SIDE,
      of: app.bench.document,
    });
  return form(
    (fields) => resizeBoard(app, ...sizeIn(fields)),
    row(present("Rows", "rows"), present("Columns", "cols")),
    row(
      html`<button>Resize</button>`,
      button("Clear", () => app.clear()),
    ),
  );
}

function generatorForm(app: App): TemplateResult {
  const submit = (fields: FormData): void => {
    recipe.seed = Number(fields.get("seed"));
    const { kind, seed } = recipe;
    withPart(app, "tools", "the generators", ({ generate }) =>
      app.generated(generate(kind, ...sizeIn(fields), seed)),
    );
  };
  const nextSeed = ({ target }: Event): void => {
    (target as HTMLButtonElement).form?.querySelector<HTMLInputElement>("[name=seed]")?.stepUp();
  };
  const kinds = { palace: "Palace", maze: "Maze", rubble: "Rubble" };
  return form(
    submit,
    row(
      choice("Kind", recipe.kind, kinds, (kind) => Object.assign(recipe, { kind })),
      numberField("Seed", { name: "seed", value: recipe.seed, least: 0, most: 2 ** 32 - 1 }),
    ),
    row(side("Height", "rows", 25), side("Width", "cols", 41)),
    row(html`<button>Generate</button>`, html`<button @click=${nextSeed}>Next seed</button>`),
  );
}

function galleryCards(app: App): TemplateResult {
  const cards = gallery.map(
    (
      example,
    ) => html`<button class="card" @click=${() => app.open(exampleFigure(example), { play: true, isExample: true })}>
      ${thumbnail(exampleFigure(example).board)}<b>${example.name}</b><span>${example.idea}</span></button>`,
  );
  return html`<div class="cards">${cards}</div>`;
}

export function boardsDrawer(app: App): unknown {
  return [
    app.isPuzzle
      ? section("This puzzle", thisPuzzle(app))
      : section("This drawing", thisDrawing(app), sizeForm(app)),
    yourDrawings(app),
    deletedDrawings(app),
    section(
      "Gallery",
      guard([], () => galleryCards(app)),
    ),
    section("Generate", generatorForm(app)),
  ];
}
