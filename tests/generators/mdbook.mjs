import { FigureDriver } from "../browser/support/figure.mjs";
import { expect } from "../browser/support/fixtures.mjs";
import { shade } from "../browser/support/hosts.mjs";
import { PROSE } from "./post.mjs";
import { test } from "./visit.mjs";

export function testMdBook() {
  test("arrows in a figure do not turn mdBook's page", async ({ page, addresses }) => {
    await page.goto(addresses.post);
    const [address, figure] = [page.url(), await FigureDriver.of(page, 1)];
    await figure.set({ step: 0 });
    const controls = [figure.canvas, figure.button("Play"), figure.element.getByRole("slider")];
    for (const control of controls) await control.press("ArrowRight");
    // This one opens the book's search.
    await figure.canvas.press("s");
    await expect(figure.button("Start")).toHaveAttribute("aria-pressed", "true");
    await expect(figure.canvas).toBeFocused();
    expect([page.url(), await figure.get("step")]).toEqual([address, 1]);

    await page.getByText(PROSE[4]).click();
    await page.keyboard.press("ArrowRight");
    await expect(page).toHaveURL(/other.html/);
  });

  test("a figure follows mdBook's themes as the reader picks them", async ({ page, addresses }) => {
    await page.goto(addresses.post);
    const figure = await FigureDriver.of(page);
    await page.getByRole("button", { name: "Change theme" }).click();
    const themes = { Navy: "dark", Rust: "light", Coal: "dark", Light: "light", Ayu: "dark" };
    for (const [name, expected] of Object.entries(themes)) {
      await page.getByRole("menuitem", { name }).click();
      await expect.poll(() => shade(figure), name).toBe(expected);
    }
  });
}
