// The board is the page, and nothing covers or moves what a newcomer needs.

import { floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, message, openTab } from "../support/playground.mjs";

const CONTROLS = ["button", "a", "input", "select", "textarea", "canvas"]
  .map((name) => `${name}:visible`)
  .join();

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

for (const [options, share, most] of [
  [{ viewport: { width: 1366, height: 768 } }, 0.5, 24],
  [phone, 0.45, 18],
]) {
  const { width, height } = options.viewport;
  test.describe(`at ${width}×${height}`, () => {
    test.use(options);

    test(`the board has ${share} of the first screen, among ${most} controls at most`, async ({
      page,
      playground,
    }) => {
      const figure = await playground();
      await figure.painted();
      const [rows, { cell }] = [await figure.rows(), await figure.view()];
      expect((rows.length * rows[0].length * cell ** 2) / (width * height)).toBeGreaterThan(share);
      expect(await page.locator(CONTROLS).count()).toBeLessThanOrEqual(most);
      for (const name of ["New", "Draw", "Learn", "Check my program", "Share"])
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("#activity")).toContainText("The palace");
    });

    test("neither a message nor a drawer covers the question or the board", async ({
      page,
      playground,
    }) => {
      const figure = await playground("S..\n..F");
      await button(page, "New").click();
      await expect(message(page)).toContainText("new drawing");
      const expectClearOf = async (cover) => {
        const box = await page.locator(cover).boundingBox();
        for (const part of [page.locator("#lead"), figure.canvas, page.locator("nav")])
          expect(overlap(box, await part.boundingBox()), cover).toBe(false);
      };
      await expectClearOf(".toast");
      await openTab(page, "Puzzles");
      await button(page, "Find a route").click();
      await button(page, "Hand in").click();
      await expectClearOf("#drawer");
    });
  });
}

test.describe("on a touch screen", () => {
  test.use(phone);

  for (const size of ["390×664", "360×640", "360×560", "320×568", "667×375", "768×1024"]) {
    test(`at ${size} the palace and a new board have cells of 20 px`, async ({
      page,
      playground,
    }) => {
      const [width, height] = size.split("×").map(Number);
      await page.setViewportSize({ width, height });
      const figure = await playground();
      for (const step of ["Route", "Guards", "New", "Route"]) {
        await page.locator("header").getByText(step, { exact: true }).dispatchEvent("click");
        await figure.painted();
        expect((await figure.view()).cell, step).toBeGreaterThanOrEqual(20);
      }
    });
  }

  test("the other tools, and zoom, are behind More", async ({ page, playground }) => {
    const figure = await playground(floor(6, 6));
    await figure.painted();
    const box = await figure.canvas.boundingBox();
    await button(page, "More tools").tap();
    for (const name of ["Line", "Start", "Finish", "Guard", "Pan", "Annotate", "Zoom in"])
      await expect(figure.button(name)).toBeInViewport({ ratio: 1 });
    expect(await figure.canvas.boundingBox()).toEqual(box);
    await figure.button("Finish").tap();
    await page.touchscreen.tap(...(await figure.point([0, 2])));
    expect((await figure.rows())[0]).toBe("..F...");
  });
});

test("a click in the opening animation only pauses it, but a drag draws", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  const board = await figure.get("board");
  await page.mouse.dblclick(...(await figure.point([3, 10])));
  expect([await figure.get("playing"), await figure.get("board")]).toEqual([false, board]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await figure.button("Play").click();
  await openTab(page, "Help");
  await figure.drag([3, 10], [3, 12]);
  expect((await figure.rows())[3].slice(9, 14)).toBe(".XXX.");
});

test("an answer comes only once its search has found it", async ({ page, playground }) => {
  const figure = await playground("view: route\nS..\nXX.\nF..");
  for (const [step, answer] of ["?", "?", "?", "3 moves"].entries()) {
    await figure.set({ step });
    await expect(figure.part("answers")).toHaveText(answer);
  }
  await page.getByRole("radio", { name: "Guards" }).check();
  await expect(figure.part("answers")).toContainText("guards, proved");
  await expect(figure.part("narration")).toContainText("It is proved that no more can fit.");
  await expect(figure.element.getByRole("slider")).toHaveCount(0);
  await figure.set({ step: 0 });
  await expect(figure.part("answers")).toHaveText("?");
});

test("rooms on a new board are whole, and each is told of as it is drawn", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await button(page, "New").click();
  await page.getByRole("radio", { name: "Guards" }).check();
  await figure.button("Room").click();
  for (const [from, to, told] of [
    ["6,12", "11,19", "of 2 is 4×6"],
    ["0,0", "4,4", "of 3 is 3×3"],
    ["0,7", "3,14", "of 4 is 2×6"],
  ]) {
    await figure.drag(...[from, to].map((cell) => cell.split(",").map(Number)));
    await expect(figure.part("narration")).toContainText(told);
  }
});

test("cards and controls stay where they are when they are used", async ({ page, playground }) => {
  const figure = await playground("S.F");
  for (const row of [2, 3]) {
    await button(page, "New").click();
    await figure.drag([row, 4]);
  }
  const places = async (selector) =>
    Promise.all((await page.locator(selector).all()).map((each) => each.boundingBox()));
  await openTab(page, "Drawings");
  const [cards, before] = [page.locator(".card"), await places(".card")];
  await cards.last().click();
  await figure.drag([0, 1]);
  await page.locator(".quiet").first().click();
  await expect(cards.last()).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".quiet").first()).toHaveText("Restore");
  expect(await places(".card")).toEqual(before);

  await openTab(page, "Algorithms");
  const controls = await places(".tab :is(button, select, input)");
  for (const algorithm of ["states", "stop-at-visited", "fast"]) {
    await page.getByLabel("Algorithm", { exact: true }).selectOption(algorithm);
    expect(await places(".tab :is(button, select, input)")).toEqual(controls);
  }
});
