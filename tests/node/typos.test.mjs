import assert from "node:assert/strict";
import { test } from "node:test";
import * as solver from "../../dist/solver.js";

await solver.init();
const board = solver.parseBoard("S../.../..F");

function warningsOf(context) {
  const { mock } = context.mock.method(console, "warn", () => {});
  return () => mock.calls.map((call) => call.arguments[0]);
}

test("an unknown option is an error, which names the one that was meant", async () => {
  const message = 'unknown option "peice"; did you mean "piece"?';
  assert.throws(() => solver.bfs(board, { peice: "rook" }), { kind: "option", message });
  for (const [call, advice] of [
    [() => solver.distances(board, { Range: 1 }), /mean "range"/],
    [() => solver.placeGuards(board, { timeLimit: 5 }), /mean "timeLimitMs"/],
    [() => solver.placeGuardsAsync(board, { onprogress() {} }), /mean "onProgress"/],
    [() => solver.superqueens(10, { sead: 1 }), /mean "seed"/],
    [() => solver.checkGuards(board, [], { gaurd: "rook" }), /mean "guard"/],
    [() => solver.importBoards("S.F", { legnd: "" }), /mean "legend"/],
    [() => solver.bfs(board, { figure: "rook" }), /the options are piece, range/],
  ])
    await assert.rejects(async () => call(), advice);
});

test("a mistyped line above a board gets a warning", (context) => {
  const warnings = warningsOf(context);
  assert.equal(solver.parseBoard("Hall\npieec rook\nS.F").cols, 3);
  solver.parseBoards("piece; rook\nS.F");
  assert.deepEqual(warnings(), [
    'queens-palace: line 2, "pieec rook", was read as a title; did you mean "piece:"?',
    'queens-palace: line 1, "piece; rook", was read as a title; did you mean "piece:"?',
  ]);
});

test("one object may serve every function", () => {
  const options = { piece: "rook", guard: "queen", seed: 1 };
  assert.deepEqual(
    [solver.bfs(board, options).moves, solver.placeGuards(board, options).count],
    [2, 2],
  );
});
