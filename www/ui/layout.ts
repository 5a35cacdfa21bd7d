// The markup of a whole figure. It needs no DOM, so a poster is made from it too.

import { html, type TemplateResult } from "lit-html";
import { margins, ROOMY_CELL } from "../board/view";
import { messageOf } from "../errors";
import type { Figure } from "../figure/figure";
import { narration, type Shown } from "../figure/shown";
import type { Message } from "../model";
import { hasWords } from "../words";
import { answerBar } from "./answers";
import { hasSource } from "./code";
import { sidePanels } from "./panels";
import { sentence } from "./sentence";
import { stopsPanel } from "./stops";
import { practiceBar, solutionsBar, timeline } from "./timeline";
import { toolbar, zoomButtons } from "./toolbar";

/** A board with a longer side than this has cells small enough to want zooming. */
const ZOOM_FROM = 40;
const LONGEST_STAND_IN = 20_000;

/** What only the place where a figure is shown can tell. */
export interface Surroundings {
  /** What shows each pane's picture. */
  boards: unknown[];
  notes: string[];
  link: unknown;
  /** Why the figure cannot run there. */
  problem: string;
  ground: "light" | "dark" | "paper";
  on?: {
    keydown(event: KeyboardEvent): void;
    keyup(event: KeyboardEvent): void;
    focusout(event: FocusEvent): void;
    restyled(): void;
  };
}

/** What must be said beside the picture. `typos` are the element's own. */
export function notesOf({ source, host }: Figure, shown: Shown, typos: Message[] = []): string[] {
  const { summary, document, say } = shown;
  // In the playground, the step at which a figure opened means nothing once it has changed.
  const isPast = host.workspace && source.own !== source.opened;
  const lost = summary.lost
    .filter(({ message }) => !(isPast && message.args.key === "step"))
    .map(({ line, message }) =>
      line && !host.workspace ? say("note.line", { line, note: say(message) }) : say(message),
    );
  // Stops that a reader's edit has lost step aside without blame.
  const isRewritten = source.edited && !host.workspace;
  const ofStops = isRewritten ? document.stops.slice(0, 1).map(() => say("note.edited")) : lost;
  const lang = source.own?.options.lang;
  // Only English can say this.
  const unspoken =
    lang && !hasWords(lang) ? [`“lang: ${lang}” is not one of en, es, ja, ru and zh.`] : [];
  const refusals = summary.notes
    .filter(({ key }) => key !== "work" || !host.workspace)
    .map(({ cause, instead }) => say.all(instead ? [cause, instead] : [cause]));
  const others = [...summary.caveats, ...refusals, ...source.typos.slice(0, 3), ...typos];
  return [...others.map((note) => say.all([note])), ...unspoken, ...ofStops];
}

/** A stage's height follows from its width alone, so nothing moves once it is shown. */
function stageShape({ document: { board }, settings }: Shown): string {
  const { top, left, rest } = margins(settings);
  const tall = board.rows / board.cols;
  return `--fit:calc((var(--span) - ${left + rest}px)*${tall} + ${top + rest}px);--roomy:${board.rows * ROOMY_CELL + top + rest}px`;
}

function stages(shown: Shown, boards: unknown[]): TemplateResult {
  const stage = (board: unknown): TemplateResult =>
    html`<div class="stage" .style=${stageShape(shown)}>${board}</div>`;
  if (boards.length < 2) return stage(boards[0]);
  const panes = boards.map((board, pane) => {
    const { heading, narration } = shown.frame({ ...shown.place, pane }, null);
    const [name, answer, work] = heading.map((message) => shown.say(message));
    const isWrong = heading[1]?.id === "pane.wrong-moves" || heading[1]?.id === "pane.longer";
    const told = shown.settings.panels.includes("narration") && !shown.document.stops.length;
    return html`<div class="pane" part="pane"><p class="heading"><b>${name}</b><span><span
      class=${isWrong ? "claim" : ""}>${answer}</span> &middot; ${work}</span></p>${stage(board)}${
        told ? sentence(shown.say.all(narration)) : ""
      }</div>`;
  });
  return html`<div class="panes panes-${boards.length}">${panes}</div>`;
}

function body(
  figure: Figure,
  shown: Shown,
  { boards, notes, ground }: Surroundings,
): TemplateResult {
  const { document, settings, summary, say } = shown;
  const { workspace, fills } = figure.host;
  const { rows, cols } = document.board;
  const [isPuzzle, isDiagram] = [summary.mode === "puzzle", summary.mode === "diagram"];
  const shows = (panel: "timeline" | "narration"): boolean =>
    !isDiagram && (workspace || settings.panels.includes(panel));
  const zooms =
    settings.editable || workspace || Math.max(rows, cols) > ZOOM_FROM || !figure.camera.isFitted;
  const panels = sidePanels(figure, shown);
  // Paper has no progress bar to tell that a count may yet rise.
  const isUnfinished = (summary.guards && !summary.result.done) || !summary.timeline.complete;
  const soFar = ground === "paper" && isUnfinished ? say("answer.so-far") : "";
  const top = html`<div class="top" part="top"><slot name="lead"></slot>${isDiagram ? "" : [answerBar(figure, shown), soFar]}${zooms ? zoomButtons(figure) : ""}</div>`;
  const aside = html`<div class="panels" tabindex=${fills ? 0 : -1} role="group" aria-label=${say("panel.all")}>${
    summary.panes > 1 &&
    settings.panels.some((panel) => ["code", "counters", "tree"].includes(panel))
      ? html`<b class="owner">${say(shown.now.heading[0])}</b>`
      : ""
  }${panels}</div>`;
  const guided = document.stops.length > 0 && !isPuzzle;
  const narrates = isPuzzle || (shows("narration") && !guided && summary.panes < 2);
  const noted = notes.map((note) => html`<p class="note" part="note">${note}</p>`);
  // An edit may bring a note, which must not push the post down.
  const keepsRoom = settings.editable && !workspace && !isPuzzle;
  return html`${isDiagram && !zooms ? "" : top}<div class="middle ${panels.length && summary.panes < 2 ? "split" : ""} ${hasSource(shown) ? "coded" : ""}">${stages(shown, boards)}${panels.length ? aside : ""}</div>${[
    figure.canDraw ? toolbar(figure, shown) : "",
    keepsRoom ? html`<div class="kept">${noted}</div>` : noted,
    guided ? stopsPanel(figure, shown, shows("narration")) : "",
    narrates ? sentence(narration(shown)) : "",
    isPuzzle && !settings.student ? practiceBar(figure, shown) : "",
    summary.solutions ? solutionsBar(figure, shown, summary.solutions) : "",
    !isPuzzle && shows("timeline") ? timeline(figure, shown) : "",
  ]}`;
}

export function figureTemplate(
  figure: Figure,
  shown: Shown | null,
  surroundings: Surroundings,
): TemplateResult {
  const { source, host, attention, say } = figure;
  const { link, ground, on } = surroundings;
  const problem =
    surroundings.problem || figure.failure || (source.error ? messageOf(source.error) : "");
  if (!host.alive && !problem) return html`<slot></slot>`;
  const theme = shown?.settings.theme ?? source.overrideOf("theme");
  const dark = ground !== "paper" && (theme === "dark" || (theme !== "light" && ground === "dark"));
  const caption = shown?.settings.caption ?? source.overrideOf("caption");
  const standIn =
    source.text.trim() && html`<pre tabindex="0">${source.text.slice(0, LONGEST_STAND_IN)}</pre>`;
  return html`<figure class="${dark ? "dark" : ""} ${host.fills ? "fill" : ""}" part="figure" lang=${say.lang} translate="no"
    @keydown=${on?.keydown} @keyup=${on?.keyup} @keypress=${on?.keyup} @focusout=${on?.focusout}><div
    class="frame" part="frame">${problem ? html`<p class="problem" part="problem" role="alert">${problem}</p>` : ""}${
      shown ? body(figure, shown, surroundings) : standIn
    }<span class="unread" role="status">${attention.announcement}</span></div>${
      caption || link
        ? html`<figcaption part="caption"><span translate="yes" .textContent=${caption ?? ""}></span>${link}</figcaption>`
        : ""
    }</figure><i @transitionrun=${on?.restyled}></i>`;
}
