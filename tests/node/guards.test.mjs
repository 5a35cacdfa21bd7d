import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as solver from "../../dist/solver.js";

const { countSuperqueens, formatBoard, parseBoard, placeGuards, placeGuardsAsync, superqueens } =
  solver;
await solver.init();

const root = new URL("../..", import.meta.url);
const sample = (name) =>
  parseBoard(readFileSync(new URL(`benches/rooms/${name}.txt`, root), "utf8"));
const hard = sample("rubble10-32");

function rubble(side, density) {
  let state = side;
  const cells = new Uint8Array(side * side).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state < density * 2 ** 32;
  });
  return { rows: side, cols: side, cells, start: null, finish: null, pins: [] };
}

test("a placement is plain data, room by room", () => {
  const { work, ...placement } = placeGuards(parseBoard("GG+.G"));
  assert.ok(Number.isSafeInteger(work));
  assert.deepEqual(placement, {
    count: 2,
    bound: 2,
    proved: true,
    rooms: [
      { guards: placeGuards(parseBoard("..")).rooms[0].guards, bound: 1 },
      { guards: [[0, 4]], bound: 1 },
    ],
    roomOf: Int32Array.of(0, 0, -1, 1, 1),
    conflicts: [
      [
        [0, 0],
        [0, 1],
      ],
    ],
  });
});

test("native code and wasm give the same placement for the same work", () => {
  const boards = [sample("rubble30-24"), rubble(50, 0.42), rubble(90, 0.1), rubble(23, 0)];
  const input = boards.map(formatBoard).join("\n\n");
  for (const guard of ["superqueen", "queen", "rook"]) {
    const guarding = { guard, seed: 4_000_000_000, work: 60_000_000 };
    const options = Object.entries(guarding).map(([name, value]) => `--${name}=${value}`);
    const command = ["run", "--quiet", "--", "guards", "--json", ...options];
    const lines = execFileSync("cargo", command, {
      cwd: root,
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
    const inWasm = boards.map((board) => placeGuards(board, guarding));
    assert.deepEqual(
      lines.trim().split("\n").map(JSON.parse),
      inWasm.map((placement) => ({ ...placement, roomOf: [...placement.roomOf] })),
    );
  }
});

test("the reported work repeats a run, whatever limited it", () => {
  for (const guarding of [{ timeLimitMs: 0 }, { timeLimitMs: 30.5 }, undefined]) {
    const board = guarding ? hard : rubble(60, 0.4);
    const first = placeGuards(board, guarding);
    assert.deepEqual(placeGuards(board, { work: first.work }), first);
  }
});

test("placeGuardsAsync gives the same result, reports progress and lets timers run", async () => {
  const guarding = { work: 100_000_000, seed: 2 };
  const reports = [];
  let timerRan = false;
  setTimeout(() => {
    timerRan = true;
  });
  const placement = await placeGuardsAsync(hard, {
    ...guarding,
    onProgress: (report) => reports.push(report),
  });
  assert.ok(timerRan);
  assert.deepEqual(placement, placeGuards(hard, guarding));
  const { count, bound, proved, work } = placement;
  assert.deepEqual(reports.at(-1), { count, bound, proved, work, progress: 1 });
  reports.reduce((earlier, later) => {
    assert.ok(earlier.count <= later.count && earlier.bound >= later.bound);
    assert.ok(earlier.progress <= later.progress);
    return later;
  });
});

test("searches that overlap stay independent", async () => {
  const guardings = [1, 2].map((seed) => ({ seed, work: 30_000_000 }));
  const together = await Promise.all(guardings.map((guarding) => placeGuardsAsync(hard, guarding)));
  assert.deepEqual(
    together,
    guardings.map((guarding) => placeGuards(hard, guarding)),
  );
});

test("an abort rejects with the signal's reason", async () => {
  await assert.rejects(placeGuardsAsync(hard, { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error("enough"));
  const endless = { work: Number.MAX_SAFE_INTEGER, signal: controller.signal, onProgress };
  await assert.rejects(placeGuardsAsync(hard, endless), /enough/);
});

test("squares are placed and counted", () => {
  assert.deepEqual(superqueens(1), Uint32Array.of(0));
  assert.equal(superqueens(9), null);
  assert.equal(new Set(superqueens(100_000, { seed: 3 })).size, 100_000);
  assert.deepEqual([9, 10, 11].map(countSuperqueens), [0, 4, 44]);
});

test("bad input throws an Error that names the cause, and the solver stays usable", async () => {
  const cases = [
    [() => placeGuards(null), /a board must be an object/],
    [() => placeGuards({ ...hard, pins: [[99, 0]] }), /outside the board/],
    [() => placeGuards(hard, { guard: "king" }), /guard must be one of superqueen, queen, rook/],
    [() => placeGuards(hard, { seed: 2 ** 32 }), /seed must be an integer/],
    [() => placeGuards(hard, { work: Number.NaN }), /work must be an integer/],
    [() => placeGuards(hard, { timeLimitMs: Number.NaN }), /timeLimitMs must be a number/],
    [() => placeGuards(hard, { work: 1, timeLimitMs: 1 }), /not both/],
    [() => superqueens(-1), /n must be an integer from 1 to 1000000/],
    [() => superqueens(10, 5), /options must be an object/],
    [() => countSuperqueens(17), /n must be an integer from 1 to 16/],
  ];
  for (const [call, message] of cases) assert.throws(call, { name: "Error", message });
  for (const [options, message] of [
    [{ work: -1 }, /work must be an integer/],
    [{ signal: true }, /signal must be an AbortSignal/],
    [{ onProgress: 1 }, /onProgress must be a function/],
  ]) {
    await assert.rejects(placeGuardsAsync(hard, options), { kind: "option", message });
  }
  assert.throws(() => placeGuards({ ...hard, rows: 0 }), { kind: "board" });
  assert.throws(() => placeGuards({ ...hard, pins: 5 }), { kind: "board" });
  assert.equal(placeGuards(sample("ell-8")).count, 6);
});

test("over a million rooms are built when read, and act as plain data", async () => {
  const [rows, cols] = [1001, 2001];
  const board = { rows, cols, cells: new Uint8Array(rows * cols).map((_, index) => index % 2) };
  const placement = await placeGuardsAsync(board);
  assert.deepEqual(Object.keys(placement), Object.keys(placeGuards(sample("ell-8"))));
  assert.equal({ ...placement }.rooms, placement.rooms);
  assert.equal(placement.rooms.length, placement.count);
  assert.deepEqual(placement.rooms.at(-1), { guards: [[rows - 1, cols - 1]], bound: 1 });
  placement.rooms = [];
  assert.deepEqual(placement.rooms, []);
});
