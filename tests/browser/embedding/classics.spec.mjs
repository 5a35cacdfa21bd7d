// A maze and eight queens, as a first-year post has them.

import { expect, test } from "../support/fixtures.mjs";
import { fence, figuresOf } from "../support/hosts.mjs";

const MAZE = "view: route\npiece: walker\nS..X...\n...X.X.\n.X...X.\n...X..F";
const QUEENS = "view: guards\nguard: queen\nsize: 8x8\nlayers: chessboard";
const FRONTIER = "#ffbb70";

test("an edit keeps the moment, even one that it takes away for a while", async ({ post }) => {
  const figure = await post(
    fence(`algorithm: bfs\ngrain: cell\neditable: true\nstep: level 3\n${MAZE}`),
  );
  const atLevel3 = async () => {
    const step = await figure.get("step");
    return (
      step === (await figure.element.evaluate(({ figure }) => figure.solver.locate("level 3").step))
    );
  };
  const opening = await figure.get("step");
  await figure.drag([1, 1], [1, 2]);
  expect([await atLevel3(), (await figure.get("step")) < opening]).toEqual([true, true]);
  await figure.drag([1, 0]);
  await figure.drag([0, 1]);
  await expect(figure.part("narration")).toContainText("No route leads");
  await figure.button("Erase").click();
  await figure.drag([0, 1], [1, 1], [1, 0]);
  expect(await atLevel3()).toBe(true);
  for (let edit = 0; edit < 4; edit++) await figure.button("Undo").click();
  expect(await figure.get("step")).toBe(opening);
});

test("a wall bends the frontier under the brush, and the end stays the end", async ({
  page,
  post,
}) => {
  const figure = await post(fence(`editable: true\nstep: level 3\n${MAZE}`));
  expect(await figure.colour([1, 2])).toBe(FRONTIER);
  await figure.hover([1, 1]);
  await page.mouse.down();
  await figure.hover([0, 2]);
  expect([await figure.get("step"), await figure.colour([3, 0])]).toEqual([3, FRONTIER]);
  expect(await figure.colour([1, 2])).not.toBe(FRONTIER);
  await page.mouse.up();
  await figure.button("Step forward").click();
  await figure.drag([0, 6]);
  expect(await figure.get("step")).toBe(4);
  await figure.set({ step: "end" });
  await figure.button("Erase").click();
  await figure.drag([1, 1], [0, 2]);
  expect(await figure.get("step")).toBe((await figure.get("stepCount")) - 1);
});

test("a figure offers only its tools, to the pointer and the keys alike", async ({
  page,
  post,
}) => {
  const figure = await post(fence(`editable: true\ntools: erase wall\n${MAZE}`));
  await expect(figure.part("tools").getByRole("button")).toHaveText([
    "Edit",
    "Wall",
    "Erase",
    "Undo",
    "Redo",
  ]);
  await figure.canvas.focus();
  await page.keyboard.press("d");
  await figure.drag([0, 1]);
  expect((await figure.rows())[0]).toBe("SX.X...");
  await figure.drag([3, 6], [0, 6]);
  expect((await figure.rows())[0]).not.toContain("F");
  await figure.set({ tools: ["start"] });
  await expect(figure.button("Start")).toHaveAttribute("aria-pressed", "true");
});

test("the queue shows its ends, and it and the board light each other", async ({ post }) => {
  const open = "view: route\npiece: walker\nsize: 11x11\nstart: 5,5\nalgorithm: bfs\npanels: queue";
  const figure = await post(fence(`${open}\nstep: level 3`));
  const entries = figure.part("queue").locator("li");
  await expect(entries).toHaveText(["front", /5, 8/, /./, /./, "… 7 more", /./, /2, 5/, "back"]);
  const [list, back] = [
    await entries.first().locator("..").boundingBox(),
    await entries.last().boundingBox(),
  ];
  expect(back.y + back.height).toBeLessThanOrEqual(list.y + list.height);
  const lit = figure.part("queue").locator(".lit");
  for (const [cell, entry] of [
    [[5, 8], [/5, 8/]],
    [[5, 2], [/more/]],
    [[5, 6], []],
  ]) {
    await figure.hover(cell);
    await expect(lit).toHaveText(entry);
  }
  await figure.page.mouse.move(0, 0);
  const plain = await figure.pixels();
  await entries.nth(1).hover();
  expect(await figure.pixels()).not.toBe(plain);
  await figure.page.mouse.move(0, 0);
  expect(await figure.pixels()).toBe(plain);
});

test("BFS and DFS each show what waits, and their own route", async ({ post }) => {
  const figure = await post(
    fence(`compare: bfs dfs\npanels: queue narration\nstep: dequeue 2\n${MAZE}`),
  );
  await expect(figure.part("queue")).toHaveText([
    /BFS · Queue.*front\s*\[1, 0\]/s,
    /DFS · Stack.*top\s*\[2, 0\]/s,
  ]);
  await figure.set({ step: "end" });
  await expect(figure.part("pane")).toContainText([
    /9 moves.*Move 9 of 9/s,
    /15 moves, not the fewest.*dotted, has 9/s,
  ]);
});

test("a reader steps through the solutions, and back by the tree", async ({ post }) => {
  const figure = await post(fence(`${QUEENS}\nmethod: count\npanels: timeline narration tree`));
  const [bar, told] = [figure.part("solutions"), figure.part("narration")];
  await expect(told).toContainText("92 solutions with 8 queens");
  const height = await figure.get("offsetHeight");
  for (const [button, number] of [
    ["Next", 1],
    ["Next", 2],
    ["Previous", 1],
  ]) {
    await figure.button(`${button} solution`).click();
    await expect(bar).toContainText(`Solution ${number} of 92`);
  }
  await expect(figure.button("Previous solution")).toBeDisabled();
  await figure.button("d1, 1 solution").focus();
  await figure.page.keyboard.press("ArrowUp");
  await expect(figure.button("b2, 1 solution")).toBeFocused();
  await figure.button("c7, dead end").click();
  await expect(told).toHaveText("No queen sees c7, so queen 2 goes there.");
  await expect(figure.part("tree").getByRole("button")).toHaveText(["a8", "c7"]);
  await figure.set({ step: "dead-end" });
  await figure.canvas.focus();
  for (let row = 0; row < 5; row++) await figure.canvas.press("ArrowDown");
  await expect(figure.element.getByRole("status")).toHaveText(/^a3: .*seen from a8/);
  expect(await figure.get("offsetHeight")).toBe(height);
});

test("Copy gives the program that is shown, and the lit line stays in view", async ({
  context,
  page,
  post,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const large = "view: route\nsize: 60x3\nstart: 0,0\nfinish: 9,2\nalgorithm: bfs\nlisting: cpp";
  await post(fence(`algorithm: bfs\ngrain: cell\nlisting: python\n${MAZE}`) + fence(large));
  const [figure, long] = await figuresOf(page, 2);
  const copied = async (from) => {
    await from.button("Copy").click();
    await expect(from.button("Copied")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const shown = await figure.part("code").locator("li").allTextContents();
  expect(await copied(figure)).toBe(`${shown.join("\n")}\n`);
  for (const step of ["start", "first new", "end"]) {
    await figure.set({ step });
    await expect(figure.part("code").locator("[aria-current=step]").first()).toBeInViewport({
      ratio: 0.9,
    });
  }
  await expect(long.part("code")).toContainText("60 rows, which Copy includes");
  expect((await copied(long)).match(/"\.\.\."/g)).toHaveLength(60);
});

test("an author's listing stays text, and is selected where it cannot be copied", async ({
  page,
  post,
}) => {
  const code =
    'code: | if a &lt;b> "c":\ncode: new seen |     &lt;img src=x>  # @new\ncode: dequeue | pop';
  const figure = await post(
    fence(`algorithm: bfs\ngrain: cell\nstep: first seen\n${code}\n${MAZE}`),
  );
  const [lines, lit] = ["li", "[aria-current=step]"].map((it) => figure.part("code").locator(it));
  expect(await lines.allTextContents()).toEqual([
    'if a <b> "c":',
    "    <img src=x>  # @new",
    "pop",
  ]);
  await expect(lit).toHaveText([/img/]);
  await figure.set({ code: [...(await figure.get("code")), "seen | more"] });
  await expect(lit).toHaveText([/img/, "more"]);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await figure.button("Copy").click();
  await expect(figure.button("Selected: copy it yourself")).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toContain("<img src=x>");
});

test("in a comparison, a search that is still running gives each step its case", async ({
  post,
}) => {
  const figure = await post(fence("compare: flags bfs\ngrain: cell\nS../..F"));
  const cases = await figure.element.evaluate((figure) => {
    const cases = [];
    figure.addEventListener("step", ({ detail }) => cases.push(detail.case));
    for (let step = 0; step < figure.stepCount; step++) figure.step = step;
    return cases;
  });
  expect(cases).toHaveLength(await figure.get("stepCount"));
  expect(new Set(cases)).toEqual(
    new Set(["start", "dequeue", "new", "blocked", "seen", "swept", "move"]),
  );
});
