import { cellsOf, colours, floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, openTab } from "../support/playground.mjs";

const moves = async (figure) => (await figure.get("result")).moves;

test("a fast drag paints every cell, and the answer changes during it", async ({
  page,
  playground,
}) => {
  const figure = await playground(floor(20, 9, { S: [3, 0], F: [3, 8] }));
  await figure.hover([0, 4]);
  await page.mouse.down();
  await figure.hover([19, 4]);
  await expect(figure.part("answers")).toContainText("No route");
  await page.mouse.up();
  expect(cellsOf(await figure.rows(), "X")).toHaveLength(20);
  expect(await figure.colour([10, 4])).toBe(colours.wall);
});

for (const tool of ["Wall", "Line"]) {
  test(`no queen slips through a slanting ${tool}`, async ({ playground }) => {
    const figure = await playground(floor(9, 9, { S: [0, 0], F: [8, 8] }));
    await figure.button(tool).click();
    await figure.drag([8, 0], [0, 8]);
    expect(cellsOf(await figure.rows(), "X")).toHaveLength(17);
    expect(await moves(figure)).toBeNull();
  });
}

test("a line is previewed, and only its last position stays", async ({ page, playground }) => {
  const figure = await playground(floor(4, 4));
  await figure.button("Line").click();
  await figure.hover([0, 0]);
  await page.mouse.down();
  await figure.hover([3, 0]);
  expect(await figure.colour([2, 0])).toBe(colours.wall);
  await figure.hover([0, 3]);
  await page.mouse.up();
  expect(await figure.rows()).toEqual(["XXXX", "....", "....", "...."]);
});

test("neighbouring rooms share a wall, and a door joins them", async ({ playground }) => {
  const figure = await playground(floor(5, 10, { S: [2, 1], F: [2, 8] }));
  await figure.button("Room").click();
  await figure.drag([0, 0], [4, 4]);
  await figure.drag([0, 5], [4, 9]);
  expect(await moves(figure)).toBeNull();
  await figure.button("Door").click();
  await figure.drag([2, 4]);
  expect(await figure.rows()).toEqual([
    "XXXXXXXXXX",
    "X...X....X",
    "XS..+...FX",
    "X...X....X",
    "XXXXXXXXXX",
  ]);
  expect(await figure.get("result")).toMatchObject({ moves: 1, count: 3, bound: 3 });
});

test("the eraser and the right button clear cells", async ({ page, playground }) => {
  const figure = await playground("SX+GF\nXXXXX");
  await page.mouse.click(...(await figure.point([1, 2])), { button: "right" });
  await figure.button("Erase").click();
  await figure.drag([0, 0], [0, 3]);
  expect(await figure.rows()).toEqual(["....F", "XX.XX"]);
});

test("the start and finish are dragged with any tool, and stop short of walls", async ({
  page,
  playground,
}) => {
  const figure = await playground("S...F\n..X..\n.....");
  await figure.hover([0, 4]);
  await page.mouse.down();
  await figure.hover([2, 3]);
  expect(await moves(figure)).toBe(2);
  await page.mouse.up();
  await figure.drag([0, 0], [1, 1], [1, 2]);
  expect(await figure.rows()).toEqual([".....", ".SX..", "...F."]);
});

test("the start, finish and guard tools place their markers", async ({ playground }) => {
  const figure = await playground("...X");
  for (const [tool, col] of [
    ["Start", 0],
    ["Finish", 3],
    ["Guard", 1],
    ["Guard", 2],
    ["Guard", 1],
  ]) {
    await figure.button(tool).click();
    await figure.drag([0, col]);
  }
  expect(await figure.rows()).toEqual(["S.GF"]);
});

test("tools have tooltips and shortcuts", async ({ page, playground }) => {
  const figure = await playground("S.F");
  for (const name of ["Line", "Room", "Door", "Erase", "Start", "Finish", "Guard", "Wall"]) {
    await page.keyboard.press(name[0].toLowerCase());
    await expect(figure.button(name)).toHaveAttribute("aria-pressed", "true");
    await figure.button(name).hover();
    const tip = await figure
      .button(name)
      .evaluate((tool) => getComputedStyle(tool, "::after").content);
    expect(tip).toContain(`(${name[0]})`);
  }
});

test("releasing outside the window ends the stroke", async ({ page, playground }) => {
  const figure = await playground(floor(3, 3));
  await figure.hover([1, 1]);
  await page.mouse.down();
  await page.mouse.move(-50, (await figure.point([1, 1]))[1]);
  await page.mouse.up();
  await figure.hover([2, 2]);
  expect(await figure.rows()).toEqual(["...", "XX.", "..."]);
});

test("undo and redo go by stroke, resize and rule, on any keyboard", async ({
  page,
  playground,
}) => {
  const figure = await playground("S...\n...F");
  const states = [];
  const remember = async () => states.push([await figure.get("board"), await figure.get("piece")]);
  await remember();
  await figure.drag([0, 1], [0, 2], [0, 3]);
  await remember();
  await openTab(page, "Board");
  await page.getByLabel("Rows").fill("3");
  await page.getByLabel("Columns").fill("5");
  await button(page, "Resize").click();
  expect(await figure.rows()).toEqual(["SXXX.", "...F.", "....."]);
  await remember();
  await openTab(page, "Rules");
  await page.getByLabel("Piece").selectOption("rook");
  await page.getByLabel("Piece").focus();
  await remember();

  for (const [board, piece] of states.toReversed().slice(1)) {
    await page.keyboard.press("Control+z");
    expect([await figure.get("board"), await figure.get("piece")]).toEqual([board, piece]);
  }
  await expect(figure.button("Undo")).toBeDisabled();
  for (const [board, piece] of states.slice(1)) {
    await figure.button("Redo").click();
    expect([await figure.get("board"), await figure.get("piece")]).toEqual([board, piece]);
  }
  const russian = { key: "я", code: "KeyZ", ctrlKey: true, bubbles: true };
  await page.locator("body").dispatchEvent("keydown", russian);
  expect(await figure.get("piece")).toBe("queen");
  await page.getByLabel("Range").pressSequentially("12");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+z");
  expect([await figure.get("range"), await figure.rows()]).toEqual([
    null,
    ["SXXX.", "...F.", "....."],
  ]);
});

test("a stroke that changes nothing keeps the step", async ({ playground }) => {
  const figure = await playground("algorithm: flags\ngrain: cell\nstep: 9\nS.X\n..F");
  await figure.button("Wall").click();
  await figure.drag([0, 2]);
  expect(await figure.get("step")).toBe(9);
  await expect(figure.button("Undo")).toBeHidden();
});

test("a shape may begin on the start", async ({ playground }) => {
  const figure = await playground("S..\n...\n...");
  await figure.button("Room").click();
  await figure.drag([0, 0], [2, 2]);
  expect(await figure.rows()).toEqual(["XXX", "XSX", "XXX"]);
});
