import { boardText } from "../../../benches/boards.mjs";
import { colours, floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { openTab, paste } from "../support/playground.mjs";

test("it opens on a palace, already playing, and plays to the end", async ({ playground }) => {
  const figure = await playground();
  expect(await figure.get("playing")).toBe(true);
  expect(await figure.get("board")).toContain("+");
  await figure.element.getByLabel("Speed").selectOption("4");
  await expect(figure.button("Play")).toBeVisible();
  expect(await figure.get("step")).toBe((await figure.get("stepCount")) - 1);
  await expect(figure.part("answers")).toHaveText("8 moves");
});

test("the frontier spreads, the queen walks, then the guards come", async ({ playground }) => {
  const figure = await playground("S..X..\nXX.+..\nF..X..");
  const narration = figure.part("narration");
  await figure.set({ step: 0 });
  expect(await figure.colour([0, 2])).toBe(colours.firstRoom);
  await figure.button("Step forward").click();
  await expect(narration).toHaveText("Move 1 reaches 2 new cells, shown in orange.");
  await expect.poll(() => figure.colour([0, 2])).toBe(colours.frontier);
  await figure.button("Step forward").click();
  await expect.poll(() => figure.colour([1, 2])).toBe(colours.frontier);
  expect([colours.frontier, colours.firstRoom]).not.toContain(await figure.colour([0, 2]));
  await figure.button("Step back").click();
  await expect.poll(() => figure.colour([1, 2])).toBe(colours.firstRoom);

  const slider = figure.element.getByRole("slider");
  const last = (await figure.get("stepCount")) - 1;
  await slider.fill(String(last - 2));
  await expect(narration).toHaveText("Move 3 of 3: the queen goes to the finish.");
  await slider.fill(String(last));
  await expect(narration).toHaveText(
    /^Room 2 of 2 is 3×2 and holds 1 guard\..*do not block the route/,
  );
});

test("pause holds the step, and play goes on from it", async ({ page, playground }) => {
  const figure = await playground();
  await expect.poll(() => figure.get("step")).toBeGreaterThan(0);
  await figure.button("Pause").click();
  const step = await figure.get("step");
  await page.waitForTimeout(700);
  expect(await figure.get("step")).toBe(step);
  await figure.button("Play").click();
  await expect.poll(() => figure.get("step")).toBeGreaterThan(step);
});

for (const [board, words] of [
  ["S.X.F", /No route/],
  ["..X.F", /No start/],
  ["S.X..", /No finish/],
  ["XX/XX", /No start\s*No floor/],
]) {
  test(`${board} is a plain state, not an error`, async ({ playground }) => {
    const figure = await playground(board);
    await expect(figure.part("answers")).toHaveText(words);
    await expect(figure.part("problem")).toHaveCount(0);
  });
}

test("a pasted 1000×1000 board is solved and animated", async ({ page, playground }) => {
  const figure = await playground();
  await paste(page, boardText("open", 1000));
  await expect(figure.part("answers")).toHaveText("2 moves");
  const pictures = new Set();
  await expect.poll(async () => pictures.add(await figure.pixels()).size).toBeGreaterThan(2);
});

test("each piece and range has its own answer", async ({ page, playground }) => {
  const figure = await playground(floor(7, 7, { S: [0, 0], F: [6, 6] }));
  await openTab(page, "Rules");
  const moves = { rook: 2, bishop: 1, knight: 4, king: 6, superqueen: 1, queen: 1 };
  for (const [piece, fewest] of Object.entries(moves)) {
    await page.getByLabel("Piece").selectOption(piece);
    expect((await figure.get("result")).moves).toBe(fewest);
  }
  for (const [range, fewest] of [
    ["2", 3],
    ["", 1],
  ]) {
    await page.getByLabel("Range").fill(range);
    await page.keyboard.press("Enter");
    expect((await figure.get("result")).moves).toBe(fewest);
  }
});

test("a timeline that ends before it begins is a mistake", async ({ playground }) => {
  const figure = await playground("from: 3\nto: 1\nS.F");
  await expect(figure.part("problem")).toHaveText("from must not be after to");
});
