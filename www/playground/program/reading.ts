// How the program was understood, in a line, and the controls that correct it.

import { html } from "lit-html";
import { type Choices, FORMATS, keyOf, type Run } from "../../python/protocol";
import { choice, row } from "../widgets/controls";

/** As `harness/roles.py` calls it. */
const RECURSION = "the recursion";
const PIECES = ["walker", "king", "knight", "rook", "bishop", "queen", "superqueen"];
const SIDES = ["4", "5", "6", "7", "8", "9", "10"];

const asChoices = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name]));

function wayInWords({ way, piece, board }: Run): string {
  const moves = `moves like a ${piece}`;
  if (way.kind === "script") return `Reads ${FORMATS[way.format]}; ${moves}`;
  if (way.kind === "maze") return `Searches its own maze; ${moves}`;
  if (way.kind === "plain")
    return "Runs as it is. It was not seen to read a board, to have a function that takes a grid, to search a maze of its own, or to place queens";
  if (way.kind === "queens")
    return `Places ${board.rows} queens${way.call ? `; calls ${way.call.signature}` : way.reads ? "; reads n" : ""}`;
  const { signature, symbols, isColumnFirst, countsCells } = way.call;
  const parts = [
    `Calls ${signature}`,
    `${JSON.stringify(symbols[1])} is a wall`,
    isColumnFirst && "column first",
    countsCells && "counts cells",
    moves,
  ];
  return parts.filter(Boolean).join("; ");
}

function variablesInWords({ way, variables: { table, queue, base } }: Run): unknown {
  const name = (name: string): unknown => (name === RECURSION ? name : html`<code>${name}</code>`);
  if (way.kind === "plain") return "";
  if (way.kind === "queens")
    return table
      ? ["The queens are drawn from ", name(table), "."]
      : "No list of columns, square table or recursion with a loop was found, so only its lines are shown.";
  if (!table && !queue)
    return "No table, set or dict of cells was found, and no queue, stack or recursion, so only its lines are shown.";
  return [
    "The board shows ",
    table ? ["visited cells from ", name(table), base ? `, less ${base}` : ""] : "",
    table && queue ? ", and " : "",
    queue ? ["waiting cells from ", name(queue)] : "",
    ".",
  ];
}

export function reading(run: Run, choices: Choices, choose: (choices: Choices) => void): unknown {
  const { way, variables } = run;
  const isChosen = Object.keys(choices).length > 0;
  const field = <Name extends keyof Choices>(
    label: string,
    name: Name,
    value: unknown,
    options: Record<string, string>,
    read: (key: string) => unknown = String,
  ): unknown =>
    Object.keys(options).length > 1
      ? choice(label, String(value), options, (key) =>
          choose({ ...choices, about: keyOf(way), [name]: read(key) }),
        )
      : "";
  const isTrue = (key: string): boolean => key === "true";
  const ways = { "": "Work it out", ...run.ways };
  const variable = (label: string, name: "table" | "queue", names: string[]): unknown =>
    field(label, name, variables[name]?.split(", ").at(-1) ?? "", {
      ...(!variables[name] && { "": "none" }),
      ...asChoices(names),
    });
  const fields = [
    way.kind === "queens" &&
      (way.call || way.reads) &&
      field("Queens", "side", run.board.rows, asChoices(SIDES), Number),
    way.kind === "queens" &&
      field(
        "They attack like a",
        "guard",
        choices.guard ?? "queen",
        asChoices(["queen", "superqueen"]),
      ),
    way.kind !== "queens" &&
      way.kind !== "plain" &&
      field("Moves like a", "piece", run.piece, asChoices(PIECES)),
    way.kind === "function" && [
      field("A wall is", "wall", JSON.stringify(way.call.symbols[1]), run.walls),
      /[s1]/.test(way.call.order)
        ? field(
            "A cell is",
            "isColumnFirst",
            way.call.isColumnFirst,
            { false: "row, column", true: "column, row" },
            isTrue,
          )
        : "",
      run.output.includes(",")
        ? ""
        : field(
            "It counts",
            "countsCells",
            way.call.countsCells,
            { false: "moves", true: "cells" },
            isTrue,
          ),
    ],
    variable(way.kind === "queens" ? "Draw them from" : "Visited cells", "table", variables.tables),
    variable("Waiting cells", "queue", variables.queues),
  ];
  // Another way drops the other choices, which were about this one.
  return html`<details class="reading" @toggle=${({ target }: Event) => (target as Element).scrollIntoView({ block: "nearest" })}><summary><span>${isChosen ? "As you chose: " : run.isGuess ? "A guess: " : ""}${wayInWords(run)}. <span class="variables">${variablesInWords(run)}</span></span>
    <span class="change">Change</span></summary>
    ${row(choice("How to run it", isChosen ? keyOf(way) : "", ways, (way) => choose(way ? { way } : {})))}
    <div class="choices">${fields.map((field) => field || "")}</div>${way.kind === "script" ? html`<p class="hint">Its input:</p><pre>${run.input}</pre>` : ""}</details>`;
}
