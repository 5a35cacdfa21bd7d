// A short run of the model in real tabs. tests/node/keeping.test.mjs has the long ones.

import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { linkTo } from "../support/hosts.mjs";
import { liveADay, stateOf } from "../support/keeping-model.mjs";
import { button, openTab, paste } from "../support/playground.mjs";
import { fillStorage, freeStorage } from "../support/storage.mjs";

/** Runs in the page. A card is known by its thumbnail and its words, which come from what is kept. */
function look() {
  const factsOf = (card) => {
    const { width, height } = card.querySelector("svg").viewBox.baseVal;
    const grid = Array.from({ length: height }, () => Array(width).fill("."));
    const walls = card.querySelector(".walls").getAttribute("d");
    for (const [, col, row] of walls.matchAll(/M(\d+) (\d+)/g)) grid[row][col] = "X";
    const facts = card.querySelector(".facts")?.textContent ?? "";
    const title = card.querySelector("b").textContent;
    return {
      board: grid.map((row) => row.join("")).join("\n"),
      piece: facts.match(/\b(rook|king)\b/)?.[0] ?? "queen",
      caption: facts.match(/Words \d+/)?.[0],
      guards: facts.match(/(\d+) guard/)?.[1],
      student: facts.includes("handed in") ? title : "",
      name: title,
      isCurrent: card.ariaCurrent === "true",
      isUnsaved: !!card.querySelector(".bad"),
    };
  };
  for (const button of document.querySelectorAll("button"))
    if (/^Show all/.test(button.textContent)) button.click();
  const { board, piece, caption, practice, attempt, student } =
    document.querySelector("queens-palace");
  return {
    kind: document.querySelector(".activity-controls button")?.textContent.slice(10) ?? "drawing",
    shown: {
      board,
      piece,
      caption: caption.match(/Words \d+/)?.[0],
      guards: practice === "off" ? null : attempt.length,
      student,
    },
    warns: !!document.querySelector(".unsaved"),
    cards: [...document.querySelectorAll(".drawing .card")].map(factsOf),
    deleted: [...document.querySelectorAll(".deleted .card")].map(factsOf),
  };
}

async function tabOf(page, site) {
  let figure;
  const arrive = async (going) => {
    await going;
    figure = await FigureDriver.of(page);
  };
  const inDrawer = (name, task) => async (value) => {
    await openTab(page, name);
    await task(value);
  };
  page.on("dialog", (dialog) => dialog.accept());
  await arrive(page.goto(site));
  return {
    async look() {
      // Cards keep their places while they are in sight.
      await openTab(page, "Board");
      await openTab(page, "Drawings");
      // Storage events come in their own time, and have long come two frames later.
      await figure.painted();
      const { shown, cards, deleted, ...rest } = await page.evaluate(look);
      const withState = (card) => ({ ...card, state: stateOf(card) });
      return {
        ...rest,
        state: stateOf(shown),
        cards: cards.map(withState),
        deleted: deleted.map(stateOf),
      };
    },
    press: (cell) => figure.drag(cell),
    choosePiece: inDrawer("Rules", (piece) => page.getByLabel("Piece").selectOption(piece)),
    async resize(rows) {
      await openTab(page, "Board");
      await page.getByLabel("Rows").fill(String(rows));
      await button(page, "Resize").click();
    },
    start: () => button(page, "New").click(),
    gallery: inDrawer("Examples", () => page.getByRole("button", { name: /^Pillars/ }).click()),
    lesson: inDrawer("Lessons", (index) => page.locator(".questions button").nth(index).click()),
    leave: () => page.getByRole("button", { name: /^Leave the/ }).click(),
    async import(text, board) {
      await page.bringToFront();
      await figure.canvas.focus();
      await paste(page, text);
      await expect.poll(() => figure.get("board")).toBe(board);
      await expect.poll(() => figure.get("student")).toBe(text.match(/student: (.*)/)?.[1] ?? "");
    },
    follow: (text) => arrive(page.goto(site + linkTo(text))),
    resume: (index) => page.locator(".drawing .card").nth(index).click(),
    duplicate: inDrawer("Board", () => button(page, "Duplicate").click()),
    rename: inDrawer("Board", (text) => page.getByLabel("Name", { exact: true }).fill(text)),
    caption: inDrawer("Board", (text) => page.getByLabel("Caption", { exact: true }).fill(text)),
    delete: (index) => page.locator(".drawing .quiet").nth(index).click(),
    restore: (index) => page.locator(".deleted .quiet").nth(index).click(),
    undo: () => figure.canvas.press("ControlOrMeta+z"),
    reload: () => arrive(page.reload()),
    close: () => page.close(),
  };
}

test("a random day in real tabs loses nothing", async ({ page, context, site }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Another page of the same origin, which takes all the room or gives it back.
  await page.goto(`${site}icon.svg`);
  const browser = {
    openTab: async () => tabOf(await context.newPage(), site),
    setFull: (on) => page.evaluate(on ? fillStorage : freeStorage),
  };
  await liveADay(browser, 1, 24);
});
