// The worker's own code, with Pyodide, in this process.

import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { init, parseBoard } from "../../../dist/solver.js";
import { harnessAsText } from "../../../scripts/build/python.mjs";

const contents = ["examiner", "harness", "protocol", "wasm"]
  .map((name) => `export * from "./${name}";`)
  .join("");
const { outputFiles } = await build({
  stdin: { contents, resolveDir: "www/python" },
  plugins: [harnessAsText],
  bundle: true,
  format: "esm",
  write: false,
});
const worker = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const [pyodide] = await Promise.all([loadPyodide(), worker.runtime.start(), init()]);
const harness = worker.installHarness(pyodide);

export const BOARD = "S..X..../.X.X.XX./.X....X./...X...F";

export function examine(task, source, { board = BOARD, ...rest } = {}) {
  const request = {
    task,
    source,
    choices: {},
    range: null,
    isSuspect: false,
    mostSteps: worker.MOST_STEPS,
    ...rest,
  };
  return worker.examine(
    harness,
    { ...request, board: typeof board === "string" ? parseBoard(board) : board },
    () => {},
  );
}
