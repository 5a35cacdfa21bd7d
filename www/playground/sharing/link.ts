// A link in a field, where it can be copied even without the clipboard.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unlessTooLong } from "../../figure/wasm";
import type { Document } from "../../model";
import { isLocal, linkBase, publicAddress, typedAddress } from "../app/address";
import type { App } from "../app/app";
import { programFragment } from "../app/programs";
import { saveFigureText, saveProgram } from "../export/text";
import type { Program } from "../storage/card";
import { fragmentOf } from "../wasm";
import { button, hint, inputOf, row, textField } from "../widgets/controls";

export interface Shared {
  document: Document;
  /** For its file. */
  name: string;
  program?: Program;
  /** The document is the same for as long as these are. */
  key: unknown[];
}

/** A board that is too large stays so at every step, and takes long to pack. */
const tooLarge = new WeakSet<object>();

function addressField(app: App): unknown {
  const set = (text: string): void => {
    typedAddress.text = text;
    app.render();
  };
  const problem = typedAddress.text ? "That is not a public address yet." : "";
  const need =
    "This playground is on your computer, where others cannot open a link. Give the address of a public one, or send a file.";
  return [
    textField("Public address of a playground", {
      value: typedAddress.text,
      empty: "https://example.org/palace/",
      set,
    }),
    publicAddress() ? "" : hint(problem || need),
  ];
}

export function linkField(app: App, { document, name, program, key }: Shared): unknown {
  const save = (kind: string): TemplateResult =>
    button(
      "Save as a file",
      () => (program ? saveProgram(program, name) : saveFigureText(document, name)),
      kind,
    );
  const field = (): unknown => {
    const [owner] = key as object[];
    const figure = tooLarge.has(owner) ? null : fragmentOf(document);
    const fragment = figure && program ? unlessTooLong(figure + programFragment(program)) : figure;
    if (!fragment) {
      if (!figure) tooLarge.add(owner);
      return html`<p>This ${figure ? "program" : "board"} is too large for a link. Send it as a file instead.</p>${row(save(""))}`;
    }
    const link = linkBase() + fragment;
    const copy = (kind: string): TemplateResult =>
      button("Copy link", () => app.copy(link, "link"), kind);
    const reach = linkBase()
      ? "Link, for this computer only"
      : "Link, to paste into any playground";
    return html`${isLocal ? addressField(app) : ""}<label class="field"><span>${publicAddress() ? "Link" : reach}</span><input
      readonly aria-label="Link" .value=${link} @focus=${(event: Event) => inputOf(event).select()}></label>
      ${publicAddress() ? row(copy("primary")) : row(save("primary"), copy(""))}`;
  };
  return guard([...key, name, typedAddress.text], field);
}
