import assert from "node:assert/strict";
import { test } from "node:test";
import * as solver from "../../dist/solver.js";

await solver.init();
const TEXT = "piece: rook\nrange: 1\nguard: rook\nwork: 500\nS../.../..F";

test("a text's own rules hold, however it is read and wherever its board is sent", async () => {
  const boards = [
    solver.parseBoard(TEXT),
    solver.parseBoards(TEXT)[0],
    solver.importBoards(TEXT).boards[0],
    structuredClone(solver.parseBoard(TEXT)),
  ];
  for (const board of boards) {
    assert.deepEqual([solver.bfs(board).moves, solver.distances(board)[8]], [4, 4]);
    assert.equal(solver.placeGuards(board).count, 3);
    assert.equal((await solver.placeGuardsAsync(board)).count, 3);
    assert(
      solver.checkGuards(board, [
        [0, 0],
        [1, 1],
      ]).valid,
    );
  }
});

test("a call overrides only the rules that it gives", () => {
  const board = solver.parseBoard(TEXT);
  assert.equal(solver.bfs(board, { piece: "queen" }).moves, 2);
  assert.equal(solver.bfs(board, { range: null }).moves, 2);
  assert.throws(() => solver.bfs({ ...board, rules: { peice: "rook" } }), /unknown option/);
  assert.equal(solver.placeGuards(board, { guard: "superqueen", timeLimitMs: 1000 }).count, 1);
});

test("a board without rules has no such field", () => {
  assert(!("rules" in solver.parseBoard("caption: Hall\nS.F")));
});
