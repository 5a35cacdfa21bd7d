/**
 * Prints a Markdown table, its first column to the left and the others to the right.
 * @param {string} title
 * @param {(string | number)[][]} rows the head first
 */
export function printTable(title, rows) {
  const [head, ...body] = rows.map((row) => row.map(String));
  const widths = head.map((_, at) => Math.max(3, ...[head, ...body].map((row) => row[at].length)));
  const rule = widths.map((width, at) => "-".repeat(width - 1) + (at ? ":" : "-"));
  const pad = (/** @type {string} */ cell, /** @type {number} */ at) =>
    at ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  const lines = [head, rule, ...body].map((row) => `| ${row.map(pad).join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** @typedef {[name: string, measured: string, target: string, verdict: "met" | "MISSED"]} Verdict */

/** @type {(name: string, measured: number, target: number, unit?: string) => Verdict} */
export function atLeast(name, measured, target, unit = "×") {
  const verdict = measured >= target ? "met" : "MISSED";
  return [name, measured.toFixed(2) + unit, `at least ${target}${unit}`, verdict];
}

/** @type {(name: string, measured: number, target: number, unit?: string) => Verdict} */
export function atMost(name, measured, target, unit = "×") {
  const verdict = measured <= target ? "met" : "MISSED";
  return [name, measured.toFixed(2) + unit, `at most ${target}${unit}`, verdict];
}

/** @param {number[]} values */
export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
