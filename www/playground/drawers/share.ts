import type { App } from "../app/app";
import { present } from "../lessons/present";
import { loadLanguages, withPart } from "../loading/parts";
import { handingIn, handingOut } from "../sharing/homework";
import { linkField } from "../sharing/link";
import { button, hint, row, section } from "../widgets/controls";

const embed = (app: App): Promise<void> =>
  withPart(app, "embed", "Embed", ({ showEmbedding }) => {
    if (app.isPuzzle && app.shown.summary.hidden) app.noteAnswerSeen();
    showEmbedding(app);
    // An author may give the figure any language.
    loadLanguages(app);
  });

let key: unknown[] = [];

function link(app: App): unknown {
  const [{ bench }, document] = [app, app.snapshot()];
  const { step, work, theme } = document.options;
  if (!bench.isDrawing) key = [bench.document, step, work, theme];
  const { name, program } = app.activity.card;
  if (program) {
    const shared = {
      document: bench.document ?? document,
      name,
      program,
      key: [bench.document, program],
    };
    return section(
      "Link",
      linkField(app, shared),
      hint("The link holds the program and the board. It runs only when its reader presses Run."),
    );
  }
  const held =
    step === undefined ? "the board and the options" : "the board, the options and this step";
  return section(
    "Link",
    linkField(app, { document, name, key }),
    app.isPuzzle ? "" : hint(`The link holds ${held}. Nothing is uploaded.`),
  );
}

export function linkTab(app: App): unknown {
  const inPost = section(
    "In a post",
    hint("One script and a code fence put this figure, live, in a blog or a book."),
    row(button("Embed", () => embed(app))),
    app.isPuzzle && app.shown.summary.hidden
      ? hint("Embed can show the answer, so it counts as seeing the answer.")
      : "",
  );
  if (app.activity.card.program) return link(app);
  if (!app.isPuzzle) return [link(app), inPost];
  if (app.settings.student) return link(app);
  return [handingIn(app), inPost];
}

export const classTab = (app: App): unknown => [
  section(
    "In class",
    hint("Full screen, in large type. A clicker, Page Down, the arrows or Space go on."),
    row(button("Present", () => present(app))),
  ),
  app.isPuzzle ? "" : handingOut(app),
];
