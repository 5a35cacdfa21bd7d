// The playground's real figure, activities and library, in tabs that share a storage of limited room.

import { build } from "esbuild";
import { playgroundWasm } from "../../../scripts/build/bundles.mjs";
import { stateOf } from "../../browser/support/keeping-model.mjs";

const modules = [
  ...["figure/figure", "figure/wasm", "element/workbench", "playground/app/resize"],
  ...["activities", "puzzles", "questions"].map((name) => `playground/activities/${name}`),
  ...["store", "archive"].map((name) => `playground/storage/${name}`),
];
const { outputFiles } = await build({
  stdin: {
    contents: modules.map((name) => `export * from "./${name}";`).join(""),
    resolveDir: "www",
  },
  bundle: true,
  plugins: [playgroundWasm],
  format: "esm",
  write: false,
});
export const www = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
await www.runtime.start();

// No person does two things in one millisecond.
let now = Date.now();
Date.now = () => ++now;

export const read = (text) => www.readDocument(text).document;
const blank = () => read("size: 3x5");

function stateIn(document) {
  const { piece = "queen", practice, attempt = [], caption, student = "" } = document.options;
  const guards = practice ? attempt.length : null;
  return stateOf({ board: www.boardText(document.board), piece, caption, guards, student });
}

const states = new Map();
function stateOfCard({ text }) {
  if (!states.has(text)) states.set(text, stateIn(read(text)));
  return states.get(text);
}

export class Browser {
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

  openTab(memory = {}) {
    const tab = new Tab(this, memory);
    this.tabs.add(tab);
    return tab;
  }

  storageFor(tab) {
    const { items } = this;
    const change = (key, newValue) => {
      const event = { key, oldValue: items.get(key) ?? null, newValue };
      if (newValue === null) items.delete(key);
      else items.set(key, newValue);
      if (event.oldValue === newValue) return;
      for (const other of this.tabs) if (other !== tab) this.events.push([other, event]);
    };
    return {
      length: items.size,
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => change(key, null),
      setItem: (key, value) => {
        const old = items.get(key);
        const growth = value.length + (old === undefined ? key.length : -old.length);
        if (this.used + growth > this.room) throw new Error("quota exceeded");
        change(key, value);
      },
    };
  }

  settle() {
    for (const tab of this.tabs) tab.activities.check();
    for (const [tab, event] of this.events) if (this.tabs.has(tab)) tab.activities.refresh(event);
    this.events = [];
  }
}

class Tab {
  forks = [];

  constructor(browser, memory) {
    this.browser = browser;
    this.memory = JSON.stringify(memory);
    this.reload();
  }

  reload() {
    this.activities?.remember();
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
    this.activities = new www.Activities(this.bench, store, session, {
      changed() {},
      forked: ({ name }, isHere) => this.forks.push([name, isHere]),
    });
    this.library = this.activities.library;
    if (!this.activities.start()) this.activities.open(blank());
  }

  look() {
    this.browser.settle();
    const { cards, deleted, refused } = this.library;
    const { kind, card: current } = this.activities.current;
    return {
      kind,
      state: stateIn(this.bench.document),
      cards: cards.map((card) => ({
        name: card.name,
        text: card.text,
        state: stateOfCard(card),
        isCurrent: card.key === current.key,
        isUnsaved: refused.includes(card),
      })),
      deleted: deleted.map(stateOfCard),
      warns: refused.length > 0,
    };
  }

  press(cell) {
    if (this.figure.canDraw) {
      this.figure.editor.begin(cell);
      this.figure.editor.end();
    } else {
      this.figure.respond(cell);
    }
  }

  resize(rows) {
    const { activities, bench } = this;
    activities.check();
    const app = { activities, bench, activity: activities.current, shown: bench.shown, tell() {} };
    www.resizeBoard(app, rows, bench.document.board.cols);
  }

  lesson(index) {
    const { asks, text } = www.questions[index];
    this.activities.open(read(`caption: ${asks}\n${text}`), { isExample: true });
  }

  close() {
    this.figure.release();
    this.browser.tabs.delete(this);
  }

  start = async () => this.activities.open(blank());
  gallery = async () => this.activities.open(read("..X../...../..X.."), { isExample: true });
  import = (text) => this.activities.open(read(text), { keep: true });
  follow = (text) => this.activities.open(read(text), { isLinked: true });
  leave = () => this.activities.leave() || this.activities.open(blank());
  resume = (index) => this.activities.resume(this.library.cards[index]);
  choosePiece = (piece) => this.bench.set({ piece });
  caption = (text) =>
    this.bench.edit((document) => www.withLine(document, "caption", text), "caption");
  duplicate = () => this.activities.duplicate();
  rename = (name) => this.activities.rename(name);
  delete = (index) => this.activities.move(this.library.cards[index], blank());
  restore = (index) => this.activities.move(this.library.deleted[index], blank());
  undo = () => this.figure.editor.undo();
}
