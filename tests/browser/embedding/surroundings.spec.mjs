// What editors, highlighters, translators and readers' settings do to a figure.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { element, fence, linkTo, openPage } from "../support/hosts.mjs";

async function openSaved(page, site, name) {
  const body = readFileSync(`tests/fixtures/pages/${name}.html`);
  await page.route(`${site}page.html`, (route) =>
    route.fulfill({ body, contentType: "text/html" }),
  );
  await page.goto(`${site}page.html`);
  return FigureDriver.of(page);
}

for (const name of ["paragraphs-in-element", "paragraphs-around-pre"]) {
  test(`${name} says that a paragraph cut the element short`, async ({ page, site }) => {
    const figure = await openSaved(page, site, name);
    await expect(figure.part("problem")).toContainText("A paragraph ends inside this element");
  });
}

test("a link that is alone in a paragraph is not cut short", async ({ post }) => {
  const link = `https://example.org/${linkTo("S.F")}`;
  const figure = await post(`<p><queens-palace>${link}</queens-palace></p>`);
  expect(await figure.rows()).toEqual(["S.F"]);
});

test("WordPress's breaks are single line ends", async ({ post }) => {
  const figure = await post(
    "<p><queens-palace>piece: rook<br />\nS.X<br />\n..F</queens-palace></p>",
  );
  expect([await figure.rows(), await figure.get("piece")]).toEqual([["S.X", "..F"], "rook"]);
});

test("rows that a highlighter has joined get a note, and a true row gets none", async ({
  page,
  site,
  post,
}) => {
  const joined = await openSaved(page, site, "breaks-then-highlighter");
  await expect(joined.part("note")).toContainText("may have been joined");
  await expect((await post(fence("S.X..F"))).part("note")).toHaveCount(0);
});

test("with forced colours, the timeline has a track", async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openSaved(page, site, "forced-colours");
  const { data, width, height } = PNG.sync.read(await page.getByRole("slider").screenshot());
  const green = (x, y) => data[4 * (Math.floor(y) * width + Math.floor(x)) + 1];
  for (const x of [width * 0.2, width * 0.8])
    expect(Math.abs(green(x, height / 2) - green(x, 0))).toBeGreaterThan(20);
});

test("the narration goes on after a translator has replaced its text", async ({
  page,
  site,
  post,
}) => {
  const untouched = await post(element('view="route" piece="rook" step="1"', "S.X/..F"));
  const sentence = await untouched.part("narration").textContent();
  const figure = await openSaved(page, site, "replaced-text");
  await expect.poll(() => figure.get("step")).toBe(1);
  await expect(figure.part("narration")).toHaveText(sentence);
});

test("the loader works under Trusted Types", async ({ page, site }) => {
  const policy = "require-trusted-types-for 'script'; trusted-types queens-palace lit-html";
  const html = `<script src="queens-palace-lazy.js" defer></script>${fence("S.F")}`;
  await openPage(page, site, html, { "content-security-policy": policy });
  await expect(page.locator("[part=answers]")).toContainText("1 move");
});

test("a mistyped board attribute is named", async ({ post }) => {
  const figure = await post('<queens-palace bord="S.F"></queens-palace>');
  await expect(figure.part("problem")).toContainText("Did you mean “board”?");
});

for (const panels of ["timeline", "timeline narration"]) {
  test(`an editable figure with ${panels} keeps its height when a note appears`, async ({
    post,
  }) => {
    const figure = await post(
      element(
        `editable view="guards" method="anneal" step="1" panels="${panels}"`,
        "..../..../..../....",
      ),
    );
    const height = async () => (await figure.element.boundingBox()).height;
    const before = await height();
    await figure.drag([1, 1]);
    await expect(figure.part("note").first()).toBeVisible();
    expect(await height()).toBe(before);
  });
}
