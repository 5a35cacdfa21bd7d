import { cellsOf, floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { drawers, openTab } from "../support/playground.mjs";

test.use({ viewport: { width: 280, height: 650 }, hasTouch: true, isMobile: true });

/** Each frame lists where the fingers are. */
async function touch(page, ...frames) {
  const session = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const frame of [...frames, []]) {
    const type = frame.length > fingers ? "touchStart" : frame.length ? "touchMove" : "touchEnd";
    const touchPoints = frame.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    fingers = frame.length;
  }
}

test("a finger draws, and drags the finish", async ({ page, playground }) => {
  const figure = await playground(floor(8, 8, { S: [0, 0], F: [0, 7] }));
  await touch(page, [await figure.point([0, 3])], [await figure.point([7, 3])]);
  await expect(figure.part("answers")).toContainText("No route");
  await touch(page, [await figure.point([0, 7])], [await figure.point([5, 0])]);
  await expect(figure.part("answers")).toContainText("1 move");
  expect(cellsOf(await figure.rows(), "X")).toHaveLength(8);
});

test("two fingers pinch and pan, and draw nothing", async ({ page, playground }) => {
  const figure = await playground(floor(30, 30));
  const [before, [x, y]] = [await figure.view(), await figure.point([15, 15])];
  await touch(
    page,
    [[x - 20, y]],
    [
      [x - 20, y],
      [x + 20, y],
    ],
    [
      [x - 60, y + 30],
      [x + 60, y + 30],
    ],
  );
  await expect.poll(async () => (await figure.view()).cell / before.cell).toBeCloseTo(3, 1);
  expect((await figure.point([15, 15]))[1] - y).toBeGreaterThan(10);
  expect(await figure.get("board")).toBe(floor(30, 30));
});

test("at 280 px nothing overflows, and targets fit a finger", async ({ page, playground }) => {
  await playground();
  for (const drawer of [null, ...Object.values(drawers).flat()]) {
    if (drawer) await openTab(page, drawer);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(280);
    for (const control of await page
      .locator("button:visible, select:visible, .segments input")
      .all()) {
      const { x, width, height } = await control.boundingBox();
      const name = await control.evaluate((element) => element.outerHTML.slice(0, 120));
      expect(Math.min(width, height), name).toBeGreaterThanOrEqual(43.5);
      expect(x + width, name).toBeLessThanOrEqual(280);
    }
  }
});

test("on its side a phone shows the board, the tools and the timeline", async ({
  page,
  playground,
}) => {
  await page.setViewportSize({ width: 740, height: 320 });
  const figure = await playground();
  for (const part of ["board", "tools", "timeline"])
    await expect(figure.part(part)).toBeInViewport({ ratio: 1 });
  expect((await figure.canvas.boundingBox()).height).toBeGreaterThan(180);
});
