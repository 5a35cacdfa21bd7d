// The "Embed" dialog: a snippet, and the figure that it gives.

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { OptionTexts } from "../figure/options";
import { checkOption } from "../generated/solver/bindings.js";
import { encodeLink } from "../link";
import { messageOf } from "../message";
import { runtime } from "../solver/runtime";
import type { App } from "./app";
import { button, checkbox, choice, copy, hint, inputOf, row } from "./controls";
import { attributes } from "./escape";

const forms = { fence: "Code fence (Markdown)", element: "Element (HTML)", iframe: "Iframe" };
type Form = keyof typeof forms;

const SCRIPT = "queens-palace.js";
const SCRIPT_TAG = `<script src="${SCRIPT}" defer></script>`;
const LONGEST_SHOWN = 20_000;
const IFRAME_HEIGHT = 560;

/** Null if the board is too large for an iframe's address. */
async function snippetOf(
  { figure }: App,
  form: Form,
  options: OptionTexts,
): Promise<string | null> {
  const text = figure.textWith(options).trimEnd();
  if (form === "fence") return `\`\`\`queens-palace\n${text}\n\`\`\``;
  if (form === "element") {
    const board = figure.boardText.replaceAll("\n", "/");
    return `<queens-palace${attributes({ ...options, board })}></queens-palace>`;
  }
  const fragment = await encodeLink(text);
  const src = new URL(`embed.html${fragment}`, location.href).href;
  const title = options.caption || "Queen's Palace figure";
  const frame = {
    src,
    title,
    width: "100%",
    height: IFRAME_HEIGHT,
    frameborder: 0,
    loading: "lazy",
  };
  return fragment && `<iframe${attributes(frame)}></iframe>`;
}

function instructions(form: Form): TemplateResult {
  if (form === "iframe") {
    const local = /^(localhost|127\..*|\[::1\]|)$/.test(location.hostname);
    const warning =
      " That address works only on this computer: publish the site, and copy the snippet from there.";
    return hint(
      `The iframe loads embed.html from this playground's address.${local ? warning : ""}`,
    );
  }
  return html`<p class="hint">Put <a href=${SCRIPT} download>${SCRIPT}</a> on your site, and load it once in the page: <code>${SCRIPT_TAG}</code></p>`;
}

export function showEmbedding(app: App): void {
  app.figure.togglePlay(false);
  const options = { ...app.figure.sharedOptions };
  let form: Form = "fence";
  let [snippet, preview, problem]: [string | null, string, string] = ["", "", ""];

  const refresh = async (): Promise<void> => {
    preview = app.figure.textWith(options);
    snippet = await snippetOf(app, form, options);
    app.render();
  };
  const set = (name: keyof OptionTexts, text: string): void => {
    try {
      if (text) options[name] = runtime.call(() => checkOption(name, text));
      else delete options[name];
      problem = "";
    } catch (error) {
      problem = messageOf(error);
    }
    refresh();
  };
  const textField = (label: string, name: "caption" | "playground"): TemplateResult =>
    html`<label class="field"><span>${label}</span><input value=${app.figure.options[name]}
      @input=${(event: Event) => set(name, inputOf(event).value)}></label>`;
  const toggle = (label: string, name: "autoplay" | "editable"): TemplateResult =>
    checkbox(label, options[name] === "true", (on) => {
      // A figure that plays should begin at the beginning.
      if (on && name === "autoplay") delete options.step;
      set(name, on ? "true" : "");
    });
  const chooseForm = (chosen: Form): void => {
    form = chosen;
    refresh();
  };
  const code = (text: string): TemplateResult =>
    html`<textarea readonly rows="7" wrap="off" aria-label="Snippet"
        .value=${text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}></textarea>
      ${row(
        button("Copy snippet", () => copy(app, text, "snippet"), "primary"),
        html`<a class="button" href=${SCRIPT} download>Download the script</a>`,
      )}`;

  app.showDialog(
    "Embed this figure",
    () => () =>
      html`<div class="embedding">
    <div>
      ${choice("As", form, forms, chooseForm)}
      ${textField("Caption", "caption")}${textField("Your playground's address (optional)", "playground")}
      ${problem ? html`<p class="bad" role="alert">${problem}</p>` : ""}
      <div class="checks">${toggle("Plays by itself", "autoplay")}${toggle("Readers can edit", "editable")}</div>
      ${snippet === null ? html`<p>This board is too large for an iframe's address. Use a code fence.</p>` : code(snippet)}
      ${instructions(form)}
    </div>
    <div><h3>Preview</h3>${preview && keyed(preview, html`<queens-palace .board=${preview}></queens-palace>`)}</div>
  </div>`,
  );
  refresh();
}
