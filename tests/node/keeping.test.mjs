// The playground's real figure, autosave and library, in tabs that share a storage of limited room.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { COLS, liveADay, ROWS } from "../browser/support/keeping-model.mjs";

const drawings = ["autosave", "library", "store", "archive"].map(
  (name) => `playground/drawings/${name}`,
);
const modules = ["figure/figure", "element/workbench", "figure/wasm", ...drawings];
const { outputFiles } = await build({
  stdin: {
    contents: modules.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: "www",
  },
  bundle: true,
  format: "esm",
  write: false,
});
const www = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
await www.runtime.start();

const read = (text) => www.readDocument(text).document;
const blank = () => read(`size: ${ROWS}x${COLS}`);

class Browser {
  items = new Map();
  room = Infinity;
  tabs = new Set();
  events = [];

  get used() {
    return [...this.items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  setFull(on) {
    this.room = on ? this.used : Infinity;
  }

  openTab() {
    const tab = new Tab(this);
    this.tabs.add(tab);
    return tab;
  }

  storageFor(tab) {
    const { items } = this;
    const tell = (...event) => {
      for (const other of this.tabs) if (other !== tab) this.events.push([other, event]);
    };
    return {
      length: items.size,
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => items.delete(key) && tell(key, true),
      setItem: (key, value) => {
        const old = items.get(key);
        const growth = value.length + (old === undefined ? key.length : -old.length);
        if (this.used + growth > this.room) throw new Error("quota exceeded");
        items.set(key, value);
        if (value !== old) tell(key, false);
      },
    };
  }

  settle() {
    for (const tab of this.tabs) tab.autosave.check();
    for (const [tab, event] of this.events) if (this.tabs.has(tab)) tab.library.refresh(...event);
    this.events = [];
  }
}

class Tab {
  memory = '{"others":[]}';

  constructor(browser) {
    this.browser = browser;
    this.reload();
  }

  reload() {
    this.figure?.release();
    this.figure = new www.Figure({
      workspace: true,
      alive: true,
      lang: "en",
      redraw() {},
      emit() {},
    });
    const session = {
      recall: () => JSON.parse(this.memory),
      remember: (memory) => Object.assign(this, { memory: JSON.stringify(memory) }),
      leaveLink() {},
    };
    const store = new www.Store(() => this.browser.storageFor(this));
    this.bench = www.workbenchOf(this.figure, {});
    this.library = new www.Library(store, session, () => {});
    this.autosave = new www.Autosave(this.bench, this.library);
    if (!this.autosave.start()) this.autosave.visit(blank(), false);
  }

  look() {
    this.browser.settle();
    const { drawings, refused } = this.library;
    const current = this.autosave.drawing;
    const cards = drawings.map((drawing) => ({
      name: drawing.name,
      board: www.boardText(read(drawing.text).board),
      isCurrent: drawing === current,
      isUnsaved: refused.includes(drawing),
    }));
    return { board: www.boardText(this.bench.document.board), cards, warns: refused.length > 0 };
  }

  stroke(cell) {
    this.figure.editor.begin(cell);
    this.figure.editor.end();
  }

  close() {
    this.figure.release();
    this.browser.tabs.delete(this);
  }

  clear = () => this.autosave.open(blank());
  gallery = () => this.autosave.open(read("..X../...../..X.."));
  import = (text) => this.autosave.open(read(text), { edited: true });
  resume = (index) => this.autosave.resume(this.library.drawings[index]);
  duplicate = () => this.autosave.duplicate();
  rename = (name) => this.autosave.rename(name);
  delete = (index) => this.autosave.delete(this.library.drawings[index], blank());
  undelete = () => this.library.undelete();
  undo = () => this.figure.editor.undo();
}

test("every drawing that was not deleted on purpose can still be found", async () => {
  for (let seed = 1; seed <= 40; seed++) await liveADay(new Browser(), seed, 80);
});

test("undo does not write over what another tab has drawn since", () => {
  const browser = new Browser();
  const first = browser.openTab();
  first.import("S..F");
  const second = browser.openTab();
  first.gallery();
  second.stroke([0, 1]);
  second.look();
  second.close();
  first.resume(0);
  first.undo();
  first.undo();
  assert.deepEqual(
    first
      .look()
      .cards.map(({ board }) => board)
      .sort(),
    ["S..F", "SX.F"],
  );
});

test("an open drawing outlives the browser's clearing of its storage", () => {
  const browser = new Browser();
  const tab = browser.openTab();
  tab.import("SX.F");
  browser.items.clear();
  tab.reload();
  assert.equal(browser.openTab().look().board, "SX.F");
});

test("a damaged file of drawings names its fault", () => {
  const sound = readFileSync("tests/fixtures/v2/drawings.json", "utf8");
  assert.equal(www.readArchive(sound).length, 2);
  assert.throws(() => www.readArchive(sound.slice(0, -20)), /cut off/);
  assert.throws(() => www.readArchive(sound.replace('"version": 1', '"version": 2')), /newer/);
  assert.throws(() => www.readArchive(sound.replace('"text"', '"txt"')), /drawing 1 has no text/);
});

test("a tab that was open during an upgrade keeps the drawing that storage had refused", () => {
  const tab = new Browser().openTab();
  const latest = { key: "queens-palace:drawing:1", saved: 1, precious: true, name: "Mine" };
  tab.memory = JSON.stringify({ others: [{ latest: { ...latest, text: "SX.F\n" }, isDue: true }] });
  tab.reload();
  assert.deepEqual(
    tab.look().cards.map(({ name, board }) => [name, board]),
    [["Mine", "SX.F"]],
  );
});
