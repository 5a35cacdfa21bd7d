import { colours, floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, openTab } from "../support/playground.mjs";

const PANELS = "panels: code queue counters";
const litLines = (figure) => figure.part("code").locator("[aria-current=step]");

async function toEnd(figure) {
  // A search that must reach its cap takes a while on a busy machine.
  await expect.poll(() => figure.get("stepCount"), { timeout: 90_000 }).not.toBeNull();
  await figure.set({ step: (await figure.get("stepCount")) - 1 });
}

test("panels stay shut until a lesson is chosen", async ({ page, playground }) => {
  const figure = await playground();
  await expect(figure.part("code")).toHaveCount(0);
  await openTab(page, "Algorithms");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("flags");
  await expect(figure.part("queue")).toContainText("1 waiting");
  const counts = [];
  for (const grain of ["level", "ray", "cell"]) {
    await page.getByLabel("Step by").selectOption(grain);
    await expect.poll(() => figure.get("stepCount")).not.toBeNull();
    counts.push(await figure.get("stepCount"));
  }
  expect(counts[1]).toBeGreaterThan(10 * counts[0]);
  expect(counts[2]).toBeGreaterThan(10 * counts[1]);
});

test("each of the four cases has its sentence and its line of code", async ({ playground }) => {
  const figure = await playground(`view: route\nalgorithm: flags\ngrain: cell\n${PANELS}\nS..`);
  const seen = new Map();
  for (let step = 0; step < (await figure.get("stepCount")); step++) {
    await figure.set({ step });
    const told = await figure.part("narration").textContent();
    const [name] = told.match(/^\w+(?=:)|already has its/) ?? [];
    seen.set(name, (await litLines(figure).last().textContent()).trim());
  }
  expect(Object.fromEntries(seen)).toMatchObject({
    Blocked: "wall or edge: stop",
    "already has its": "flag already set: stop",
    Visited: "visited: pass through",
    New: "new: distance + 1, queue it",
  });
});

test("the tempting bug marks its wrong cell, and the result stays right", async ({
  playground,
}) => {
  const figure = await playground(
    `view: route\nalgorithm: stop-at-visited\n${PANELS}\nF../XX./..S`,
  );
  await figure.set({ step: (await figure.get("stepCount")) - 4 });
  await expect(figure.part("narration")).toContainText("answers 3, but the shortest route has 2");
  await expect(figure.part("counters")).toContainText(/its answer\s*3/);
  expect(await figure.colour([0.1, 0.7])).toBe(colours.wrong);
  expect((await figure.get("result")).moves).toBe(2);
});

for (const lesson of [
  ...["fast", "flags", "bfs", "dfs", "states", "stop-at-visited"].map(
    (name) => `algorithm: ${name}`,
  ),
  ...["backtrack", "count", "shuffle", "restart", "good-seed", "anneal"].map(
    (name) => `view: guards\nmethod: ${name}`,
  ),
]) {
  test(`a step looks the same however it is reached: ${lesson}`, async ({ playground }) => {
    const board = floor(12, 14, { S: [1, 1], F: [9, 12] });
    const figure = await playground(`${lesson}\ngrain: cell\n${PANELS}\n${board}`);
    await toEnd(figure);
    const last = await figure.get("step");
    const steps = [0, 1, Math.floor(last / 2), last];
    const pictures = new Map();
    for (const step of [...steps, ...steps.toReversed()]) {
      await figure.set({ step });
      const picture = (await figure.pixels()) + (await figure.part("counters").textContent());
      expect(picture === (pictures.get(step) ?? picture), `step ${step}`).toBe(true);
      pictures.set(step, picture);
    }
    expect(new Set(pictures.values()).size).toBe(4);
  });
}

test("a lesson that cannot take the board falls back with a note", async ({ playground }) => {
  const figure = await playground("algorithm: flags\npiece: knight\nmethod: anneal\nS..\n..X\n.F.");
  await expect(figure.part("note")).toHaveText([/does not work for a knight/, /rectangular room/]);
  expect((await figure.get("result")).moves).toBe(1);
});

test("backtracking shades attacked cells, stalls, and says so", async ({ playground }) => {
  const figure = await playground(`view: guards\nmethod: backtrack\n${PANELS}\n${floor(36, 36)}`);
  await figure.set({ step: 1 });
  expect([await figure.colour([9, 0]), await figure.colour([9, 4])]).toEqual([
    colours.attacked,
    colours.firstRoom,
  ]);
  await toEnd(figure);
  await expect(figure.part("narration")).toContainText("limit of 150,000 steps");
  await expect(figure.part("counters")).toContainText(/backtracks\s*63,170/);
});

test("a good seed is found and replayed, or it says that none was", async ({ playground }) => {
  const figure = await playground(`view: guards\nmethod: good-seed\n${PANELS}\n${floor(100, 100)}`);
  await toEnd(figure);
  await expect(figure.part("narration")).toContainText(/Solved with seed \d+: 100 guards/);
  await figure.set({ board: floor(600, 600) });
  await toEnd(figure);
  await expect(figure.part("narration")).toContainText(/None of the first .* seeds/);
});

test("annealing plots conflicts and temperature", async ({ playground }) => {
  const figure = await playground(`view: guards\nmethod: anneal\n${PANELS}\n${floor(20, 20)}`);
  await toEnd(figure);
  const plot = figure.element.getByRole("img", { name: /Conflicts.*temperature/ });
  for (const line of (await plot.locator("path").all()).slice(0, 2)) {
    expect((await line.getAttribute("d")).split("L").length).toBeGreaterThan(100);
  }
  await expect(figure.part("counters")).toContainText(/conflicts\s*0/);
});

test("the chosen room's answer is explained by its case", async ({ playground }) => {
  const rows = Array.from(
    { length: 11 },
    (_, row) => `${row < 4 ? "...." : "XXXX"}X...X${".".repeat(12)}`,
  );
  const figure = await playground(`view: guards\npanels: why\n${rows.join("\n")}`);
  const reasons = {
    "0,0": /4×4 takes 2.*Every way to fill it was tried/s,
    "0,5": /11×3 takes 3.*10×10/s,
    "0,9": /11×11 square/,
  };
  for (const [room, reason] of Object.entries(reasons)) {
    await figure.element.getByRole("combobox", { name: "Room" }).selectOption(room);
    await expect(figure.part("why")).toHaveText(reason);
  }
});

test("the algorithms are compared on the current board", async ({ page, playground }) => {
  await playground("F../XX./..S");
  await openTab(page, "Algorithms");
  await button(page, "Compare the algorithms").click();
  await expect(page.locator(".bars tbody td:nth-child(2)")).toHaveText([
    "2",
    "2",
    "2",
    "3 (wrong)",
    "2",
    "2",
  ]);
  await expect(
    page
      .getByRole("row", { name: /Direction flags/ })
      .getByRole("cell")
      .last(),
  ).toHaveText("7");
});

test("work is plotted against room size", async ({ page, playground }) => {
  await playground();
  await openTab(page, "Algorithms");
  await button(page, "Plot work against room size").click();
  await page.getByText("The figures").click();
  const largest = page.getByRole("row", { name: /^100 / }).getByRole("cell");
  await expect(largest.last()).toHaveText("10,000", { timeout: 90_000 });
  await expect(largest.first()).toContainText("over");
});

test("on a large board a lesson begins close up, and the view follows it", async ({
  page,
  playground,
}) => {
  const figure = await playground(floor(80, 80, { S: [0, 0], F: [79, 78] }));
  await openTab(page, "Algorithms");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("flags");
  await expect.poll(async () => Math.round((await figure.view()).cell)).toBe(32);
  await figure.set({ grain: "ray", step: 80 });
  await expect(figure.part("narration")).toContainText("[0, 79]");
  const [[x], box] = [await figure.point([0, 79]), await figure.canvas.boundingBox()];
  expect(x).toBeLessThan(box.x + box.width);
});
