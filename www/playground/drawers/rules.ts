import { html } from "lit-html";
import type { View } from "../../model";
import type { App } from "../app/app";
import { changeView } from "../lessons/course";
import { choice, hint, numberField, row, section } from "../widgets/controls";
import { optionChoice, optionList } from "./options";

const LARGEST_U32 = 2 ** 32 - 1;

export function rulesTab(app: App): unknown {
  const { range, seed } = app.settings;
  const pieces = {
    walker: "Walker",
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
      hint("The range is the most cells that one move may slide."),
    ),
    section(
      "Guards",
      row(
        optionChoice(app, "A guard sees like a", "guard", {
          superqueen: "Queen and knight",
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
      hint("No guard sees through a wall or a door. Another seed gives another placement."),
    ),
  ];
  const views = { route: "Route", guards: "Guards", both: "Both in turn", board: "None" };
  const chooseView = (view: View): void => changeView(app, view);
  const themes = { auto: "As the system", light: "Light", dark: "Dark" };
  return [
    html`<fieldset ?disabled=${!!app.settings.student}>${rules}</fieldset>`,
    section(
      "Show",
      optionList(app, "layers", {
        distances: "Distances",
        path: "Route",
        rooms: "Rooms",
        sight: "Guards' sight",
        cover: "Why it is proved",
        flags: "Direction flags",
        parents: "Parents",
        coordinates: "Coordinates",
        chessboard: "Chessboard",
      }),
      row(
        app.isPuzzle ? "" : choice("Question", app.settings.view, views, chooseView),
        choice("Theme", app.settings.theme, themes, (theme) => app.setTheme(theme)),
      ),
    ),
  ];
}
