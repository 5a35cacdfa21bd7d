import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { fence, linkTo, ofAll, PALACE } from "../support/hosts.mjs";
import { button, downloaded, openTab, paste } from "../support/playground.mjs";

/** What a teacher sees of a link, in a browser that has never been here. */
async function handedIn(browser, link) {
  const page = await browser.newPage();
  await page.goto(link);
  const figure = await FigureDriver.of(page);
  const seen = [await figure.get("attempt"), await figure.part("narration").textContent()];
  await page.close();
  return seen;
}

const linkIn = (scope) => scope.getByRole("textbox", { name: "Link" });

test("homework goes out, is resumed another day, and is handed in", async ({
  page,
  browser,
  playground,
}) => {
  const board = "S..\nXX.\n..F";
  const teacher = await playground(`caption: Two moves.\narrow: 0,0 0,2\npiece: rook\n${board}`);
  await openTab(page, "Class");
  await button(page, "Route puzzle").click();
  const dialog = page.getByRole("dialog");
  const preview = await FigureDriver.of(page, 1);
  await expect(preview.button("Hint")).toBeVisible();
  await expect(preview.part("figure")).not.toContainText(/(2|two) moves/i);
  const link = await linkIn(dialog).inputValue();
  await page.keyboard.press("Escape");

  const home = await browser.newContext();
  const visit = async () => {
    const tab = await home.newPage();
    await tab.goto(link);
    return [tab, await FigureDriver.of(tab)];
  };
  let [student, figure] = await visit();
  for (const [drawer, leak] of [
    ["Algorithms", "Compare the algorithms"],
    ["Distances", "Check the table"],
  ]) {
    await openTab(student, drawer);
    await expect(student.locator(".tab h3")).toBeVisible();
    await expect(button(student, leak)).toHaveCount(0);
  }
  await figure.button("Hint").click();
  await figure.drag([0, 2]);
  await openTab(student, "Lessons");
  await student.locator(".questions button").first().click();
  await student.close();

  [student, figure] = await visit();
  await expect(figure.part("narration")).toContainText("1 move so far");
  await figure.drag([2, 2]);
  await button(student, "Hand in").click();
  await student.keyboard.type("Ada <L>");
  const handIn = await linkIn(student).inputValue();
  await student.reload();
  await button(student, "Hand in").click();
  await expect(linkIn(student)).toHaveValue(handIn);
  await home.close();

  await paste(page, handIn);
  await expect(page.locator("#lead")).toContainText(
    "Handed in by Ada <L>. Solved: finished in 2 moves. Hints were used. The answer stayed hidden. The rules were not changed.",
  );
  await button(page, "Leave the puzzle").click();
  expect([await teacher.get("caption"), await teacher.get("practice")]).toEqual([
    "Two moves.",
    "off",
  ]);
  await openTab(page, "Drawings");
  await expect(page.locator(".drawing .card b")).toHaveText(["Ada <L>", "3×3"]);
});

test("a copy of a puzzle's board counts as seeing the answer", async ({ page, site }) => {
  const link = site + linkTo(`answers: hidden\n${PALACE}`);
  await page.goto(link);
  await openTab(page, "Board");
  await button(page, "Draw on a copy").click();
  await expect((await FigureDriver.of(page)).part("answers")).toContainText(/\d moves/);
  await page.goto(link);
  await button(page, "Hand in").click();
  await expect(page.getByText("The answer was shown.")).toBeVisible();
});

test("so does a look at it in one's own hand-in, and changed rules can be reset", async ({
  page,
  site,
}) => {
  await page.goto(site + linkTo(`answers: hidden\n${PALACE}`));
  await openTab(page, "Rules");
  await page.getByLabel("Piece").selectOption("bishop");
  await button(page, "Hand in").click();
  await expect(
    page.getByText("The answer stayed hidden. The rules were changed to a bishop."),
  ).toBeVisible();
  await button(page, "Reset").click();
  await page.goto(await linkIn(page).inputValue());
  await expect(page.locator("#lead")).toContainText("Handed in by Anonymous");
  await button(page, "Show answer").click();
  await openTab(page, "Drawings");
  await expect(
    page.getByRole("button", { name: /^Anonymous handed in, no moves yet/ }),
  ).toBeVisible();
  await page.getByRole("button", { name: /^Route puzzle/ }).click();
  await button(page, "Hand in").click();
  await expect(page.getByText("The answer was shown. The rules were not changed.")).toBeVisible();
});

test("a local playground asks once for a public address, and offers a file", async ({
  page,
  playground,
}) => {
  await playground("S.F");
  await openTab(page, "Link");
  expect(String(await downloaded(page, "Save as a file"))).toContain("S.F");
  await page.getByLabel("Public address").fill("http://localhost:8064/");
  await expect(page.getByText("not a public address")).toBeVisible();
  await page.getByLabel("Public address").fill("https://example.org/play/?x#y");
  await page.reload();
  await openTab(page, "Link");
  await expect(linkIn(page)).toHaveValue(/^https:\/\/example.org\/play\/#v1\./);
});

test("each puzzle of a post keeps its attempt over a reload", async ({ page, post }) => {
  const puzzles = ["rook", "queen"].map((piece) =>
    fence(`answers: hidden\npiece: ${piece}\nS..\nXX.\nF..`),
  );
  const figure = await post(puzzles.join(""));
  await figure.button("Hint").click();
  await figure.drag([0, 2]);
  await page.reload();
  await expect(figure.part("narration")).toContainText("1 move so far");
  expect([await ofAll(page, "attempt"), await figure.get("used")]).toEqual([
    [[[0, 2]], []],
    ["hints"],
  ]);
  await figure.button("Start again").click();
  await figure.button("Undo").click();
  await figure.button("Show answer").click();
  await page.reload();
  await expect(figure.part("narration")).toContainText("1 move so far");
  expect(await figure.get("used")).toEqual(["hints", "answer"]);
});

test("an attempt made in a post is in its playground link", async ({ browser, post }) => {
  const figure = await post(
    fence(
      "view: guards\nguard: rook\npractice: guards\nanswers: hidden\nplayground: ./\n...\n...\n...",
    ),
  );
  await figure.drag([0, 1]);
  const link = figure.part("link");
  const halfway = await link.getAttribute("href");
  await figure.drag([2, 0]);
  await expect(link).not.toHaveAttribute("href", halfway);
  const [attempt, told] = await handedIn(browser, await link.evaluate(({ href }) => href));
  expect(attempt.join(" ")).toBe("0,1 2,0");
  expect(told).toContain("You have 2 guards. Can you fit more?");
});

test("the playground link opens from a sandbox with the flags that the dialog names", async ({
  page,
  site,
  post,
}) => {
  const src = `embed.html${linkTo(`playground: ${site}\n${PALACE}`)}`;
  await post(`<queens-palace board="SF"></queens-palace><iframe src="${src}" width="600" height="500"
    sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"></iframe>`);
  const link = page.frameLocator("iframe").getByRole("link");
  await expect(link).toHaveAttribute("href", /#v1\./);
  const opened = page.context().waitForEvent("page");
  await link.click();
  expect(await (await FigureDriver.of(await opened)).get("board")).toBe(PALACE);
});
