import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { liveADay } from "../browser/support/keeping-model.mjs";
import { Browser, www } from "./support/tabs.mjs";

const PUZZLE = "practice: route\nanswers: hidden\nS..\nXX.\nF..\n";

const textsIn = (tab) => tab.look() && tab.library.cards.map(({ text }) => text).sort();
const boardOf = (tab) => www.boardText(tab.bench.document.board);

function handIn(tab) {
  tab.look();
  const { student, used } = www.handInOf(
    tab.bench.snapshot(),
    tab.activities.current.card,
    tab.library.all,
  ).options;
  return [student, ...used];
}

test("whatever was made and not deleted can still be found", async () => {
  for (let seed = 1; seed <= 60; seed++) await liveADay(new Browser(), seed, 100);
});

test("undo does not write over what another tab has drawn since", () => {
  const browser = new Browser();
  const first = browser.openTab();
  first.import("S...F");
  first.press([0, 3]);
  first.gallery();
  const second = browser.openTab();
  second.press([0, 1]);
  second.look();
  first.resume(0);
  first.undo();
  assert.deepEqual(textsIn(first), ["SX.XF\n"]);
});

test("a drawing keeps its history while another is open", () => {
  const tab = new Browser().openTab();
  tab.import("S..F");
  tab.press([0, 1]);
  tab.lesson(0);
  tab.leave();
  tab.undo();
  assert.deepEqual(textsIn(tab), ["S..F\n"]);
});

test("undo takes back a name as it was typed, and a deletion", () => {
  const tab = new Browser().openTab();
  tab.import("S..F");
  tab.import("S.F");
  for (const name of ["H", "Ha", "Hall"]) tab.rename(name);
  tab.delete(1);
  const names = () =>
    tab
      .look()
      .cards.map(({ name }) => name)
      .sort();
  assert.deepEqual(names(), ["Hall"]);
  tab.undo();
  assert.deepEqual(names(), ["", "Hall"]);
  tab.undo();
  assert.deepEqual(names(), ["", ""]);
  tab.figure.editor.redo();
  assert.deepEqual(names(), ["", "Hall"]);
});

test("a drawing that forks gets a name of its own, and both tabs are told", () => {
  const browser = new Browser();
  const first = browser.openTab();
  first.import("S...F");
  first.rename("Hall");
  const second = browser.openTab();
  second.press([0, 1]);
  second.look();
  first.press([0, 3]);
  first.look();
  const cards = first.library.cards.map(({ name, text }) => `${name}: ${text}`);
  assert.deepEqual(cards.sort(), ["Hall copy: S..XF\n", "Hall: SX..F\n"]);
  assert.deepEqual([first.forks, second.forks], [[["Hall copy", true]], [["Hall copy", false]]]);
});

test("opening a board leaves a saved figure of that board as it is", () => {
  const browser = new Browser();
  const tab = browser.openTab();
  tab.import("algorithm: flags\nstep: 1\nS..\nXX.\nF..");
  const [[key, stored]] = browser.items;
  for (const text of ["S../XX./F..", `attempt: 0,2\n${PUZZLE}`, `attempt: 0,1\n${PUZZLE}`])
    tab.import(text);
  tab.resume(3);
  assert.deepEqual([tab.look().cards.length, browser.items.get(key)], [4, stored]);
  tab.follow(PUZZLE);
  assert.equal(tab.bench.document.options.attempt, undefined);
});

test("leaving returns to what was open before the lessons, also after a reload", () => {
  const tab = new Browser().openTab();
  tab.import("SX.F");
  tab.follow(PUZZLE);
  for (const index of [0, 1]) tab.lesson(index);
  tab.bench.goTo("stop 2");
  tab.reload();
  assert.equal(tab.bench.shown.place.stop, 1);
  tab.leave();
  assert.equal(tab.look().kind, "puzzle");
  tab.reload();
  tab.leave();
  assert.equal(boardOf(tab), "SX.F");
  tab.lesson(1);
  assert.equal(tab.bench.shown.place.stop, 1);
});

test("a hand-in tells of hints, the answer and other rules, whatever is undone", () => {
  const browser = new Browser();
  const tab = browser.openTab();
  tab.follow(PUZZLE);
  tab.press([0, 2]);
  assert.deepEqual(handIn(tab), ["Anonymous"]);
  tab.activities.note({ student: "Ада" });
  tab.figure.respond(null);
  tab.undo();
  assert.deepEqual(handIn(tab), ["Ада", "hints"]);
  tab.choosePiece("rook");
  tab.figure.reveal();
  assert.deepEqual(handIn(tab), ["Ада", "hints", "answer", "other-rules"]);
  tab.close();
  const later = browser.openTab();
  later.start();
  later.follow(PUZZLE);
  later.choosePiece("queen");
  assert.deepEqual(handIn(later), ["Ада", "hints", "answer"]);
});

test("help counts though it came in another tab, a deleted attempt or a post", () => {
  const browser = new Browser();
  const [first, second] = [browser.openTab(), browser.openTab()];
  for (const tab of [first, second]) tab.follow(PUZZLE);
  first.press([0, 2]);
  first.look();
  second.figure.reveal();
  assert.deepEqual(handIn(first), ["Anonymous", "answer"]);
  second.follow(`used: hints\n${PUZZLE}`);
  assert.deepEqual(second.bench.document.options.attempt, [[0, 2]]);
  while (first.look().cards.length) first.delete(0);
  first.follow(PUZZLE);
  assert.deepEqual(handIn(first), ["Anonymous", "hints", "answer"]);
});

test("a tab follows the options that another tab sets, and does not write over them", () => {
  const browser = new Browser();
  const first = browser.openTab();
  first.import("S..F");
  const second = browser.openTab();
  first.bench.set({ algorithm: "flags" });
  first.look();
  second.press([0, 1]);
  first.close();
  assert.deepEqual(textsIn(second), ["algorithm: flags\nSX.F\n"]);
});

test("a stroke does not turn a figure with a hidden answer into a puzzle", () => {
  const tab = new Browser().openTab();
  tab.import("answers: hidden\nstep: 1\nS../..F");
  tab.press([0, 1]);
  assert.equal(tab.look().kind, "drawing");
});

test("the same board under other rules is another puzzle", () => {
  const tab = new Browser().openTab();
  tab.follow(PUZZLE);
  tab.press([0, 2]);
  tab.follow(`piece: rook\n${PUZZLE}`);
  assert.equal(tab.bench.document.options.attempt, undefined);
});

test("an open drawing outlives the browser's clearing of its storage", () => {
  const browser = new Browser();
  const tab = browser.openTab();
  tab.import("SX.F");
  browser.items.clear();
  tab.reload();
  assert.equal(boardOf(browser.openTab()), "SX.F");
});

test("the file of all drawings keeps an attempt's puzzle and name", () => {
  const [tab, elsewhere] = [new Browser().openTab(), new Browser().openTab()];
  tab.follow(PUZZLE);
  tab.choosePiece("rook");
  tab.activities.note({ student: "Ada" });
  elsewhere.library.add(www.readArchive(www.archiveOf(tab.library.cards)));
  elsewhere.follow(PUZZLE);
  assert.deepEqual(handIn(elsewhere), ["Ada", "other-rules"]);
});

test("a damaged file of drawings names its fault", () => {
  const sound = readFileSync("tests/fixtures/v2/drawings.json", "utf8");
  assert.equal(www.readArchive(sound).length, 2);
  assert.throws(() => www.readArchive(sound.slice(0, -20)), /cut off/);
  assert.throws(() => www.readArchive(sound.replace('"version": 1', '"version": 2')), /newer/);
  assert.throws(() => www.readArchive(sound.replace('"text"', '"txt"')), /drawing 1 has no text/);
});

test("an attempt that version 0.1 stored resumes from the teacher's link", () => {
  const browser = new Browser();
  const stored = { version: 1, saved: 1, precious: false, text: `attempt: 0,2\n${PUZZLE}` };
  browser.items.set("queens-palace:drawing:passing", JSON.stringify(stored));
  const tab = browser.openTab();
  tab.gallery();
  tab.follow(PUZZLE);
  assert.deepEqual(tab.bench.document.options.attempt, [[0, 2]]);
});

test("a tab that was open during an upgrade keeps the drawings that storage had refused", () => {
  const held = (name, text) => ({
    latest: { key: `queens-palace:drawing:${name}`, saved: 1, precious: true, name, text },
    isDue: true,
  });
  const tab = new Browser().openTab({
    current: held("A", "SX.F\n"),
    others: [held("B", "S.XF\n")],
  });
  assert.deepEqual([boardOf(tab), textsIn(tab)], ["SX.F", ["S.XF\n", "SX.F\n"]]);
});
