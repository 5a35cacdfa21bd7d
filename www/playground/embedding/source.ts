// The Embed dialog's draft belongs to the activity, and is saved with it.

import { withOptions } from "../../figure/documents";
import type { App } from "../app/app";
import type { EmbedDraft } from "../storage/card";
import { fingerprint } from "../storage/fingerprint";
import { Draft } from "./draft";
import { placeOf } from "./preview";

/** The drawing on screen, as far as a draft depends on it. */
export function sourceOf(app: App): EmbedDraft["source"] {
  const { bench } = app;
  const text = bench.wasm.figureText(
    withOptions(bench.document ?? app.shown.document, { work: null }),
  );
  return {
    fingerprint: fingerprint(text),
    place: placeOf(bench),
    work: app.snapshot().options.work,
  };
}

/** The saved draft, brought up to the step and the search on screen. Without one, the drawing. */
export function draftOf(app: App, { place, work }: EmbedDraft["source"]): Draft {
  const kept = app.activity.card.embed;
  // The theme is the author's own, and the attempt would give a puzzle away.
  const document = withOptions(app.snapshot(), { theme: null, attempt: null, used: null });
  const draft = new Draft(app.bench.wasm, document, place);
  if (!kept) return draft;
  draft.resume(kept);
  if (!draft.problem && place !== kept.source.place) draft.moveTo(place);
  if (!draft.problem && work !== kept.source.work) draft.set({ work });
  return draft;
}
