// What the playground loads at first, and what it loads on first use.

import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { isDraft } from "../../../scripts/build/wasm.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, drop, message, openTab } from "../support/playground.mjs";

const pressing = (drawer, name) => async (page) => {
  await openTab(page, drawer);
  await button(page, name).click();
};
const dialog = (page) => page.getByRole("dialog");
const answers = (page) => page.locator("main > queens-palace .answers");

/** How each feature is asked for, and what shows that it has come. */
const features = {
  "the importer": {
    use: (page) => drop(page, "board.txt", Buffer.from("view: route\nS.F\n")),
    see: (page) => expect(answers(page)).toHaveText("1 move"),
  },
  "the charts": {
    use: pressing("Algorithms", "Compare the algorithms"),
    see: (page) => expect(dialog(page).getByRole("row")).toHaveCount(7),
  },
  "the checker": {
    async use(page) {
      await openTab(page, "Placement");
      await page.getByLabel("A board marked with").fill("1 1");
      await button(page, "Check the guards").click();
    },
    async see(page) {
      await button(page, "From 0").click();
      await expect(dialog(page)).toContainText("Valid, 1 of 35, but more fit");
    },
  },
  "the GIF maker": {
    use: pressing("Files", "GIF"),
    see: (page) => expect(dialog(page)).toContainText("Making the GIF"),
  },
  Embed: {
    use: pressing("Link", "Embed"),
    see: (page) => expect(dialog(page).getByLabel("Figure text")).toBeVisible(),
  },
  "the other languages": {
    use: async (page) => (await FigureDriver.of(page)).set({ board: "lang: es\nview: route\nS.F" }),
    see: (page) => expect(answers(page)).toHaveText("1 jugada"),
  },
};

test("the playground is live after at most 360 kB gzip", async ({ page, playground }) => {
  test.skip(isDraft, "a draft is large");
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await playground();
  await expect(answers(page)).toContainText("moves");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(360_000);
});

for (const [name, { use, see }] of Object.entries(features)) {
  test(`${name} can be loaded from disk`, async ({ page }) => {
    await page.goto(pathToFileURL("dist/index.html").href);
    await FigureDriver.of(page);
    await use(page);
    await see(page);
  });

  test(`a failure to load ${name} is told, and can be tried again`, async ({
    page,
    playground,
  }) => {
    await playground();
    await page.route("**/parts/*", (route) => route.abort());
    await use(page);
    await expect(message(page)).toContainText(`Could not load ${name}.`);
    await button(page, "Try again").click();
    await expect(message(page)).toContainText(`Could not load ${name}.`);
    await page.unroute("**/parts/*");
    await button(page, "Try again").click();
    await see(page);
  });
}

test("after a failure, the next board asks for the languages again", async ({
  page,
  playground,
}) => {
  await playground();
  await features["the importer"].use(page);
  await features["the importer"].see(page);
  await page.route("**/parts/*", (route) => route.abort());
  await drop(page, "uno.txt", Buffer.from("lang: es\nview: route\nS..F\n"));
  await expect(message(page)).toContainText("Could not load the other languages.");
  await page.unroute("**/parts/*");
  await drop(page, "dos.txt", Buffer.from("lang: es\nview: route\nS...F\n"));
  await features["the other languages"].see(page);
});

test("a failure's message goes when the feature is asked for again", async ({
  page,
  playground,
}) => {
  await playground();
  await page.route("**/parts/*", (route) => route.abort());
  await features.Embed.use(page);
  await expect(message(page)).toContainText("Could not load Embed.");
  await page.unroute("**/parts/*");
  await features.Embed.use(page);
  await features.Embed.see(page);
  await expect(message(page)).toHaveCount(0);
});

test("a slow part says that it is coming, and is fetched once", async ({ page, playground }) => {
  await playground();
  const held = [];
  await page.route("**/parts/*", (route) => held.push(route));
  await features["the charts"].use(page);
  await expect(message(page)).toHaveText("Loading the charts…");
  await features["the charts"].use(page);
  await held[0].continue();
  await features["the charts"].see(page);
  await expect(message(page)).toHaveCount(0);
  expect(held.length).toBe(1);
});

test("a host's own page in place of a part counts as a failure", async ({ page, playground }) => {
  await playground();
  await features["the charts"].use(page);
  await features["the charts"].see(page);
  await page.keyboard.press("Escape");
  await page.route("**/parts/*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await features["the GIF maker"].use(page);
  await expect(message(page)).toContainText("Could not load the GIF maker.");
});
