import { html, type TemplateResult } from "lit-html";
import { messageOf } from "../../errors";
import { documentOf } from "../../figure/documents";
import type { App } from "../app/app";
import { withPart } from "../loading/parts";
import { Note } from "../storage/note";
import { button, codeField, form, hint, row, section } from "../widgets/controls";
import { download } from "../widgets/download";

const INPUT_FILE = "queen-test.txt";

const draft = (name: string): Note => new Note(`check-${name}`, "sessionStorage");
const drafts = { output: draft("output"), table: draft("table"), guards: draft("guards") };
/** Why a field's text could not be read. */
const problems = { output: "", table: "", guards: "" };

interface Field {
  name: keyof typeof drafts;
  label: string;
  example: string;
  action: string;
}

function field(app: App, { name, label, example, action }: Field): TemplateResult {
  const submit = (): Promise<void> =>
    withPart(app, "tools", "the checker", ({ checks }) => {
      try {
        problems[name] = "";
        checks[name](app, drafts[name].text);
      } catch (error) {
        problems[name] = messageOf(error);
      }
      app.render();
    });
  return form(
    submit,
    codeField(label, drafts[name], example, 5),
    problems[name] ? html`<p class="bad" role="alert">${problems[name]}</p>` : "",
    row(html`<button>${action}</button>`),
  );
}

export function answersTab(app: App): unknown {
  const { piece = "queen", range } = app.ownOptions;
  const rules = `a ${piece}${range ? ` with a range of ${range}` : ""}`;
  const saveInput = (): Promise<void> =>
    withPart(app, "tools", "the checker", ({ testInput }) =>
      download(INPUT_FILE, new Blob([testInput(documentOf(app.board, app.ownOptions))])),
    );
  return section(
    "Your program's answers",
    hint(
      `Run your solution of SPOJ QUEEN, in any language, on boards that are made to find its bugs. They are for ${rules}.`,
    ),
    row(button("Download the test input", saveInput)),
    html`<p class="hint"><code>./a.out &lt; ${INPUT_FILE}</code></p>`,
    field(app, {
      name: "output",
      label: "What it printed",
      example: "2\n-1\n…",
      action: "Check the answers",
    }),
  );
}

/** A verdict on this board would give a hidden answer away. */
const unlessHidden = (app: App, title: string, about: Field): unknown =>
  section(
    title,
    app.shown.summary.hidden
      ? hint("This board's answer is hidden, so its distances and guards cannot be checked.")
      : field(app, about),
  );

export const distancesTab = (app: App): unknown =>
  unlessHidden(app, "Your distances", {
    name: "table",
    label: "Your program's table for the board on screen",
    example: "0  1  1\n-1 -1 2",
    action: "Check the table",
  });

export const guardsTab = (app: App): unknown =>
  unlessHidden(app, "Your guards", {
    name: "guards",
    label: "A board marked with Q or G, coordinates, or a column for each row",
    example: "0 0\n1 3",
    action: "Check the guards",
  });
