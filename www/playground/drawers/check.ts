import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { messageOf } from "../../errors";
import type { App } from "../app/app";
import { withPart } from "../loading/parts";
import { button, form, hint, inputOf, row, section } from "../widgets/controls";
import { download } from "../widgets/download";

const INPUT_FILE = "queen-test.txt";

/** What is typed in each field, which outlasts the drawer. */
const drafts = { output: "", table: "", guards: "" };
/** Why a field's text could not be read. */
const problems = { ...drafts };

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
        checks[name](app, drafts[name]);
      } catch (error) {
        problems[name] = messageOf(error);
      }
      app.render();
    });
  const typed = (event: Event): void => {
    drafts[name] = inputOf(event).value;
  };
  return form(
    submit,
    html`<label class="field"><span>${label}</span>
      <textarea rows="3" required spellcheck="false" autocapitalize="off" wrap="off"
        placeholder=${example} .value=${live(drafts[name])} @input=${typed}></textarea></label>`,
    problems[name] ? html`<p class="bad" role="alert">${problems[name]}</p>` : "",
    row(html`<button>${action}</button>`),
  );
}

export function checkDrawer(app: App): unknown {
  const { piece, range } = app.settings;
  const rules = `a ${piece}${range ? ` with a range of ${range}` : ""}`;
  const saveInput = (): Promise<void> =>
    withPart(app, "tools", "the checker", ({ testInput }) =>
      download(INPUT_FILE, new Blob([testInput(app.shown.document)])),
    );
  return [
    section(
      "Your program's answers",
      hint(
        `Run your solution of SPOJ QUEEN, in any language, on boards made to break it. They are for ${rules}.`,
      ),
      row(button("Download the test input", saveInput)),
      html`<p class="hint"><code>./a.out &lt; ${INPUT_FILE}</code></p>`,
      field(app, {
        name: "output",
        label: "What it printed",
        example: "2\n-1\n…",
        action: "Check the answers",
      }),
    ),
    section(
      "Your distances",
      field(app, {
        name: "table",
        label: "Your program's table for the board on screen",
        example: "0  1  1\n-1 -1 2",
        action: "Check the table",
      }),
    ),
    section(
      "Your guards",
      field(app, {
        name: "guards",
        label: "A board marked with G, coordinates, or a column for each row",
        example: "0 0\n1 3",
        action: "Check the guards",
      }),
    ),
  ];
}
