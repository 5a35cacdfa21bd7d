import { expect, test } from "../support/fixtures.mjs";
import { button, openTab } from "../support/playground.mjs";

test("each board of the gallery opens, and shows its idea", async ({ page, playground }) => {
  const figure = await playground();
  await openTab(page, "Examples");
  const results = {};
  for (const card of await page.locator(".card").all()) {
    await card.click();
    await expect.poll(async () => (await figure.get("result")).done).toBe(true);
    await expect(
      figure.element
        .locator("[part=problem], [part=note]")
        .filter({ hasNotText: "The pins limit" }),
    ).toHaveCount(0);
    results[await card.locator("b").textContent()] = await figure.get("result");
  }
  expect(results).toMatchObject({
    "The gap in the wall": { moves: 2 },
    "The tempting bug": { moves: 2 },
    "The wrong colour": { moves: null },
    "Pinned guards": { count: 9, bound: 9 },
  });
  expect(results.Pillars.count).toBeGreaterThan(11);
});

for (const kind of ["palace", "maze", "rubble"]) {
  test(`a generated ${kind} has a route, and follows its seed`, async ({ page, playground }) => {
    const figure = await playground();
    await openTab(page, "Examples");
    await page.getByText("Make a random board").click();
    await page.getByLabel("Kind").selectOption(kind);
    await button(page, "Generate").click();
    await expect.poll(() => figure.rows()).toHaveLength(25);
    const first = await figure.rows();
    expect(first[0]).toHaveLength(41);
    expect(first.join("").includes("+")).toBe(kind === "palace");
    expect((await figure.get("result")).moves).toBeGreaterThan(2);
    await button(page, "Next seed").click();
    expect(await figure.rows()).not.toEqual(first);
    await page.getByLabel("Seed").fill("1");
    await button(page, "Generate").click();
    expect(await figure.rows()).toEqual(first);

    for (const side of ["1", "2", "3"]) {
      await page.getByLabel("Rows").fill(side);
      await page.getByLabel("Columns").fill(side);
      await button(page, "Generate").click();
      expect(await figure.get("board")).toContain("S");
      expect(await figure.rows()).toHaveLength(Number(side));
    }
  });
}
