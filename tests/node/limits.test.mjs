// The limits that keep one fence or board from hanging a build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { renderHtml } from "../../dist/render.js";
import { init, parseBoard, placeGuards } from "../../dist/solver.js";

await init();

test("work that several rooms would multiply is refused, with its line", () => {
  const room = readFileSync("benches/rooms/rubble10-32.txt", "utf8").trim();
  const rooms = [
    room,
    "X".repeat(room.indexOf("\n")),
    room.split("\n").reverse().join("\n").replace(".", "X"),
  ];
  const text = `view: guards\nwork: 3000000000\n${rooms.join("\n")}`;
  assert.throws(() => renderHtml(text), /line 2.*All rooms together/);
});

test("a search that is too long is refused, with its line", () => {
  const text = "size: 1000x1000\nalgorithm: naive\ngrain: cell\nstart: 0,0\nfinish: 1,2";
  assert.throws(() => renderHtml(text), /line 2.*more than/);
});

test("the first pin too many is named", () => {
  const rows = `${"G".repeat(1000)}\n`.repeat(501);
  assert.throws(() => parseBoard(rows), /line 501, column 1.*pins/);
});

test("too many rooms are counted, but not listed", () => {
  const rows = `${".X".repeat(1250)}\n${"X.".repeat(1250)}\n`.repeat(1250);
  const placement = placeGuards(parseBoard(rows));
  assert.equal(placement.count, 3_125_000);
  assert.throws(() => placement.rooms, /at most 3000000.*roomOf/);
});
