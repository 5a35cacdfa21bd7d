// What is said of a step of a student's program.

import type { Binding, Run, Verdict } from "../../python/protocol";

/** The deeds, as `src/lesson/recording.rs` numbers them. */
const [MARK, UNMARK, PUSH, DEQUEUE, POP] = [0, 1, 2, 3, 4];
const [PLACE, LIFT] = [7, 8];
/** A change is four numbers: its step, its deed, its cell and its moves. */
const SIZE = 4;

/** How many of the first `length` items come before the step. */
function countBefore(step: number, length: number, stepOf: (index: number) => number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stepOf(middle) < step) low = middle + 1;
    else high = middle;
  }
  return low;
}

function bound({ names, steps, values }: Binding, step: number): string[] {
  const at = countBefore(step, steps.length, (index) => steps[index]);
  const written = (value: unknown): string =>
    Array.isArray(value) ? `(${value.join(", ")})` : String(value);
  return steps[at] === step
    ? [names.map((name, index) => `${name} = ${written(values[at][index])}`).join(", ")]
    : [];
}

function changed(
  { changes, board, variables: { table, base, queue } }: Run,
  step: number,
): string[] {
  const [from, to] = [step, step + 1].map((limit) =>
    countBefore(limit, changes.length / SIZE, (index) => changes[SIZE * index]),
  );
  const all = Array.from({ length: to - from }, (_, index) =>
    changes.slice(SIZE * (from + index), SIZE * (from + index + 1)),
  );
  return [...new Set(all.map(([, deed]) => deed))].flatMap((deed) => {
    const alike = all.filter((change) => change[1] === deed);
    const [, , index, moves] = alike[0];
    const cell = `[${Math.floor(index / board.cols)},\u00a0${index % board.cols}]`;
    const cells = alike.length > 1 ? `${cell} and ${alike.length - 1} more` : cell;
    const words = {
      [MARK]:
        table &&
        (base === null ? `${table} marks ${cells}` : `${table} gets ${moves + base} at ${cells}`),
      [UNMARK]: `${table} unmarks ${cells}`,
      [PUSH]: `${cells} joins ${queue}`,
      [DEQUEUE]: `${cells} leaves ${queue}`,
      [POP]: `${cells} leaves ${queue}`,
      [PLACE]: `a queen is put on ${cells}`,
      [LIFT]: `the queen on ${cells} is lifted`,
    }[deed];
    return words || [];
  });
}

/** How the run ends, if that is not as planned. */
export function troubleOf({ end, error, line, missing, isGuess, way }: Run): string {
  const at = line ? ` at line ${line}` : "";
  if (missing)
    return `Line ${line} imports ${missing}, which this page does not have. It has only Python's standard library.`;
  return {
    finished: "",
    crashed: `It crashed${at}: ${error}${isGuess && way.kind === "script" ? ". It may read another format than those that we know. Change shows the input that it got." : ""}`,
    stopped: `It was stopped${at}, and may be in an endless loop. Its steps so far can be watched.`,
    flooded: `It was stopped${at}, for printing too much. Its steps so far can be watched.`,
  }[end];
}

export function narration(run: Run, verdict: Verdict | undefined, step: number): string {
  if (!step) return "Your program has not begun. Step forward, or press play.";
  const line = run.lines[step - 1];
  const isLast = step === run.lines.length;
  if (step === verdict?.misstep?.step) return `Line ${line}: ${verdict.misstep.sentence}`;
  if (isLast && run.end === "crashed") return `Line ${run.line ?? line}: ${run.error}`;
  const binding = run.bindings.find((binding) => binding.line === line);
  const prints = run.prints.some(([at]) => at === step) ? ["it prints"] : [];
  const parts = [...(binding ? bound(binding, step) : []), ...changed(run, step), ...prints];
  const ending = isLast && run.end === "finished" ? " The program ends." : "";
  return `Line ${line}${parts.length ? ": " : ""}${parts.join("; ")}.${ending}`;
}

/** What it has printed by a step, and at the last what a function has returned. */
export function outputAt({ prints, lines, way, output, end }: Run, step: number): string {
  const printed = prints.flatMap(([at, text]) => (at <= step ? text : [])).join("");
  if (
    step < lines.length ||
    end !== "finished" ||
    !("call" in way && way.call) ||
    output === printed
  )
    return printed;
  if (way.kind === "queens") return `${printed}It returns:\n${output}`;
  const [moves, ...path] = output.split(" ");
  const count = Number(moves) + Number(way.call.countsCells);
  const answer = path.length
    ? `a path of ${moves} moves`
    : Number(moves) < 0
      ? "no route"
      : count || moves;
  return `${printed}It returns ${answer}.`;
}
