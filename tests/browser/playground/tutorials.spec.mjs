import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { openDrawer } from "../support/playground.mjs";

/** What the prose says of a figure, by the start of its caption. */
const tutorials = {
  "The queen's search": {
    "Every ray runs": /cells reached\s*54/,
    "Rays that stop": /2 moves/,
  },
  "The palace guards": {
    "Your turn": /the most is 5/,
    "A thin room": /10×10 solution/,
    "After 100,000 steps": /50,000 \/ 100,000/,
    "The same room": /Solved after/,
    "Each deep fall": /restarts\s*[1-9]/,
    "Seeds fail": /Solved with seed [1-9]/,
    "Draw pillars": /proved/,
  },
};

for (const [title, claims] of Object.entries(tutorials)) {
  test(`${title}: its figures run, and show what it says`, async ({ page, playground }) => {
    await playground();
    await openDrawer(page, "Lessons");
    await page.getByRole("link", { name: title }).click();
    await page.locator("[part=board]").nth(4).waitFor();
    await expect(page.locator("[part=problem], [part=note], pre:visible")).toHaveCount(0);
    for (const [caption, claim] of Object.entries(claims)) {
      const figure = page.locator("[part=figure]").filter({ hasText: caption });
      await figure.scrollIntoViewIfNeeded();
      await expect(figure).toHaveText(claim);
    }

    const last = await FigureDriver.of(page, -1);
    const opened = page.waitForEvent("popup");
    await last.part("link").click();
    expect(await (await FigureDriver.of(await opened)).get("board")).toBe(await last.get("board"));
  });
}
