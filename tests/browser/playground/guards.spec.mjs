import { readFileSync } from "node:fs";
import { floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { openTab } from "../support/playground.mjs";

const room = (name) => readFileSync(`benches/rooms/${name}.txt`, "utf8");

test("an irregular room is searched until it is proved", async ({ playground }) => {
  const figure = await playground(`view: guards\n${room("rubble10-16")}`);
  await expect(figure.part("answers")).toHaveText("28 guards, proved");
  await expect(figure.button("Keep searching")).toHaveCount(0);
});

test("a search shows progress, stops, and goes on", async ({ playground }) => {
  const figure = await playground(`view: guards\nwork: 100000000000\n${room("rubble10-32")}`);
  await expect(figure.element.getByRole("progressbar")).toBeVisible();
  await expect(figure.part("answers")).toHaveText(/^\d+ guards, at most \d+$/);
  await figure.button("Stop").click();
  const stopped = await figure.get("result");
  expect(stopped.done).toBe(true);
  await expect(figure.element.getByRole("progressbar")).toBeHidden();
  await figure.button("Keep searching").click();
  expect((await figure.get("result")).done).toBe(false);
});

test("searching on after the budget is spent narrows the gap", async ({ playground }) => {
  const figure = await playground(`view: guards\nwork: 0\n${room("doors-16")}`);
  await expect(figure.part("answers")).toContainText("at most");
  await figure.button("Keep searching").click();
  await expect(figure.part("answers")).toHaveText("30 guards, proved");
});

test("an edit leaves the guards of other rooms where they stand", async ({ page, playground }) => {
  const half = room("ell-12").trim().split("\n");
  const figure = await playground(`view: guards\n${half.map((row) => `${row}X${row}`).join("\n")}`);
  const leftRoom = async () => {
    await expect.poll(async () => (await figure.get("result")).done).toBe(true);
    await page.mouse.move(0, 0);
    const [[x, y], [right, bottom]] = [
      await figure.point([0, 0]),
      await figure.point([half.length - 1, half[0].length - 1]),
    ];
    return page.screenshot({ clip: { x, y, width: right - x, height: bottom - y } });
  };
  const before = await leftRoom();
  await figure.drag([half.length - 3, half[0].length + 4]);
  expect(await leftRoom()).toEqual(before);
});

test("pins count, and pins that see each other are reported", async ({ playground }) => {
  const figure = await playground(`view: guards\n${floor(10, 10)}`);
  await figure.button("Guard").click();
  await figure.drag([0, 0]);
  await expect(figure.part("answers")).toHaveText("9 guards with these pins, proved");
  await figure.drag([1, 2]);
  await expect(figure.part("note")).toContainText("see each other");
});

test("queens and rooks can guard too", async ({ page, playground }) => {
  const figure = await playground(floor(3, 3));
  await openTab(page, "Rules");
  for (const [guard, count] of Object.entries({ queen: 2, rook: 3, superqueen: 1 })) {
    await page.getByRole("combobox", { name: "A guard sees" }).selectOption(guard);
    expect(await figure.get("result")).toMatchObject({ count, bound: count });
  }
});

test("hovering over or focusing a guard shows its lines and its leaps", async ({
  page,
  playground,
}) => {
  const figure = await playground(`view: guards\nstep: 0\n${floor(5, 5, { G: [0, 0] })}`);
  const look = async (cell) => {
    const [[x, y], { cell: size }] = [await figure.point(cell), await figure.view()];
    return page.screenshot({
      clip: { x: x - 0.4 * size, y: y - 0.4 * size, width: 0.8 * size, height: 0.8 * size },
    });
  };
  const cells = { line: [3, 3], leap: [2, 1], unseen: [4, 2] };
  const changed = async (before) => {
    const names = [];
    for (const [name, cell] of Object.entries(cells))
      if (!(await look(cell)).equals(before[name])) names.push(name);
    return names;
  };
  const before = {};
  for (const [name, cell] of Object.entries(cells)) before[name] = await look(cell);
  await figure.hover([0, 0]);
  expect(await changed(before)).toEqual(["line", "leap"]);
  await page.mouse.move(0, 0);
  await figure.canvas.focus();
  await page.keyboard.press("Home");
  expect(await changed(before)).toEqual(["line", "leap"]);
  await expect(figure.element.getByRole("status")).toContainText(
    "sees 12 cells in line and 2 by leap",
  );
});
