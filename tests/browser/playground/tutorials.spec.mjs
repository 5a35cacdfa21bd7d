import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { openTab } from "../support/playground.mjs";

/** What the prose says of a figure, by the start of its caption: a moment, and what shows there. */
const tutorials = {
  "The queen's search": {
    "Breadth-first search in a maze": ["reach 3,6", /9 moves/],
    "A queue, and a stack": ["end", /9 moves.*15 moves, not the fewest/s],
    "Your turn": [null, /Answer hidden/],
    "Every ray runs": ["stop 3", /46 waiting.*cells reached\s*54\s*looks\s*223/s],
    "Rays that stop": ["first wrong", /Answer hidden.*stops at \[0, 1\]/s],
    "One board, one timeline": ["level 3", /2 moves . 3,905 looks/],
  },
  "The palace guards": {
    "All 92": ["end", /92 solutions/],
    "Your turn": [null, /Answer hidden/],
    "A thin room": [null, /10×10 solution/],
    "Backtracking on": ["end", /backtracks\s*190/],
    "The same room": ["end", /stalled.*solved . 620 steps/s],
    "The deep fall": ["end", /restarts\s*1/],
    "Seeds fail": ["end", /Solved with seed 39/],
    "Conflicts fall": ["end", /reheats\s*2/],
    "Draw pillars": [null, /proved/],
  },
};

/** Brings each figure to life, and tries each link that points into one. */
async function readThrough(page) {
  for (const figure of await page.locator("queens-palace:visible").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect.poll(() => figure.evaluate(({ stepCount }) => stepCount)).toBeGreaterThan(0);
  }
  await expect(page.locator("[part=problem], [part=note]")).toHaveCount(0);
  const links = page.locator("main a[href^='#'][href*=':'], main a[href^='#'][href*='@']");
  expect(await links.count()).toBeGreaterThan(1);
  await links.evaluateAll((all) => {
    for (const link of all) link.click();
  });
  await expect(page.locator("main a[title]")).toHaveCount(0);
  expect(new URL(page.url()).hash).toBe("");
}

for (const [title, claims] of Object.entries(tutorials)) {
  test(`${title}: its figures run, and show what it says`, async ({ page, playground }) => {
    await playground();
    await openTab(page, "Lessons");
    await page.getByRole("link", { name: title }).click();
    await page.waitForURL(/tutorials/);
    await readThrough(page);
    for (const [caption, [moment, claim]] of Object.entries(claims)) {
      const element = page.locator("queens-palace").filter({ hasText: caption });
      await element.scrollIntoViewIfNeeded();
      if (moment) await element.evaluate((figure, moment) => figure.goTo(moment), moment);
      await expect(element.locator("[part=figure]")).toHaveText(claim);
    }

    const editable = page.locator("queens-palace").filter({ hasText: /Draw (walls,|pillars)/ });
    const last = new FigureDriver(page, editable);
    const opened = page.waitForEvent("popup");
    await last.part("link").click();
    expect(await (await FigureDriver.of(await opened)).get("board")).toBe(await last.get("board"));
  });
}

test("the authors' manual runs each of its examples", async ({ page, site }) => {
  await page.goto(`${site}tutorials/authoring.html`);
  await expect(page.locator("queens-palace")).toHaveCount(
    await page.locator(".language-markdown").count(),
  );
  await readThrough(page);
});
