// Handing a puzzle out, and handing an attempt in.

import { html, type TemplateResult } from "lit-html";
import { withOptions } from "../../figure/documents";
import { figureText, readDocument } from "../../figure/wasm";
import { handInOf, hasOtherRules, UNNAMED } from "../activities/puzzles";
import type { App } from "../app/app";
import { LONGEST_NAME } from "../storage/card";
import { puzzleOf } from "../wasm";
import { button, hint, row, section, textField } from "../widgets/controls";
import { linkField } from "./link";
import { aidsInWords, puzzleTitles } from "./report";

function previewPuzzle(app: App, kind: keyof typeof puzzleTitles): void {
  const document = puzzleOf(app.snapshot(), kind);
  const [text, { theme }] = [figureText(document), app.settings];
  app.showDialog(
    puzzleTitles[kind],
    () => () =>
      html`<div class="handing-out">
    ${hint("This is what a student sees. Your caption, marks and stops are left out.")}
    <queens-palace theme=${theme} .board=${text}></queens-palace>
    ${linkField(app, { document, name: `${app.activity.card.name} ${puzzleTitles[kind]}`.trim(), key: [document] })}</div>`,
  );
}

export function handingOut(app: App): unknown {
  const kinds = (["route", "guards"] as const).filter(
    (kind) => kind === "guards" || app.shown.summary.result.moves !== null,
  );
  return section(
    "As homework",
    hint("A link with the answer hidden. Students solve it, and hand in a link of their own."),
    row(...kinds.map((kind) => button(puzzleTitles[kind], () => previewPuzzle(app, kind)))),
  );
}

/** Says that the rules are no longer those of the puzzle, and offers to put them back. */
export function rulesNotice({ activity: { card }, bench }: App): unknown {
  const { document } = bench;
  if (!document || !card.puzzle || !hasOtherRules(document, card)) return "";
  const { piece = null, range = null, guard = null } = readDocument(card.puzzle).document.options;
  return html`<span class="aside">You have changed the rules.</span>${button("Reset", () => bench.set({ piece, range, guard }), "link")}`;
}

export function handingIn(app: App): TemplateResult {
  const { card } = app.activity;
  const { mode, attempt } = app.shown.summary;
  // Under changed rules, only the first of the moves may be legal.
  const legal = withOptions(app.snapshot(), mode === "puzzle" ? { attempt } : {});
  const document = handInOf(legal, card, app.library.all);
  const { student = "", used = [] } = document.options;
  return section(
    "Hand in",
    textField("Your name", {
      value: card.student ?? "",
      empty: UNNAMED,
      longest: LONGEST_NAME,
      set: (student) => app.activities.note({ student }),
    }),
    hint(
      `Send the link to your teacher. It holds your attempt, and it says: ${aidsInWords({ ...app.settings, used })}`,
    ),
    linkField(app, { document, name: student, key: [app.bench.document, used.join()] }),
  );
}
