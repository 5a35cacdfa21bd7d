// embed.html, and the ways from a post to the playground.

import markdownIt from "markdown-it";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { element, linkTo, openPage, PALACE } from "../support/hosts.mjs";
import { examples } from "../support/manual.mjs";

test("the manual's iframe shows its figure, with nothing to scroll", async ({ page, site }) => {
  await openPage(page, site, examples("An iframe").html);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[part=answers]")).toContainText("2 moves");
  const overflow = ({ scrollWidth, scrollHeight }) => [
    scrollWidth - innerWidth,
    scrollHeight - innerHeight,
  ];
  for (const width of [1200, 300]) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(() => frame.locator("html").evaluate(overflow)).toEqual([0, 0]);
  }
});

test("embed.html follows its link, and says what is wrong with one", async ({ page, site }) => {
  const link = linkTo(`step: 2\ncaption: Hello\n${PALACE}`);
  await page.goto(`${site}embed.html${link}`);
  const figure = await FigureDriver.of(page);
  expect([await figure.get("board"), await figure.get("step")]).toEqual([PALACE, 2]);
  await expect(figure.part("caption")).toHaveText("Hello");
  for (const [fragment, message] of [
    [link.slice(0, -9), /cut off/],
    [link.replace("v1", "v2"), /newer/],
    [linkTo("S?F"), /line 1, column 2/],
    ["#", /link/],
  ]) {
    await page.goto(`${site}embed.html${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("open in playground carries the drawing, the options and the step", async ({ page, post }) => {
  const figure = await post(element('editable piece="rook"', "S.../...F"));
  await expect(figure.part("link")).toHaveCount(0);
  await figure.set({ playground: "./#old" });
  await figure.drag([0, 2]);
  const address = await figure.part("link").getAttribute("href");
  await figure.set({ step: 1 });
  await expect(figure.part("link")).not.toHaveAttribute("href", address);
  const opening = page.context().waitForEvent("page");
  await figure.part("link").click();
  const opened = await FigureDriver.of(await opening);
  const state = await Promise.all(["board", "piece", "step"].map((name) => opened.get(name)));
  expect(state).toEqual(["S.X.\n...F", "rook", 1]);
});

test("the manual's picture leads to the live figure", async ({ page, site }) => {
  const html = markdownIt().render(examples("Where scripts are banned").markdown);
  await openPage(page, site, html.replace("play/", "./"));
  await page.getByRole("link", { name: "A rook reaches" }).click();
  await expect(page.locator("[part=answers]")).toContainText("2 moves");
});
