import assert from "node:assert/strict";
import { test } from "node:test";
import { boardNames, boardText } from "../../benches/boards.mjs";
import { loadSolver } from "../../benches/solver.mjs";
import { landings, plainDistances } from "./support/oracle.mjs";

const { bfs, distances, parseBoard } = (await loadSolver()).solver;
const pieces = ["queen", "rook", "bishop", "knight", "king", "superqueen", "walker"];
const hook = parseBoard("S../XX+/F..");

test("a route is plain data", () => {
  const route = bfs(hook, { piece: "rook" });
  assert.equal(JSON.stringify(route), '{"moves":3,"path":[[0,0],[0,2],[2,2],[2,0]]}');
  assert.deepEqual(distances(hook), Int32Array.of(0, 1, 1, -1, -1, 2, 3, 3, 2));
});

test("no route, no start and no finish are answers, not errors", () => {
  for (const text of ["SXF", "..F", "S.."]) {
    assert.deepEqual(bfs(parseBoard(text)), { moves: null, path: [] });
  }
  assert.deepEqual(distances(parseBoard(".XF")), Int32Array.of(-1, -1, -1));
});

test("every piece agrees with a plain search on every kind of benchmark board", () => {
  const movements = pieces.flatMap((piece) =>
    [undefined, 3, 10].map((range) => ({ piece, range })),
  );
  for (const name of boardNames) {
    const board = parseBoard(boardText(name, 43));
    for (const movement of movements) {
      const context = `${name}, ${JSON.stringify(movement)}`;
      const expected = plainDistances(board, movement);
      assert.deepEqual(distances(board, movement), expected, context);
      const { moves, path } = bfs(board, movement);
      assert.equal(moves ?? -1, expected[board.finish[0] * board.cols + board.finish[1]], context);
      if (moves === null) continue;
      assert.deepEqual([path[0], path[moves], path.length], [board.start, board.finish, moves + 1]);
      for (let move = 0; move < moves; move++) {
        const legal = landings(board, movement, path[move]).map(String);
        assert.ok(legal.includes(String(path[move + 1])), context);
      }
    }
  }
});

test("missing options mean a queen without a range", () => {
  for (const movement of [undefined, null, {}, { piece: undefined, range: null }]) {
    assert.equal(bfs(parseBoard("S..../...../....F"), movement).moves, 2);
  }
});

test("bad options throw an Error that names the cause, and leave the solver usable", () => {
  const ranges = [0, -1, 1.5, Number.NaN, Infinity, "2", true, 2n, [2]];
  const cases = [
    ...["rook", 3, ["rook"]].map((movement) => [movement, /options must be an object/]),
    ...["pawn", "", "Queen"].map((piece) => [{ piece }, /piece must be one of queen, rook/]),
    ...[0, {}, ["rook"]].map((piece) => [{ piece }, /piece must be a string/]),
    ...ranges.map((range) => [{ range }, /range must be an integer from 1/]),
  ];
  for (const [movement, message] of cases) {
    assert.throws(() => bfs(hook, movement), { name: "Error", message });
    assert.throws(() => distances(hook, movement), { name: "Error", message });
  }
  assert.equal(bfs(hook, { range: Number.MAX_SAFE_INTEGER }).moves, 3);
});

test("a bad cell is found wherever it lies", () => {
  for (let index = 0; index < 35; index++) {
    const cells = new Uint8Array(35).with(index, 3);
    const message = new RegExp(`cell at \\[${Math.floor(index / 7)}, ${index % 7}\\]`);
    assert.throws(() => distances({ rows: 5, cols: 7, cells }), { message });
  }
});

test("a result is the caller's own, and the board is left as it was", () => {
  const before = structuredClone(hook);
  const found = distances(hook);
  distances(parseBoard(boardText("open", 600)));
  assert.deepEqual([found[8], found.buffer.byteLength], [2, 36]);
  assert.deepEqual(hook, before);
});

test("ten thousand calls do not grow the wasm memory", async () => {
  // A new instance, in which no larger board has left room for a leak to hide.
  const { solver, memoryBytes } = await loadSolver();
  const boards = boardNames.map((name, index) => parseBoard(boardText(name, 20 + 7 * index)));
  const call = (count) => {
    for (let index = 0; index < count; index++) {
      const board = boards[index % boards.length];
      const movement = { piece: pieces[index % pieces.length], range: index % 5 || undefined };
      solver.bfs(board, movement);
      solver.distances(board, movement);
      assert.throws(() => solver.bfs(board, { piece: "pawn".repeat(500) }));
    }
  };
  call(120);
  const before = memoryBytes();
  call(10_000);
  assert.equal(memoryBytes(), before);
});
