import assert from "node:assert/strict";
import { test } from "node:test";
import * as solver from "../../dist/solver.js";

await solver.init();
const board = solver.parseBoard("S../.../..F");

function warningsOf(context) {
  const { mock } = context.mock.method(console, "warn", () => {});
  return () => mock.calls.map((call) => call.arguments[0]);
}

test("a mistyped option is ignored, with a warning that names the right one", async (context) => {
  const warnings = warningsOf(context);
  assert.equal(solver.bfs(board, { peice: "rook" }).moves, 1);
  solver.distances(board, { Range: 1 });
  solver.placeGuards(board, { guards: "rook", timeLimit: 5 });
  await solver.placeGuardsAsync(board, { onprogress() {} });
  solver.superqueens(10, { sead: 1 });
  solver.checkGuards(board, [], { gaurd: "rook" });
  solver.importBoards("S.F", { legnd: "" });
  assert.equal(warnings()[0], 'queens-palace: unknown option "peice"; did you mean "piece"?');
  assert.deepEqual(
    warnings().map((warning) => warning.match(/"(\w+)"\?$/)[1]),
    ["piece", "range", "guard", "timeLimitMs", "onProgress", "seed", "guard", "legend"],
  );
});

test("so is a mistyped line above a board", (context) => {
  const warnings = warningsOf(context);
  assert.equal(solver.parseBoard("Hall\npieec rook\nS.F").cols, 3);
  solver.parseBoards("piece; rook\nS.F");
  assert.deepEqual(warnings(), [
    'queens-palace: line 2, "pieec rook", was read as a title; did you mean "piece:"?',
    'queens-palace: line 1, "piece; rook", was read as a title; did you mean "piece:"?',
  ]);
});

test("one object may serve every function, and hold the caller's own names", (context) => {
  const warnings = warningsOf(context);
  const options = { piece: "rook", guard: "queen", seed: 1, label: "mine", timestamp: 0 };
  solver.bfs(board, options);
  solver.placeGuards(board, options);
  assert.deepEqual(warnings(), []);
});
