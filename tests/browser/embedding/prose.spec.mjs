// Links from a post's prose, and from other pages, to a figure that is far away.

import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { fence, openPage, PALACE, SPACER } from "../support/hosts.mjs";

const BUG = fence(`id: bug\n${PALACE}`);

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test("a link shows the board that is off the screen, and moves nothing", async ({
    page,
    post,
  }) => {
    const far = '<a href="#bug:0,1">far</a> <a href="#bug:2,5">other</a>';
    await post(`${BUG}<a href="#bug:0,1">near</a>${SPACER}${far}${SPACER}`);
    const [peek, link] = [page.locator(".queens-palace-peek"), page.getByText("far")];
    const picture = () => peek.evaluate((canvas) => canvas.toDataURL());
    await page.getByText("near").tap();
    await expect(peek).toHaveCount(0);

    await link.scrollIntoViewIfNeeded();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const place = await link.boundingBox();
    await link.tap();
    await expect(peek).toBeInViewport({ ratio: 1 });
    expect(await link.boundingBox()).toEqual(place);
    const { y, height } = await peek.boundingBox();
    expect(y > place.y + place.height || y + height < place.y).toBe(true);
    const first = await picture();
    await page.getByText("other").tap();
    await expect.poll(picture).not.toBe(first);
    await page.evaluate(() => scrollBy(0, 100));
    await expect(peek).toHaveCount(0);
  });
});

test("a link that the keyboard reaches shows its moment", async ({ page, post }) => {
  const trap = fence("id: bug\nalgorithm: stop-at-visited\ngrain: cell\nF../XX./..S");
  const links = '<a href="#bug@start">start</a> <a href="#bug@first-wrong">wrong</a>';
  await post(`${trap}<a href="#top">top</a>${SPACER}${links}${SPACER}`);
  const picture = () => page.locator(".queens-palace-peek").evaluate((it) => it.toDataURL());
  await page.getByRole("link", { name: "top" }).focus();
  await page.keyboard.press("Tab");
  const start = await picture();
  await page.keyboard.press("Tab");
  await expect.poll(picture).not.toBe(start);
});

test("a link to no figure says so, and a footnote's does not", async ({ page, post }) => {
  await post(`${BUG}<a href="#bgu:0,1">typo</a> <a href="#fn:1">footnote</a>`);
  for (const name of ["footnote", "typo"]) await page.getByText(name).hover();
  await expect(page.getByText("typo")).toHaveAttribute("title", /no figure has the id "bgu"/);
  await expect(page.getByText("footnote")).not.toHaveAttribute("title");
});

for (const script of ["queens-palace.js", "queens-palace-lazy.js"]) {
  test(`with ${script}, an address reaches the fence with its id`, async ({ page, site }) => {
    await openPage(page, site, `<script src="${script}" defer></script>${SPACER}${BUG}${SPACER}`);
    await page.goto("about:blank");
    await page.goto(`${site}page.html#bug`);
    await expect((await FigureDriver.of(page)).canvas).toBeInViewport();
  });
}
