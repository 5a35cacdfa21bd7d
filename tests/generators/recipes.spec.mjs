// Posts built by real site generators, each set up as docs/publishing.md says.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FigureDriver } from "../browser/support/figure.mjs";
import { expect } from "../browser/support/fixtures.mjs";
import { shade } from "../browser/support/hosts.mjs";
import { holdBack, layoutShift, placeOf, scrollToText } from "../browser/support/reader.mjs";
import { ENGINES } from "../browser/support/webdriver.mjs";
import { hydrateIn } from "./engines.mjs";
import { generators } from "./generators.mjs";
import { testMdBook } from "./mdbook.mjs";
import { BOARDS, checkPost, PROSE } from "./post.mjs";
import { attempt, newFolder, writeSite } from "./sites.mjs";
import { test } from "./visit.mjs";

const OUR_SCRIPT = /queens-palace(-\w{8})?\.js$/;

/** For a theme that has no switch of its own. */
const darken = (page) =>
  page.evaluate(() => {
    for (let node = document.querySelector("queens-palace"); node; node = node.parentElement)
      Object.assign(node.style, { background: "#111", color: "#eee" });
  });

const nearFigures = (page) => scrollToText(page, "Rows like headings");

for (const [name, generator] of Object.entries(generators)) {
  const { plain, plugin, routes, hydrates, goDark = darken } = generator;
  const tag = name === "Hugo" ? ["@quick"] : [];

  for (const posters of [false, true]) {
    const post = { mistake: !posters, plain };

    test.describe(`${name}, ${posters ? "with posters" : "with the script alone"}`, { tag }, () => {
      test.describe.configure({ mode: "default" });
      test.use({ generator: name, posters });

      test("loaded directly, played, drawn on and turned dark", async ({ page, addresses }) => {
        await page.goto(addresses.post);
        await nearFigures(page);
        await checkPost(page, post);
        const drawing = await FigureDriver.of(page, 1);
        await expect(drawing.part("answers")).toContainText("1 move");
        await drawing.canvas.evaluate((canvas) =>
          canvas.scrollIntoView({ block: "center", behavior: "instant" }),
        );
        await drawing.drag([0, 2], [2, 2]);
        await expect(drawing.part("answers")).toContainText("No route");

        const lesson = await FigureDriver.of(page);
        await lesson.set({ step: 0 });
        await lesson.button("Step forward").click();
        await expect(lesson.part("narration")).toContainText("Move 1 reaches");
        await expect.poll(() => shade(lesson)).toBe("light");
        await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
        await goDark(page);
        await lesson.canvas.scrollIntoViewIfNeeded();
        await expect.poll(() => shade(lesson)).toBe("dark");
      });

      test("reached by a link, reloaded, left and returned to", async ({ page, addresses }) => {
        await page.goto(addresses.other, { waitUntil: "networkidle" });
        await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
        await page.getByText("Read the post").click();
        await nearFigures(page);
        await checkPost(page, post);
        expect(await page.evaluate(() => "isSameDocument" in window)).toBe(!!routes);

        await scrollToText(page, PROSE[7]);
        const place = await placeOf(page, PROSE[7]);
        const isInPlace = async () => {
          await checkPost(page, post);
          await expect.poll(() => placeOf(page, PROSE[7])).toBeCloseTo(place, -1);
        };
        if (!generator.reloadsToTop) {
          await page.reload();
          await isInPlace();
        }
        await page.evaluate((href) => {
          document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
        }, addresses.other);
        await expect(page.getByText("No figure here")).toBeVisible();
        await expect(page.locator("queens-palace")).toHaveCount(0);
        // MkDocs Material stores its place 100 ms after a scroll, in whichever entry is current then.
        await page.waitForTimeout(500);
        await page.goBack();
        await isInPlace();
      });

      if (hydrates) {
        test("hydrated long after our script has run", async ({ page, addresses }) => {
          const release = await holdBack(page, hydrates);
          await page.goto(addresses.post, { waitUntil: "commit" });
          // The framework's deferred scripts come before ours, which an async one would overtake.
          await page.getByText(PROSE.at(-1)).waitFor();
          await page.addScriptTag({ url: "/queens-palace.js" });
          await expect(page.locator("canvas[part=board]")).toHaveCount(BOARDS.length);
          await release();
          await page.waitForLoadState("networkidle");
          await checkPost(page, post);
        });

        for (const engine of Object.keys(ENGINES)) {
          test(`hydrated in ${engine}, whichever script is first`, () =>
            hydrateIn(engine, name, posters));
        }
      }

      if (name === "mdBook" && !posters) testMdBook();

      if (hydrates || posters) {
        test("with our script long after the rest", async ({ page, addresses }) => {
          const release = await holdBack(page, OUR_SCRIPT);
          await page.goto(addresses.post, { waitUntil: "commit" });
          await nearFigures(page);
          await page.waitForTimeout(1000);
          const shift = await layoutShift(page);
          await release();
          await checkPost(page, post);
          if (posters) expect(await shift()).toBe(0);
        });
      }
    });
  }

  // Docusaurus takes as long to fail as to build, and shares its plugin with Astro.
  if (!plugin || name === "Docusaurus") continue;
  test(`a mistake fails ${name}'s build with its file, line and cause`, () => {
    const folder = newFolder(`${name} mistaken`);
    writeSite(folder, name, { posters: true, mistake: true });
    const { succeeded, printed } = attempt(folder, generator.build());
    const file = generator.source ?? "post.md";
    const source = readFileSync(join(folder, file), "utf8");
    const line = source.split("\n").indexOf(".?F") + 1;
    expect(printed).toContain(`${file.split("/").at(-1)}:${line}:2: unknown character "?"`);
    expect(succeeded).toBe(false);
  });
}
