import { boardText } from "../../../benches/boards.mjs";
import { cellsOf, floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";

test("the wheel zooms to the pointer; pan and fit move the view", async ({ page, playground }) => {
  const figure = await playground(floor(60, 60));
  const [fitted, point] = [await figure.view(), await figure.point([10, 45])];
  await page.mouse.move(...point);
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => (await figure.view()).cell).toBeGreaterThan(2 * fitted.cell);
  const zoomed = await figure.point([10, 45]);
  expect(Math.hypot(zoomed[0] - point[0], zoomed[1] - point[1])).toBeLessThan(3);

  await figure.button("Pan").click();
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(520, 340);
  await page.mouse.up();
  const panned = await figure.point([10, 45]);
  expect([panned[0] - zoomed[0], panned[1] - zoomed[1]].map(Math.round)).toEqual([-80, 40]);

  await figure.button("Wall").click();
  await figure.drag([12, 44]);
  expect(cellsOf(await figure.rows(), "X")).toEqual([[12, 44]]);
  await figure.button("Fit").click();
  expect(await figure.view()).toEqual(fitted);
});

test("hovering over a cell shows its distance and the path to it", async ({ page, playground }) => {
  const figure = await playground("view: route\nS....\nXXXX.\n.....");
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      globalThis.lastText = text;
      fillText.call(this, text, ...place);
    };
  });
  const [x, y] = await figure.point([0, 1.5]);
  const onTheWay = () => page.screenshot({ clip: { x: x - 8, y: y - 8, width: 16, height: 16 } });
  const before = await onTheWay();
  await figure.hover([2, 0]);
  expect(await page.evaluate(() => globalThis.lastText)).toBe("3 moves");
  expect(await onTheWay()).not.toEqual(before);
});

test("the pointer stays right after the layout shifts", async ({ page, playground }) => {
  const figure = await playground(floor(12, 12));
  await figure.drag([1, 1]);
  await page.addStyleTag({ content: "body { padding: 90px 0 0 140px }" });
  await figure.drag([7, 9]);
  expect(cellsOf(await figure.rows(), "X")).toEqual([
    [1, 1],
    [7, 9],
  ]);
});

const canvasSize = (figure) =>
  figure.canvas.evaluate(({ width, height, clientWidth }) => ({ width, height, clientWidth }));

test.describe("at a pixel ratio of 2.5", () => {
  test.use({ deviceScaleFactor: 2.5 });

  test("the canvas has the viewport's pixels, however far the zoom", async ({
    page,
    playground,
  }) => {
    const figure = await playground(boardText("rooms", 1000));
    for (let zoom = 0; zoom < 10; zoom++) await page.keyboard.press("+");
    await figure.painted();
    const { width, clientWidth } = await canvasSize(figure);
    expect(clientWidth).toBeLessThanOrEqual(1280);
    expect(width).toBe(Math.round(2.5 * clientWidth));
  });
});

test.describe("on a huge screen", () => {
  test.use({ viewport: { width: 3000, height: 2000 }, deviceScaleFactor: 2 });

  test("the canvas stays under the size that iOS blanks", async ({ playground }) => {
    const { width, height } = await canvasSize(await playground("S.F"));
    expect(width * height).toBeLessThan(4096 * 4096);
    expect(width).toBeGreaterThan(4096);
  });
});
