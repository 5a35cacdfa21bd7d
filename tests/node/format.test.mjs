import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { formatBoard, init, parseBoard, parseBoards } from "../../dist/solver.js";

await init();

test("a board is plain data", () => {
  assert.deepEqual(parseBoard("s#+\ng.f"), {
    rows: 2,
    cols: 3,
    cells: Uint8Array.of(0, 1, 2, 0, 0, 0),
    start: [0, 0],
    finish: [1, 2],
    pins: [[1, 0]],
  });
  assert.deepEqual(parseBoards("2\n1 2\nSF\n2 1\nX\n.\n").map(formatBoard), ["SF", "X\n."]);
});

test("a file's bytes are read, whatever made the array", () => {
  const utf16 = Buffer.from("\ufeffS…\r\nXX.F\r\n", "utf16le");
  assert.equal(formatBoard(parseBoard(utf16)), "S...\nXX.F");
  assert.equal(formatBoard(parseBoard(Buffer.from("??S.F??").subarray(2, 5))), "S.F");
  assert.equal(formatBoard(parseBoard(runInNewContext("Uint8Array.of(83, 70)"))), "SF");
});

test("the largest board reads back", () => {
  const cells = new Uint8Array(4096 * 4096).map((_, index) => (index % 7) % 3);
  const board = { rows: 4096, cols: 4096, cells, start: [0, 0], finish: null, pins: [[0, 3]] };
  assert.deepEqual(parseBoard(formatBoard(board)), board);
});

test("a link from CompressionStream is read", async () => {
  const text = new Response("view: route\ncaption: Château\nS.+\nX.F\n");
  const packed = new Response(text.body.pipeThrough(new CompressionStream("deflate")));
  const link = `https://example.org/#v1.${Buffer.from(await packed.arrayBuffer()).toString("base64url")}`;
  assert.equal(formatBoard(parseBoard(link)), "S.+\nX.F");
  assert.throws(() => parseBoard(link.slice(0, -3)), /cut off/);
});

test("bad input throws an Error and leaves the module usable", () => {
  const board = parseBoard("S.F");
  for (const [call, message] of [
    [() => parseBoard("S..\n.."), /^line 2, column 3: this row has 2 cells/],
    [() => parseBoard("S/F\n\nSF"), /second board/],
    [() => parseBoards("..\ud800."), /^line 1, column 3: unknown character/],
    [() => parseBoards(".".repeat(2 ** 26 + 1)), /64 MiB/],
    [() => parseBoards(), /must be a string/],
    [() => parseBoards(new Uint16Array(3)), /must be a string/],
    [() => formatBoard({ ...board, rows: Number.NaN }), /rows must be an integer/],
    [() => formatBoard({ ...board, pins: [[0, 3]] }), /outside the board/],
  ]) {
    assert.throws(call, { name: "Error", message });
    assert.equal(formatBoard(board), "S.F");
  }
});
