import { html } from "lit-html";
import type { App } from "../app/app";
import { choice, hint, numberField, row, section } from "../widgets/controls";
import { optionChoice, optionList } from "./options";

const LARGEST_U32 = 2 ** 32 - 1;

export function rulesDrawer(app: App): unknown {
  const { range, seed } = app.settings;
  const pieces = {
    queen: "Queen",
    rook: "Rook",
    bishop: "Bishop",
    knight: "Knight",
    king: "King",
    superqueen: "Superqueen",
  };
  const setRange = (text: string): void =>
    app.bench.set({ range: text ? Number(text) : null }, "range");
  const setSeed = (text: string): void => app.bench.set({ seed: Number(text) }, "seed");
  const rules = [
    section(
      "Route",
      row(
        optionChoice(app, "Piece", "piece", pieces),
        numberField("Range", {
          name: "range",
          value: range,
          least: 1,
          most: LARGEST_U32,
          empty: "any",
          set: setRange,
        }),
      ),
      hint("A move slides over floor and doors, as far as the range allows."),
    ),
    section(
      "Guards",
      row(
        optionChoice(app, "Guard", "guard", {
          superqueen: "Superqueen",
          queen: "Queen",
          rook: "Rook",
        }),
        numberField("Seed", {
          name: "seed",
          value: seed,
          least: 0,
          most: LARGEST_U32,
          set: setSeed,
        }),
      ),
      hint(
        "No two guards of a room may see each other. A superqueen sees as a queen and as a knight. Doors keep rooms apart.",
      ),
    ),
  ];
  const themes = { auto: "As the system", light: "Light", dark: "Dark" };
  return [
    html`<fieldset ?disabled=${!!app.settings.student}>${rules}</fieldset>`,
    section(
      "Show",
      optionList(app, "layers", {
        distances: "Distances",
        path: "Path",
        rooms: "Rooms",
        sight: "Guards' sight",
        cover: "Why it is proved",
        flags: "Direction flags",
        coordinates: "Coordinates",
      }),
      choice("Theme", app.settings.theme, themes, (theme) => app.setTheme(theme)),
    ),
  ];
}
