import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.mjs";
import { button, drop, message, openTab, paste } from "../support/playground.mjs";

const sample = (name) => readFileSync(new URL(`../../import/grids/${name}`, import.meta.url));
const MAZE = "XSXXXXX\nX...X.X\nXXX.X.X\nX.....X\nXXXXXFX";

const previewed = (page) =>
  page.locator("dialog queens-palace").evaluate((element) => element.board);

const role = (page, symbol, name) =>
  page.getByRole("radiogroup", { name: `Role of ${symbol}` }).getByRole("radio", { name });

/** The maze as a screenshot has it: scaled by no whole number, on a page, in this file type. */
const screenshot = (page, type) =>
  page.evaluate(
    async ([rows, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 230, height: 170 });
      const context = canvas.getContext("2d");
      context.fillStyle = "#f4f2ee";
      context.fillRect(0, 0, 230, 170);
      context.fillStyle = "#223";
      for (const [row, cells] of rows.entries()) {
        for (const [col, cell] of [...cells].entries()) {
          if (cell === "X") context.rect(21.3 + col * 26.4, 17.6 + row * 26.4, 26.4, 26.4);
        }
      }
      context.fill();
      const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.5));
      return [...new Uint8Array(await blob.arrayBuffer())];
    },
    [MAZE.split("\n"), type],
  );

test("a sure reading opens at once, and our own G stays a pin", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(page, "A.#\n..B\n");
  await expect.poll(() => figure.get("board")).toBe("S.X\n..F");
  await expect(message(page)).toContainText('Read "A" as start');
  await paste(page, "S.X\n..G\n");
  await expect.poll(() => figure.get("board")).toBe("S.X\n..G");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a sure reading can be changed, as one edit of one drawing", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(page, "S.X\n..G\n");
  await button(page, "Change").click();
  await role(page, "G", "finish").check();
  await button(page, "Open").click();
  await expect.poll(() => figure.get("board")).toBe("S.X\n..F");
  expect(await figure.get("piece")).toBe("queen");
  await page.reload();
  await expect.poll(() => figure.get("board")).toBe("S.X\n..F");
  await openTab(page, "Drawings");
  await expect(page.getByRole("button", { name: /^2×3/ })).toHaveCount(1);
});

test("a contest's sample asks how its piece moves", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(page, "2 3\nA.#\n..B\n");
  await expect(page.getByRole("dialog", { name: "How does the piece move?" })).toBeVisible();
  expect(await figure.get("board")).toBe("S.F");
  await button(page, "Open").click();
  await expect.poll(() => figure.get("board")).toBe("S.X\n..F");
  expect([await figure.get("piece"), await figure.get("range")]).toEqual(["walker", null]);
});

test("the coordinates and the lines of a grid can be mended", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(page, "#..\n...\n...\n..#\n1 2 2 1\n");
  await page.getByLabel("First line").fill("9");
  await expect(page.getByRole("dialog")).toContainText("There is no board in lines 9 to 4.");
  await expect(button(page, "Open")).toBeDisabled();
  await page.getByLabel("First line").fill("2");
  await page.getByRole("radio", { name: "from 0" }).check();
  await expect.poll(() => previewed(page)).toBe("...\n..S\n.FX");
  await page.getByRole("radio", { name: "column first" }).check();
  await button(page, "Open").click();
  await expect.poll(() => figure.get("board")).toBe("...\n..F\n.SX");
});

const pasteCells = (page, text, markup) =>
  page.evaluate(
    ([text, markup]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      clipboardData.setData("text/html", markup);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    [text, markup],
  );

test("a spreadsheet's table gives the shape and the fills", async ({ page, playground }) => {
  const figure = await playground("S.F");
  const blank = "<tr><td></td><td colspan=2></td></tr>";
  await pasteCells(
    page,
    "x\nx",
    `<table>${blank}<tr><td><td rowspan=1>x<td></tr><tr><td><td>x<td></tr>${blank}</table>`,
  );
  await expect.poll(() => figure.get("board")).toBe("...\n.X.\n.X.\n...");
  const style = "<style><!-- td {color: black} .xl65 {background: black} --></style>";
  const rows = `<tr><td colspan=2 style="mso-ignore:colspan">Start<td class=xl65></tr>
    <tr><td class=xl65 rowspan=2><td><td></tr><tr><td style="background-color:#ffffff"><td>End</tr>`;
  await pasteCells(page, "Start\t\t\n\t\t\n\t\tEnd", `${style}<table>${rows}</table>`);
  await expect.poll(() => previewed(page)).toBe("S.X\nX..\nX.F");
  await button(page, "Cancel").click();
  // A page's table of samples is no sheet.
  await pasteCells(page, "Input\nS.\n.F", "<table><tr><td>Input<td><pre>S.\n.F</pre></table>");
  await expect.poll(() => figure.get("board")).toBe("S.\n.F");
});

test("a link is found in a sentence", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(
    page,
    "Here is mine: https://example.org/#v1.eJwryExNTrVSKMrPz-YK1tPjitBz4wIARa0FtQ. Thanks!",
  );
  await expect.poll(() => figure.get("board")).toBe("S..\nX.F");
});

test("a step past the end and an unknown language are named", async ({ page, playground }) => {
  const figure = await playground("S.F");
  const notes = page.locator("queens-palace .note");
  await paste(page, "step: 999\nlang: jp\nS..\nX.F");
  await expect(notes).toHaveText([/“lang: jp” is not one of/, /“step: 999” never happens/]);
  await paste(page, "step: 2\nlang: ja\nS..\nX.F");
  await expect.poll(() => figure.get("step")).toBe(2);
  await expect(notes).toHaveCount(0);
});

test("one click mends a guess, and the drawing waits meanwhile", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(page, "<b>my maze</b>\n0 0 1\n1 0 0\n");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Guessed 0 as floor and 1 as wall");
  await expect(dialog).toContainText('Left out the text "<b>my maze</b>"');
  await expect.poll(() => previewed(page)).toBe("..X\nX..");
  await role(page, "1", "floor").check();
  await expect(role(page, "0", "wall")).toBeChecked();
  await expect.poll(() => previewed(page)).toBe("XX.\n.XX");
  expect(await figure.get("board")).toBe("S.F");
  await button(page, "Open").click();
  await expect.poll(() => figure.get("board")).toBe("XX.\n.XX");
  expect([await figure.get("piece"), await figure.get("range")]).toEqual(["walker", null]);
  await openTab(page, "Drawings");
  await page.getByRole("button", { name: /^1×3/ }).click();
  expect(await figure.get("board")).toBe("S.F");
});

test("a declined reading changes nothing", async ({ page, playground }) => {
  const figure = await playground("S.F");
  for (const decline of [
    () => button(page, "Cancel").click(),
    () => page.keyboard.press("Escape"),
  ]) {
    await paste(page, "0 0 1\n1 0 0\n");
    await expect(page.getByRole("dialog")).toBeVisible();
    await decline();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect([await figure.get("board"), await figure.get("piece")]).toEqual(["S.F", "queen"]);
  }
});

test("a third number is offered as the range", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await drop(page, "sample.txt", sample("three-number-header.txt"));
  await page.getByRole("radio", { name: "up to 3 cells" }).check();
  await button(page, "Open").click();
  await expect.poll(() => figure.get("board")).toBe("S....\nXXXX.\nF....");
  expect(await figure.get("range")).toBe(3);
});

test("a confirmed text of several boards goes on to the picker", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await paste(page, "3 2\n@.#\n..$\n2 2\n@#\n.$\n0 0\n");
  await expect(page.getByRole("dialog")).toContainText("the first of 2 boards");
  await button(page, "Open").click();
  await page.getByRole("button", { name: "Board 2" }).click();
  await expect.poll(() => figure.get("board")).toBe("SX\n.F");
});

test("a PNG or a JPEG can be dropped or pasted", async ({ page, playground }) => {
  const figure = await playground("S.F");
  for (const bytes of [sample("png.png"), await screenshot(page, "image/jpeg")]) {
    await drop(page, "maze", bytes);
    await expect.poll(() => previewed(page)).toBe(MAZE);
    await button(page, "Cancel").click();
  }
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(
    (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    },
    await screenshot(page, "image/png"),
  );
  await page.keyboard.press("ControlOrMeta+v");
  await button(page, "Open").click();
  await expect.poll(() => figure.get("board")).toBe(MAZE);
});

test("what holds no grid is named", async ({ page, playground }) => {
  const figure = await playground("S.F");
  await drop(page, "hall.scen", sample("scen.txt"));
  await expect(message(page)).toContainText('open its map, "hall.map"');
  await drop(page, "cut.png", sample("png.png").subarray(0, 30));
  await expect(message(page)).toContainText("cut.png could not be opened: the picture is damaged");
  expect(await figure.get("board")).toBe("S.F");
});
