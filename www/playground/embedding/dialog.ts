// The "Embed" dialog: a fence that can be edited, the figure that it gives, and its snippets.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { withOptions } from "../../figure/documents";
import type { Document, Moment } from "../../model";
import type { App } from "../app/app";
import { button, checkbox, choice, hint, inputOf, row } from "../widgets/controls";
import { Draft } from "./draft";
import { Preview, placeOf } from "./preview";
import { elementOf, fenceOf, hasRelativeAddress, iframeOf, unfenced } from "./snippets";

const forms = { fence: "Code fence (Markdown)", element: "Element (HTML)", iframe: "Iframe" };
type Form = keyof typeof forms;

const SCRIPT = "queens-palace.js";
const SCRIPT_TAG = `<script src="${SCRIPT}" defer></script>`;
/** A text area with more in it is too slow to type in. */
const LONGEST_SHOWN = 100_000;

/** Closing the dialog loses nothing: a draft lasts as long as the document that it began with. */
const drafts = new WeakMap<
  Document,
  { draft: Draft; place: Moment | null; work?: number | null }
>();

function draftOf(app: App): Draft {
  const [{ bench }, snapshot] = [app, app.snapshot()];
  const [key, place] = [bench.document ?? snapshot, placeOf(bench)];
  const kept = drafts.get(key);
  // The theme is the author's own, and the attempt would give a puzzle away.
  const draft =
    kept?.draft ??
    new Draft(bench.wasm, withOptions(snapshot, { theme: null, attempt: null }), place);
  const { work } = snapshot.options;
  if (kept && !draft.problem) {
    if (place !== kept.place) draft.moveTo(place);
    if (work !== kept.work) draft.set({ work });
  }
  drafts.set(key, { draft, place, work });
  return draft;
}

const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

function instructions(form: Form): TemplateResult {
  if (form === "iframe") {
    const local = /^(localhost|127\..*|\[::1\]|)$/.test(location.hostname);
    const warning =
      " That address works only on this computer: publish the site, and copy the snippet from there.";
    return html`${hint(`The iframe loads embed.html from this playground's address.${local ? warning : ""}`)}
      <p class="hint">A <code>sandbox</code> needs <code>allow-scripts</code>, and for the playground link <code>allow-popups allow-popups-to-escape-sandbox</code>.</p>`;
  }
  // From disk a browser downloads nothing, but leaves the page for the file.
  const script =
    location.protocol === "file:"
      ? html`Copy <code>${SCRIPT}</code> from this page's folder to your site`
      : html`<a href=${SCRIPT} download>Download the script</a>, put it on your site`;
  return html`<p class="hint">${script}, and load it once in the page: <code>${SCRIPT_TAG}</code></p>`;
}

class Embedding {
  readonly preview: Preview;
  private form: Form = "fence";
  /** Null if the board is too large for an iframe's address. */
  private snippet: string | null = "";
  private readonly isHuge: boolean;

  constructor(
    private readonly app: App,
    private readonly draft: Draft,
  ) {
    this.isHuge = draft.text.length > LONGEST_SHOWN;
    this.preview = new Preview(draft, app.bench.wasm.figureText(draft.document), () =>
      this.refresh(),
    );
  }

  refresh(): void {
    const { draft, form, app } = this;
    if (form === "fence") this.snippet = fenceOf(unfenced(draft.text));
    else this.snippet = (form === "element" ? elementOf : iframeOf)(app.bench.wasm, draft.document);
    app.render();
  }

  body(): TemplateResult {
    const { draft, preview } = this;
    // Either would write over a text that is still being mended.
    const isHeld = !!draft.problem;
    return html`<div class="embedding">
      <div>${this.editor()}</div>
      <div class="preview"><h3>${isHeld ? "Preview, before the mistake" : "Preview"}</h3><div ?inert=${isHeld}>${preview.element}</div></div>
      <fieldset ?disabled=${isHeld}>${this.options()}${this.output()}</fieldset>
    </div>`;
  }

  private change(edit: () => void): void {
    edit();
    this.preview.show();
    this.refresh();
  }

  /** While a stop or its annotations are typed, the preview is at that stop. */
  private typed({ value, selectionStart }: HTMLInputElement): void {
    const { draft } = this;
    draft.type(value);
    const line = value.slice(0, selectionStart ?? 0).split("\n").length;
    const begun = draft.document.stops.filter((stop) => stop.line && stop.line <= line);
    const last = begun.at(-1);
    const isInStop = last?.line && line <= last.line + last.annotations.length;
    this.preview.show(isInStop ? begun.length - 1 : -1);
    this.refresh();
  }

  private selectLine(line: number): void {
    const field = document.querySelector<HTMLTextAreaElement>(".embedding .fence");
    if (!field) return;
    const lines = field.value.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    field.focus();
    field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    field.scrollTop = (field.scrollHeight * (line - 2)) / lines.length;
  }

  private editor(): TemplateResult {
    const { text, problem, faultyLine, typos } = this.draft;
    const remarks = problem
      ? html`<p class="bad">${problem} ${faultyLine && button("Show the line", () => this.selectLine(faultyLine), "link")}</p>`
      : typos.slice(0, 3).map((typo) => hint(this.app.shown.say(typo)));
    return html`<h3>Figure text</h3><textarea class="fence" rows="12" wrap="off" spellcheck="false"
      autocapitalize="off" aria-label="Figure text" aria-invalid=${!!problem} aria-describedby="remarks"
      ?readonly=${this.isHuge} .value=${live(this.isHuge ? shortened(text) : text)}
      @input=${(event: Event) => this.typed(inputOf(event))}></textarea>
      <div id="remarks" aria-live="polite">${remarks}</div>`;
  }

  private options(): TemplateResult {
    const { draft } = this;
    const { caption = "", autoplay, editable, answers } = draft.document.options;
    const field = (label: string, value: string, set: (text: string) => void): TemplateResult => {
      // Figure text trims a value, which must not take a space from under the caret.
      const typed = document.activeElement as HTMLInputElement | null;
      return html`<label class="field"><span>${label}</span><input autocomplete="off" name=${label}
        .value=${live(typed?.name === label && typed.value.trim() === value ? typed.value : value)}
        @input=${(event: Event) => this.change(() => set(inputOf(event).value))}></label>`;
    };
    const toggle = (label: string, on: unknown, set: (on: boolean) => void): TemplateResult =>
      checkbox(label, !!on, (on) => this.change(() => set(on)));
    return html`${field("Caption", caption, (text) => draft.set({ caption: text.trim() || null }))}
      ${field("Your playground's address (optional)", draft.address.text, (text) => draft.setAddress(text))}
      ${this.addressRemark()}
      <div class="checks">${[
        toggle("Plays by itself", autoplay, (on) => draft.setAutoplay(on)),
        toggle("Readers can edit", editable, (on) => draft.set({ editable: on || null })),
        toggle("Opens at the chosen step", draft.keepsPlace && !autoplay, (on) => {
          if (on && autoplay) draft.setAutoplay(false);
          draft.setKeepsPlace(on);
        }),
        toggle("Hides the answers", answers === "hidden", (on) =>
          draft.set({ answers: on ? "hidden" : null }),
        ),
      ]}</div>`;
  }

  private addressRemark(): TemplateResult | string {
    const { draft, form } = this;
    const { playground, practice = "off" } = draft.document.options;
    const useThis = (): void =>
      this.change(() => draft.setAddress(location.origin + location.pathname));
    const offer = location.protocol === "file:" ? "" : button("Use this one", useThis, "link");
    if (draft.address.problem)
      return html`<p class="bad" role="alert">${draft.address.problem}. It is left out.</p>`;
    if (form === "iframe" && hasRelativeAddress(draft.document))
      return html`<p class="bad" role="alert">An iframe needs the whole address, from https:// on, so this is left out. ${offer}</p>`;
    if (practice === "off" || playground) return "";
    return html`<p class="hint">With an address, students get a link that holds their attempt. ${offer}</p>`;
  }

  private output(): TemplateResult {
    const { app, form, snippet } = this;
    const chooseForm = (chosen: Form): void => {
      this.form = chosen;
      this.refresh();
    };
    const shown =
      snippet === null
        ? html`<p>This board is too large for an iframe's address. Use a code fence.</p>`
        : html`<textarea readonly rows="3" wrap="off" aria-label="Snippet" .value=${shortened(snippet)}></textarea>`;
    return html`${choice("As", form, forms, chooseForm)}${form === "fence" ? "" : shown}
      ${row(
        snippet ? button("Copy snippet", () => app.copy(snippet, "snippet"), "primary") : "",
        button("Use in the playground", () => this.apply()),
      )}${instructions(form)}`;
  }

  private apply(): void {
    const { app } = this;
    const { document } = this.draft;
    const theme = document.options.theme ?? app.bench.document?.options.theme;
    app.bench.open(withOptions(document, { theme }), app.bench.tag);
    app.closeDialog();
    app.tell("The playground now has this figure. Undo takes it back.");
  }
}

export function showEmbedding(app: App): void {
  const embedding = new Embedding(app, draftOf(app));
  // Nobody chose the step that playback happens to be at.
  if (app.bench.playing) app.bench.goTo("end");
  app.showDialog("Embed this figure", () => () => embedding.body());
  embedding.refresh();
  embedding.preview.start();
}
