// A person's random day with the playground, held against a plain account of what they are owed.
//
// A `browser` has `openTab()` and `setFull(on)`. A tab has the actions used below, and `look()`, which
// gives { board, cards: [{ name, board, isCurrent, isUnsaved }], warns }.

import assert from "node:assert/strict";

const MOST_TABS = 3;
export const [ROWS, COLS] = [3, 5];

function generator(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export async function liveADay(browser, seed, length) {
  const random = generator(Math.imul(seed, 2654435761));
  const pick = (list) => list[random(list.length)];
  /** For each board, how many drawings of it there are at least. */
  const owed = new Map();
  const owe = (board, more = 0) => owed.set(board, Math.max(1, (owed.get(board) ?? 0) + more));
  const tabs = [];
  const pasted = [];
  const diary = [];
  let isFull = false;

  const openTab = async () => tabs.push({ page: await browser.openTab(), past: [] });
  const shows = ({ seen }, board) =>
    seen.cards.some((card) => card.isCurrent && card.board === board);

  // An edit gives up the state before it, unless another tab is showing that.
  async function edit(tab, action) {
    const before = tab.seen.board;
    await action();
    const { board } = await tab.page.look();
    if (board === before) return false;
    if (shows(tab, before)) owed.set(before, Math.max(0, (owed.get(before) ?? 0) - 1));
    if (tabs.some((other) => other !== tab && shows(other, before))) owe(before);
    owe(board);
    return true;
  }

  const opening = (action) => async (tab) => {
    if ((await action(tab)) !== false) tab.past.push("open");
  };

  async function stroke(tab) {
    const cell = [random(ROWS), random(COLS)];
    if (await edit(tab, () => tab.page.stroke(cell))) tab.past.push("edit");
  }

  const actions = {
    stroke,
    strokeAgain: stroke,
    strokeOnceMore: stroke,
    clear: opening(({ page }) => page.clear()),
    gallery: opening(({ page }) => page.gallery()),
    import: opening(async ({ page }) => {
      const row = () => Array.from({ length: COLS }, () => pick("..X")).join("");
      const board = (random(2) && pick(pasted)) || Array.from({ length: ROWS }, row).join("\n");
      pasted.push(board);
      await page.import(board);
      owe(board);
    }),
    resume: opening(async ({ page, seen }) => {
      const card = pick(seen.cards.filter(({ isCurrent }) => !isCurrent));
      if (!card) return false;
      await page.resume(seen.cards.indexOf(card));
      assert.equal((await page.look()).board, card.board);
    }),
    duplicate: opening(async (tab) => {
      await tab.page.duplicate();
      owe(tab.seen.board, shows(tab, tab.seen.board) ? 1 : 0);
    }),
    async rename({ page, seen }) {
      await page.rename(`Name ${diary.length}`);
      owe(seen.board);
    },
    async delete({ page, seen, past }) {
      const card = pick(seen.cards);
      if (!card) return;
      await page.delete(seen.cards.indexOf(card));
      if (card.isCurrent) past.push("open");
      owed.delete(card.board);
      const same = ({ name, board }) => name === card.name && board === card.board;
      assert(!(await page.look()).cards.some(same), "a deleted drawing is still there");
      if (random(2)) return;
      await page.undelete();
      owe(card.board);
    },
    async undo(tab) {
      const last = tab.past.pop();
      if (last === "edit") await edit(tab, () => tab.page.undo());
      else if (last) await tab.page.undo();
    },
    async reload(tab) {
      await tab.page.reload();
      tab.past = [];
      assert.equal((await tab.page.look()).board, tab.seen.board, "a reload changed the board");
    },
    async openOrCloseTab(tab) {
      if (tabs.length === 1 || (tabs.length < MOST_TABS && random(2))) await openTab();
      else if (!tab.seen.warns) await tabs.splice(tabs.indexOf(tab), 1)[0].page.close();
    },
    async fillOrFree() {
      isFull = !isFull;
      await browser.setFull(isFull);
    },
  };

  async function audit(among) {
    for (const tab of among) tab.seen = await tab.page.look();
    const found = new Set(among.flatMap(({ seen }) => seen.cards.map(({ board }) => board)));
    for (const [board, count] of owed) assert(!count || found.has(board), `lost:\n${board}`);
    for (const { cards, warns } of among.map(({ seen }) => seen)) {
      assert.equal(
        warns,
        cards.some(({ isUnsaved }) => isUnsaved),
        "the warning is untrue",
      );
      const repeats = (card) => (other) =>
        other !== card && other.board === card.board && (!card.name || card.name === other.name);
      assert(!cards.some((card) => cards.some(repeats(card))), "a card repeats another");
    }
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
    // Once there is room, no drawing depends on its tab.
    diary.push("the next day");
    await browser.setFull(false);
    for (const { page } of tabs) await page.reload();
    for (const { page } of tabs.splice(0)) await page.close();
    await openTab();
    await audit(tabs);
  } catch (error) {
    throw new Error(`${error.message}\nSeed ${seed}, after: ${diary.join(", ")}`, { cause: error });
  }
}
