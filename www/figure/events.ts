import type { Frame } from "../model";
import type { FigureEvents } from "./api";
import type { Shown } from "./shown";

export type Emit = <Type extends keyof FigureEvents>(
  type: Type,
  detail: FigureEvents[Type]["detail"],
) => void;

/** Of searches side by side, the leftmost that has not ended tells what the step did. */
function deedOf({ now, place, summary, frame }: Shown): Pick<Frame, "case" | "cell"> {
  let told = now;
  for (let pane = 1; !told.case && pane < summary.panes; pane++)
    told = frame({ ...place, pane }, null);
  return { case: told.case, cell: told.cell };
}

/** Fires `result`, `step` and `solved` when they have changed. A listener may call back in. */
export class Reporter {
  private result = "";
  private step: number | undefined;
  private solved: boolean | undefined;

  constructor(private readonly emit: Emit) {}

  report(shown: Shown): void {
    const {
      summary,
      place: { step },
    } = shown;
    const { result, solved, attempt, settings } = summary;
    const isNew = { result: JSON.stringify(result) !== this.result, step: step !== this.step };
    // An attempt that comes solved, as in a link, was not solved here.
    const isNewlySolved = solved && this.solved === false;
    [this.result, this.step, this.solved] = [JSON.stringify(result), step, solved];
    if (isNew.result) this.emit("result", { ...result });
    if (isNew.step && step === this.step) this.emit("step", { step, ...deedOf(shown) });
    if (isNewlySolved && settings.practice !== "off")
      this.emit("solved", { kind: settings.practice, attempt });
  }
}
