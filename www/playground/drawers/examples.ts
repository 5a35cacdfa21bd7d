import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Generator } from "../../model";
import type { App } from "../app/app";
import { exampleFigure, gallery } from "../app/gallery";
import { suitedSize } from "../app/palace";
import { withPart } from "../loading/parts";
import { choice, form, numberField, row } from "../widgets/controls";
import { thumbnail } from "../widgets/thumbnail";
import { sideField, sizeIn } from "./board";

const recipe = { kind: "palace" as Generator, seed: 1, size: suitedSize(25, 41) };

function generatorForm(app: App): TemplateResult {
  const submit = (fields: FormData): void => {
    recipe.seed = Number(fields.get("seed"));
    const [{ kind, seed }, [rows, cols]] = [recipe, sizeIn(fields)];
    recipe.size = { rows, cols };
    withPart(app, "tools", "the generators", ({ generate }) =>
      app.generated(generate(kind, rows, cols, seed)),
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
    row(
      sideField("Rows", "rows", recipe.size.rows),
      sideField("Columns", "cols", recipe.size.cols),
    ),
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

export const examplesTab = (app: App): unknown => [
  html`<details><summary>Make a random board</summary>${generatorForm(app)}</details>`,
  guard([], () => galleryCards(app)),
];
