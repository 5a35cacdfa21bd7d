// The "Embed" dialog: a fence that can be edited, the figure that it gives, and its snippets.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { withOptions } from "../../figure/documents";
import { linkBase, publicAddress } from "../app/address";
import type { App } from "../app/app";
import type { EmbedDraft } from "../storage/card";
import { button, checkbox, choice, hint, inputOf, row, textField } from "../widgets/controls";
import type { Draft } from "./draft";
import { Preview } from "./preview";
import { elementOf, fenceOf, hasRelativeAddress, iframeOf, unfenced } from "./snippets";
import { draftOf, sourceOf } from "./source";

const forms = { fence: "Code fence (Markdown)", element: "Element (HTML)", iframe: "Iframe" };
type Form = keyof typeof forms;

const SCRIPT = "queens-palace.js";
const SCRIPT_TAG = `<script src="${SCRIPT}" defer></script>`;
/** A text area with more in it is too slow to type in. */
const LONGEST_SHOWN = 100_000;

const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;

function instructions(form: Form): TemplateResult {
  if (form === "iframe") {
    const where = publicAddress()
      ? "The iframe loads embed.html from the playground's address."
      : "An iframe loads embed.html from a public playground. Give its address under Share.";
    return html`${hint(where)}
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
  private readonly draft: Draft;
  private readonly source: EmbedDraft["source"];
  /** Whether the drawing has changed since the draft was begun. */
  private readonly isStale: boolean;

  constructor(private readonly app: App) {
    const now = sourceOf(app);
    const draft = draftOf(app, now);
    const { fingerprint } = app.activity.card.embed?.source ?? now;
    [this.draft, this.source] = [draft, { ...now, fingerprint }];
    this.isStale = fingerprint !== now.fingerprint;
    this.isHuge = draft.text.length > LONGEST_SHOWN;
    this.preview = new Preview(draft, app.bench.wasm.figureText(draft.document), () => this.save());
  }

  private save(): void {
    this.app.activities.note({ embed: { ...this.draft.state, source: this.source } });
    this.refresh();
  }

  refresh(): void {
    const { draft, form, app } = this;
    if (form === "fence") this.snippet = fenceOf(unfenced(draft.text));
    else if (form === "element") this.snippet = elementOf(app.bench.wasm, draft.document);
    else this.snippet = iframeOf(app, draft.document, linkBase());
    app.render();
  }

  body(): TemplateResult {
    const { draft, preview } = this;
    // Either would write over a text that is still being mended.
    const isHeld = !!draft.problem;
    const stale = html`<div class="notice" role="status"><p>You have changed the drawing since you edited this text, so the text is behind.</p>
      ${button("Start again from the drawing", () => this.restart())}</div>`;
    return html`${this.isStale ? stale : ""}<div class="embedding">
      <div>${this.editor()}</div>
      <div class="preview"><h3>${isHeld ? "Preview, before the mistake" : "Preview"}</h3><div ?inert=${isHeld}>${preview.element}</div></div>
      <fieldset ?disabled=${isHeld}>${this.options()}${this.output()}</fieldset>
    </div>`;
  }

  private change(edit: () => void): void {
    edit();
    this.preview.show();
    this.save();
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
    this.save();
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
    const help = unfenced(text).trim()
      ? faultyLine && button("Show the line", () => this.selectLine(faultyLine), "link")
      : !this.isStale && button("Start again from the drawing", () => this.restart(), "link");
    const remarks = problem
      ? html`<p class="bad">${problem} ${help || ""}</p>`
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
    const field = (label: string, value: string, set: (text: string) => void): TemplateResult =>
      textField(label, { value, set: (text) => this.change(() => set(text)) });
    const toggle = (label: string, on: unknown, set: (on: boolean) => void): TemplateResult =>
      checkbox(label, !!on, (on) => this.change(() => set(on)));
    return html`${field("Caption", caption, (text) => draft.set({ caption: text || null }))}
      ${field("Your playground's address (optional)", draft.address.text, (text) => draft.setAddress(text))}
      ${this.addressRemark()}
      <div class="checks">${[
        toggle("Plays by itself", autoplay, (on) => draft.setAutoplay(on)),
        toggle("Readers can edit", editable, (on) => draft.set({ editable: on || null })),
        toggle("Opens at the chosen step", draft.keepsPlace && !autoplay, (on) => {
          if (on && autoplay) draft.setAutoplay(false);
          draft.setKeepsPlace(on);
        }),
        toggle("Hides the answers", answers === "hidden", (on) => {
          draft.set({ answers: on ? "hidden" : null });
          // A step to open at would make it a search to watch, and no puzzle.
          const unplaced = withOptions(draft.document, { step: null });
          if (on && this.app.kindOf(unplaced) === "puzzle") draft.setKeepsPlace(false);
        }),
      ]}</div>`;
  }

  private addressRemark(): TemplateResult | string {
    const { draft, form } = this;
    const { playground, practice = "off" } = draft.document.options;
    const address = publicAddress();
    const offer =
      address && button("Use this one", () => this.change(() => draft.setAddress(address)), "link");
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

  /** Drops what was typed, and begins with the drawing as it is now. */
  private restart(): void {
    this.app.activities.note({ embed: undefined });
    showEmbedding(this.app);
  }

  private apply(): void {
    const { app } = this;
    const { document } = this.draft;
    app.closeDialog();
    // A puzzle is an activity of its own, and must not take the drawing's place.
    if (app.isPuzzle || app.kindOf(document) === "puzzle") {
      app.open(document, { keep: true });
      return;
    }
    if (this.isStale)
      app.activities.putAside(`${app.activity.card.name || "Drawing"} before Embed`);
    app.bench.edit(() => document);
    app.activities.note({ embed: undefined });
    app.bench.open(document, app.activity.shown?.history);
    app.tell("The playground now has this figure. Undo takes it back.");
  }
}

export function showEmbedding(app: App): void {
  // Nobody chose the step that playback happens to be at.
  if (app.bench.playing) app.bench.goTo("end");
  const embedding = new Embedding(app);
  app.showDialog("Embed this figure", () => () => embedding.body());
  embedding.refresh();
  embedding.preview.start();
}
