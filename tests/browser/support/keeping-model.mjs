// A person's random day with the playground, held against a plain account of what they are owed.
//
// A `browser` has `openTab()` and `setFull(on)`. A tab has the actions used below, and `look()`, which
// gives { kind, state, cards: [{ name, state, isCurrent, isUnsaved }], deleted: [state], warns }.
// A state is `stateOf` what a card shows. A card may have its whole `text` too.

import assert from "node:assert/strict";
import { seeded } from "./random.mjs";

const MOST_TABS = 3;
const [ROWS, COLS] = [3, 5];
/** No drawing of the day is this large, so a state's board tells its puzzle. */
const PUZZLES = ["X.....\n......\n......\n......", ".....X\n......\n......\n......"];
const posed = (board) => `practice: guards\nanswers: hidden\n${board}`;

/** `guards` is the size of an attempt, or null outside a puzzle. */
export const stateOf = ({ board, piece, caption, guards, student }) =>
  [board.replace(/[SFG+]/g, "."), piece, caption, guards ?? "", student].join("|");

const boardIn = (state) => state.split("|")[0];
const isHandIn = (state) => !state.endsWith("|");

export async function liveADay(browser, seed, length) {
  const { below, pick } = seeded(seed);
  /** For each state, how many edits must give it up before it may be gone. */
  const owed = new Map();
  const owe = (state, more = 0) => owed.set(state, Math.max(1, (owed.get(state) ?? 0) + more));
  const forgive = (state) => owed.set(state, Math.max(0, (owed.get(state) ?? 0) - 1));
  /** The states that were deleted, and can be restored. */
  const trash = new Set();
  /** For each puzzle's board, the latest attempt, while nothing has put that in doubt. */
  const attempts = new Map();
  const [tabs, pasted, diary] = [[], [], []];
  let isFull = false;

  // `past` has the states that undo must lead through. Null at its bottom is "and then nothing".
  const openTab = async () => tabs.push({ page: await browser.openTab(), past: [null] });
  const shows = ({ seen }, state) =>
    seen.cards.some((card) => card.isCurrent && card.state === state);
  const isDrawable = ({ seen }) => seen.kind !== "puzzle";

  // An edit gives up the state before it, unless another tab is showing that when it is stored.
  async function edit(tab, action) {
    const before = tab.seen.state;
    await action();
    const { state, kind, warns } = await tab.page.look();
    if (state === before) return false;
    assert(!isHandIn(before), "a hand-in was changed");
    if (shows(tab, before)) forgive(before);
    if (!warns && tabs.some((other) => other !== tab && shows(other, before))) owe(before);
    owe(state);
    const isInDoubt = isFull || state.endsWith("|0|");
    if (kind === "puzzle") attempts.set(boardIn(state), isInDoubt ? undefined : state);
    return true;
  }

  const editing = (action) => async (tab) => {
    if (await edit(tab, () => action(tab))) tab.past.push(tab.seen.state);
  };

  const listed = ({ cards }) => cards.map(({ name, state, text }) => [name, state, text].join());

  const opening = (action) => async (tab) => {
    const isNew = await action(tab);
    if (isNew === false) return;
    tab.past = isNew === "new" ? [null] : [];
    // A change that another tab has held back may come to storage at any time.
    if (tabs.some((other) => other !== tab && other.seen.warns)) return;
    const after = listed(await tab.page.look());
    for (const card of listed(tab.seen)) assert(after.includes(card), `opening changed ${card}`);
  };

  const press = editing(({ page, seen }) => {
    const rows = boardIn(seen.state).split("\n");
    return page.press([below(rows.length), below(rows[0].length)]);
  });

  const actions = {
    press,
    pressAgain: press,
    pressOnceMore: press,
    pressAtLast: press,
    rule: editing(({ page, seen }) => {
      if (!isHandIn(seen.state))
        return page.choosePiece(seen.state.includes("rook") ? "king" : "rook");
    }),
    async caption(tab) {
      if (tab.seen.kind !== "drawing") return;
      await edit(tab, () => tab.page.caption(`Words ${diary.length}`));
      tab.past = [];
    },
    async shrink(tab) {
      const { seen, page } = tab;
      const rows = boardIn(seen.state).split("\n");
      if (!isDrawable(tab) || rows.length < 2) return;
      await editing(() => page.resize(rows.length - 1))(tab);
      if (shows(tab, seen.state) && rows.at(-1).includes("X")) owe(seen.state);
    },
    start: opening(({ page }) => page.start().then(() => "new")),
    gallery: opening(({ page }) => page.gallery().then(() => "new")),
    lesson: opening(({ page }) => page.lesson(below(2))),
    leave: opening(async ({ page, seen }) => {
      if (seen.kind === "drawing") return false;
      await page.leave();
      assert.notEqual((await page.look()).kind, seen.kind);
    }),
    import: opening(async ({ page }) => {
      const row = () => Array.from({ length: COLS }, () => pick("..X")).join("");
      const board = (below(2) && pick(pasted)) || Array.from({ length: ROWS }, row).join("\n");
      pasted.push(board);
      await page.import(board, board);
      owe((await page.look()).state);
    }),
    followLink: opening(({ page }) => page.follow(pick(pasted) ?? "X.X/...")),
    followPuzzle: opening(async ({ page }) => {
      const board = pick(PUZZLES);
      await page.follow(posed(board));
      const { state } = await page.look();
      assert(!isHandIn(state), "a puzzle opened as someone's hand-in");
      assert.equal(state, attempts.get(board) ?? state, "the attempt was not resumed");
    }),
    pasteHandIn: opening(async ({ page }) => {
      const board = pick(PUZZLES);
      await page.import(`student: Student ${diary.length}\nattempt: 1,1\n${posed(board)}`, board);
      owe((await page.look()).state);
    }),
    resume: opening(async ({ page, seen }) => {
      const card = pick(seen.cards.filter(({ isCurrent }) => !isCurrent));
      if (!card) return false;
      await page.resume(seen.cards.indexOf(card));
      assert.equal((await page.look()).state, card.state);
    }),
    duplicate: opening(async (tab) => {
      if (!isDrawable(tab)) return false;
      await tab.page.duplicate();
      owe(tab.seen.state, shows(tab, tab.seen.state) ? 1 : 0);
      return "new";
    }),
    async rename(tab) {
      if (!isDrawable(tab)) return;
      await tab.page.rename(`Name ${diary.length}`);
      owe(tab.seen.state);
      tab.past = [];
    },
    async delete(tab) {
      const { page, seen } = tab;
      const card = pick(seen.cards);
      if (!card) return;
      await page.delete(seen.cards.indexOf(card));
      assert((await page.look()).deleted.includes(card.state), "it is not among the deleted");
      owed.delete(card.state);
      attempts.delete(boardIn(card.state));
      tab.past = [];
      if (below(2)) {
        await page.undo();
        assert.equal((await page.look()).state, seen.state);
        owe(card.state);
      } else if (!tabs.some(({ seen }) => seen.warns)) {
        // Otherwise its room may have gone to a card that storage had refused.
        trash.add(card.state);
      }
    },
    async restore(tab) {
      const state = pick(tab.seen.deleted);
      if (!state) return;
      await tab.page.restore(tab.seen.deleted.indexOf(state));
      trash.delete(state);
      attempts.delete(boardIn(state));
      owe(state);
      tab.past = [];
    },
    async undo(tab) {
      const last = tab.past.at(-1);
      if (last === undefined) return;
      if (last) tab.past.pop();
      await edit(tab, () => tab.page.undo());
      assert.equal((await tab.page.look()).state, last ?? tab.seen.state, "undo went astray");
    },
    async reload(tab) {
      await tab.page.reload();
      tab.past = [null];
      const { state, kind } = await tab.page.look();
      assert.deepEqual([state, kind], [tab.seen.state, tab.seen.kind], "a reload changed it");
    },
    async openOrCloseTab(tab) {
      if (tabs.length === 1 || (tabs.length < MOST_TABS && below(2))) await openTab();
      else if (!tab.seen.warns) await tabs.splice(tabs.indexOf(tab), 1)[0].page.close();
    },
    async fillOrFree() {
      isFull = !isFull;
      attempts.clear();
      await browser.setFull(isFull);
    },
  };

  async function audit(among) {
    for (const tab of among) tab.seen = await tab.page.look();
    const found = new Set(among.flatMap(({ seen }) => seen.cards.map(({ state }) => state)));
    for (const [state, count] of owed) assert(!count || found.has(state), `lost:\n${state}`);
    const deleted = among.flatMap(({ seen }) => seen.deleted);
    for (const state of trash) assert(deleted.includes(state), `cannot be restored:\n${state}`);
    for (const { cards, warns } of among.map(({ seen }) => seen)) {
      const isAnyUnsaved = cards.some(({ isUnsaved }) => isUnsaved);
      assert.equal(warns, isAnyUnsaved, "the warning is untrue");
    }
    // What one tab holds back may come to storage later, as the newest attempt.
    if (among.some(({ seen }) => seen.warns)) attempts.clear();
  }

  try {
    await openTab();
    await audit(tabs);
    while (diary.length < length) {
      const [name, tab] = [pick(Object.keys(actions)), pick(tabs)];
      diary.push(`${name} in tab ${tabs.indexOf(tab)}`);
      await actions[name](tab);
      await audit(tabs);
    }
    // Once there is room, nothing depends on its tab.
    diary.push("the next day");
    await browser.setFull(false);
    for (const { page } of tabs) await page.reload();
    await audit(tabs);
    for (const { page } of tabs.splice(0)) await page.close();
    await openTab();
    await audit(tabs);
  } catch (error) {
    throw new Error(`${error.message}\nSeed ${seed}, after: ${diary.join(", ")}`, { cause: error });
  }
}
