import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, message, openTab } from "../support/playground.mjs";

const BOARD = "view: route\nS....\n.XXX.\n.X...\n.X.X.\n...XF";

const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const label = (page) => page.getByLabel("Label's text");

/** The lines of the figure's annotations and stops. */
const directions = (figure) =>
  figure.element.evaluate(async (element) => {
    const { annotations, stops } = (await element.workbench()).document;
    const line = ({ kind, blocks, colour, label }) =>
      [kind, ...blocks.map((block) => [...new Set(block.map(String))].join("-")), colour, label]
        .join(" ")
        .trim();
    return [
      ...annotations.map(line),
      ...stops.flatMap((stop) => [`${stop.moment} | ${stop.words}`, ...stop.annotations.map(line)]),
    ];
  });

async function annotate(page, playground, text = BOARD) {
  const figure = await playground(text);
  await expect(page.locator("#annotating")).toBeHidden();
  if (page.viewportSize().width < 760) await button(page, "More tools").click();
  await button(page, "Annotate").click();
  return figure;
}

async function addStop(page, figure, step, words) {
  await figure.set({ step });
  await button(page, "Add a stop here").click();
  await page.keyboard.insertText(words);
  await page.keyboard.press("Enter");
}

test("a mouse marks, points, labels and removes, and each is undone", async ({
  page,
  playground,
}) => {
  const figure = await annotate(page, playground);
  const rows = await figure.rows();
  await figure.set({ step: 1 });
  await figure.drag([2, 3], [0, 1]);
  await pick(page, "Arrow");
  await pick(page, "Red");
  await figure.drag([4, 0], [0, 0]);
  await pick(page, "Label");
  await figure.drag([2, 0]);
  await page.keyboard.insertText('say "up"');
  // The next gesture applies what is still in the field.
  await figure.drag([4, 4]);
  await page.keyboard.insertText("goal");
  await page.keyboard.press("Enter");
  const drawn = ["mark 0,1-2,3 blue", 'arrow 4,0 0,0 red say "up"', "mark 4,4 red goal"];
  expect(await directions(figure)).toEqual(drawn);
  expect([await figure.rows(), await figure.get("step")]).toEqual([rows, 1]);

  await pick(page, "Remove");
  await figure.drag([3, 0]);
  await pick(page, "Mark");
  await page.mouse.click(...(await figure.point([1, 2])), { button: "right" });
  expect([await directions(figure), await figure.rows()]).toEqual([[drawn[2]], rows]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await directions(figure)).toEqual(drawn);
  await button(page, "Undo").click();
  expect((await directions(figure))[2]).toBe("mark 4,4 red");
  await expect(label(page)).toHaveValue("");
});

test("the keyboard alone draws a block, cancels one, and labels a cell", async ({
  page,
  playground,
}) => {
  const figure = await playground(BOARD);
  await figure.canvas.focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("a Enter ArrowRight ArrowDown Enter ArrowDown Enter ArrowDown Escape");
  await expect(page.locator("#annotating [role=status]")).toContainText("[0, 0] to [1, 1]");
  await page.getByRole("radio", { name: "Mark" }).focus();
  await press("ArrowRight ArrowRight");
  await figure.canvas.focus();
  await press("Enter w a l l Enter");
  await expect(figure.canvas).toBeFocused();
  expect(await directions(figure)).toEqual(["mark 0,0-1,1 blue", "mark 3,1 blue wall"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a finger draws an arrow and labels a cell", async ({ page, context, playground }) => {
    const figure = await annotate(page, playground);
    await page.getByRole("radio", { name: "Label", exact: true }).tap();
    await page.touchscreen.tap(...(await figure.point([2, 2])));
    await expect(label(page)).toBeFocused();
    await page.keyboard.insertText("here");
    await page.getByRole("radio", { name: "Arrow" }).tap();
    const session = await context.newCDPSession(page);
    for (const [type, cell] of [["touchStart", [0, 0]], ["touchMove", [0, 4]], ["touchEnd"]]) {
      const [x, y] = cell ? await figure.point(cell) : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: cell ? [{ x, y }] : [] });
    }
    await expect
      .poll(() => directions(figure))
      .toEqual(["mark 2,2 blue here", "arrow 0,0 0,4 blue"]);
  });
});

test("stops keep timeline order, own their marks, and survive a reload, a link and a file", async ({
  page,
  browser,
  playground,
}) => {
  const figure = await annotate(page, playground);
  await addStop(page, figure, 2, "Second | `two`");
  await figure.drag([0, 4]);
  await addStop(page, figure, 0, "First");
  await addStop(page, figure, 1, "Between");
  await page.getByLabel("Only at stop 2").uncheck();
  await figure.drag([4, 4]);
  await page.getByLabel("Words of stop 1").fill("Reworded");
  await button(page, "Remove stop 2").click();
  const walk = ["mark 4,4 blue", "start | Reworded", "level 2 | Second | `two`", "mark 0,4 blue"];
  expect(await directions(figure)).toEqual(walk);
  await button(page, "Undo").click();
  await expect(page.getByLabel("Words of stop 2")).toHaveValue("Between");
  await button(page, "Redo").click();

  await openTab(page, "Link");
  const other = await browser.newPage();
  await other.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect(await directions(await FigureDriver.of(other))).toEqual(walk);
  await other.close();
  await openTab(page, "Files");
  expect(String(await downloaded(page, "Figure text"))).toContain(
    "stop: level 2 | Second | `two`\n  mark: 0,4\n",
  );
  await page.reload();
  expect(await directions(await FigureDriver.of(page))).toEqual(walk);
});

test("stops can be put in order, and one that never happens removed", async ({
  page,
  playground,
}) => {
  const stops = "stop: level 40 | lost\nstop: end | b\nstop: level 1 | a";
  const figure = await annotate(page, playground, `${stops}\n${BOARD}`);
  await button(page, "Put the stops in timeline order").click();
  await expect(page.locator(".lost")).toContainText("level 40, not reached");
  await button(page, "Remove stop 3").click();
  expect(await directions(figure)).toEqual(["level 1 | a", "end | b"]);
});

test("a stop past the limit is refused, so the drawing can still be opened", async ({
  page,
  playground,
}) => {
  const figure = await annotate(page, playground, `${"stop: end\n".repeat(200)}${BOARD}`);
  await button(page, "Add a stop here").click();
  await expect(message(page)).toContainText("too many stops: the limit is 200");
  expect(await directions(figure)).toHaveLength(200);
});

test("a piece's moves and a guard's sight are shown from a picked cell", async ({
  page,
  playground,
}) => {
  const figure = await annotate(page, playground);
  const pictures = [await figure.canvas.screenshot()];
  for (const [pen, cell] of [
    ["Moves", [2, 2]],
    ["Sight", [0, 4]],
  ]) {
    await pick(page, pen);
    await figure.drag(cell);
    // The pointer's own marks would make the pictures differ.
    await page.mouse.move(0, 0);
    pictures.push(await figure.canvas.screenshot());
  }
  expect(await directions(figure)).toEqual(["moves 2,2 blue", "sight 0,4 blue"]);
  expect(new Set(pictures.map((picture) => picture.toString("base64"))).size).toBe(3);
  await button(page, "Undo").click();
  expect(await directions(figure)).toEqual(["moves 2,2 blue"]);
});
