import { readFileSync } from "node:fs";
import markdownIt from "markdown-it";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, openDrawer } from "../support/playground.mjs";

const CAPTION = '"><script>alert(1)</script> ``` & more';

async function openEmbed(page, playground) {
  await playground("piece: rook\nS.X\n..F");
  await openDrawer(page, "Share");
  await button(page, "Embed").click();
  await page.getByLabel("Caption").fill(CAPTION);
}

for (const form of ["fence", "element", "iframe"]) {
  test(`the copied ${form} gives the same figure in a post`, async ({
    page,
    context,
    site,
    playground,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openEmbed(page, playground);
    await page.getByLabel("As", { exact: true }).selectOption(form);
    await expect(page.getByLabel("Snippet")).toHaveValue(
      { fence: /^`/, element: /^<q/, iframe: /^<i/ }[form],
    );
    await button(page, "Copy snippet").click();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    const body = form === "fence" ? markdownIt().render(snippet) : snippet;
    await page.route(`${site}post.html`, (route) =>
      route.fulfill({
        body: `<script src="queens-palace.js"></script>${body}`,
        contentType: "text/html",
      }),
    );
    await page.goto(`${site}post.html`);
    const figure = await FigureDriver.of(form === "iframe" ? page.frameLocator("iframe") : page);
    expect([await figure.rows(), await figure.get("piece")]).toEqual([["S.X", "..F"], "rook"]);
    await expect(figure.part("caption")).toHaveText(CAPTION);
  });
}

test("the dialog previews the figure, checks the address, and offers the script", async ({
  page,
  playground,
}) => {
  await openEmbed(page, playground);
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("[part=answers]")).toContainText("2 moves");
  await page.getByLabel("Your playground's address").fill("javascript:alert(1)");
  await expect(dialog.locator("p.bad")).toContainText("http");
  await page.getByLabel("Your playground's address").fill("/palace/");
  await expect(dialog.getByRole("link", { name: "Open in playground" })).toHaveAttribute(
    "href",
    /^\/palace\/#v1\./,
  );
  expect(await downloaded(page, "Download the script")).toEqual(
    readFileSync("dist/queens-palace.js"),
  );
});
