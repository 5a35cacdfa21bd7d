import { html, type TemplateResult } from "lit-html";
import { stepBy, takeBack, togglePlay } from "../figure/actions";
import type { Figure } from "../figure/figure";
import { speeds } from "../figure/player";
import type { Shown } from "../figure/shown";
import type { Message } from "../model";
import { iconButton, textButton } from "./button";
import { icon } from "./icons";
import { track } from "./track";

export function timeline(figure: Figure, shown: Shown): TemplateResult {
  const { player } = figure;
  const { summary, place, settings, say } = shown;
  const { first, last, complete } = summary.timeline;
  const { step } = place;
  const total = say.number(last) + (complete ? "" : "…");
  const chooseSpeed = (event: Event): void => {
    player.speed = Number((event.target as HTMLSelectElement).value);
  };
  const choices = [...new Set([...speeds, settings.speed])]
    .sort((a, b) => a - b)
    .map(
      (speed) =>
        html`<option value=${speed} ?selected=${speed === player.speed}>${`${speed}×`}</option>`,
    );
  const stepper = (name: "back" | "forward", way: 1 | -1): TemplateResult =>
    iconButton({
      label: say(`control.${name}`),
      icon: icon(name),
      shortcut: way > 0 ? "." : ",",
      disabled: way > 0 ? step >= last : step <= first,
      press: () => stepBy(figure, way),
    });
  const play = iconButton({
    label: say(player.playing ? "control.pause" : "control.play"),
    icon: icon(player.playing ? "pause" : "play"),
    kind: "play",
    shortcut: "P",
    press: () => togglePlay(figure),
  });
  // One step can be played, but there is nothing to slide along.
  const slides = last - first > 1 || !complete;
  return html`<div class="timeline" part="timeline" role="group" aria-label=${say("control.timeline")}>${
    slides ? stepper("back", -1) : ""
  }${play}${
    slides
      ? html`${stepper("forward", 1)}${track(figure, shown)}<span class="count"
      .style=${`min-width:${2 * total.length + 2}ch`}>${say.number(step)} / ${total}</span><select
      aria-label=${say("control.speed")} @change=${chooseSpeed}>${choices}</select>`
      : ""
  }</div>`;
}

/** Steps from one solution of a count to the next. */
export function solutionsBar(
  figure: Figure,
  { now, summary, say }: Shown,
  [solutions, total]: [number, Message],
): TemplateResult {
  const isAtOne = now.case === "solution";
  const turn = (way: "previous" | "next", number: number): TemplateResult =>
    iconButton({
      label: say(`control.${way}-solution`),
      icon: icon(way),
      kind: way,
      disabled: !number || number > solutions,
      press() {
        figure.goTo(`solution ${number}`);
        figure.announceStep();
      },
    });
  // From the end, the next solution is the first.
  const next =
    now.step === summary.timeline.end && summary.timeline.complete ? 1 : now.solutions + 1;
  const told = isAtOne
    ? say(total.id === "answer.solutions" ? "control.solution" : "control.solution-of-more", {
        number: now.solutions,
        solutions,
      })
    : say(
        now.case === "end"
          ? total
          : { id: "answer.found-so-far", args: { solutions: now.solutions } },
      );
  return html`<div class="solutions" part="solutions" role="group" aria-label=${say(total)}>${turn(
    "previous",
    now.solutions - Number(isAtOne || now.case === "end"),
  )}<b>${told}</b>${turn("next", next)}</div>`;
}

export function practiceBar(figure: Figure, { summary, say }: Shown): TemplateResult {
  const untouched = !summary.attempt.length;
  return html`<div class="practice" part="timeline" role="group" aria-label=${say("control.attempt")}>${[
    textButton(say("control.hint"), () => figure.respond(null), summary.solved),
    textButton(say("control.take-back"), () => takeBack(figure, 1), untouched),
    // Without a keyboard, this is the only way back from a slip of the finger.
    untouched && figure.editor.history.can("undo")
      ? textButton(say("control.undo"), () => figure.editor.undo())
      : textButton(say("control.again"), () => takeBack(figure, Infinity), untouched),
    figure.host.workspace ? html`<slot name="hand-in"></slot>` : "",
  ]}</div>`;
}
