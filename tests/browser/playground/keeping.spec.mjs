import { deflateSync } from "node:zlib";
import { boardText } from "../../../benches/boards.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, fixture, message, openTab, paste } from "../support/playground.mjs";
import { fillStorage } from "../support/storage.mjs";

async function opened(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  return FigureDriver.of(page);
}

async function reloaded(page) {
  await page.reload();
  return FigureDriver.of(page);
}

const warning = (page) => page.locator(".unsaved p");

async function shareLink(page) {
  await openTab(page, "Link");
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("the drawing and its options survive a reload", async ({ page, playground }) => {
  const figure = await playground("S..\n..F");
  await figure.drag([0, 1]);
  await openTab(page, "Rules");
  await page.getByLabel("Piece").selectOption("rook");
  const again = await reloaded(page);
  expect([await again.rows(), await again.get("piece")]).toEqual([["SX.", "..F"], "rook"]);
});

test("so does a 1000×1000 board", async ({ page, playground }) => {
  const figure = await playground();
  await paste(page, boardText("rubble30", 1000));
  await page.waitForFunction(() => localStorage.length);
  const board = await figure.get("board");
  expect(board.length).toBeGreaterThan(1e6);
  expect((await (await reloaded(page)).get("board")) === board).toBe(true);
});

const obstacles = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    }),
  full: fillStorage,
};
for (const [name, obstacle] of Object.entries(obstacles)) {
  test(`with ${name} storage it says so, and the tab keeps the drawing`, async ({
    page,
    playground,
  }) => {
    await page.addInitScript(obstacle);
    const figure = await playground("S..\n..F");
    await figure.drag([0, 1]);
    await expect(warning(page)).toContainText("blocked or full");
    expect(await (await reloaded(page)).rows()).toEqual(["SX.", "..F"]);
  });
}

test("two tabs each keep their own drawing", async ({ page, context, site, playground }) => {
  const first = await playground("S...\n...F");
  await first.drag([0, 1]);
  const otherPage = await context.newPage();
  const second = await opened(otherPage, site);
  await second.drag([1, 0]);
  for (const tab of [page, otherPage])
    await expect(message(tab)).toContainText("now called “Copy”");
  await first.drag([0, 3]);
  expect(await (await reloaded(page)).rows()).toEqual(["SX.X", "...F"]);
  expect(await (await reloaded(otherPage)).rows()).toEqual(["SX..", "X..F"]);
});

test("a link restores board, options and step", async ({ page, browser, playground }) => {
  const figure = await playground("S.G+\nXX.F");
  const options = {
    algorithm: "flags",
    grain: "cell",
    piece: "rook",
    caption: "a: <b> / #c",
    step: 7,
  };
  await figure.set(options);
  const link = await shareLink(page);
  const elsewhere = await opened(await browser.newPage(), link);
  expect(await elsewhere.rows()).toEqual(["S.G+", "XX.F"]);
  for (const [name, value] of Object.entries(options))
    expect(await elsewhere.get(name)).toBe(value);
  expect(await elsewhere.get("playing")).toBe(false);
});

test("opening a link, and even editing it, leaves the saved drawing", async ({
  page,
  site,
  playground,
}) => {
  await (await playground("S..\n..F")).drag([0, 1]);
  const link = site + fixture("v1/link.txt").trim();
  await opened(page, link);
  expect(await (await opened(page, site)).rows()).toEqual(["SX.", "..F"]);

  await (await opened(page, link)).drag([0, 1]);
  const edited = await reloaded(page);
  expect((await edited.rows())[0]).toMatch(/^SX.X/);
  await openTab(page, "Drawings");
  await page.getByRole("button", { name: /^2×3/ }).click();
  expect(await edited.rows()).toEqual(["SX.", "..F"]);
});

for (const [name, damage, cause] of [
  ["cut off", (link) => link.slice(0, -12), /cut off/],
  ["from a newer version", (link) => link.replace("#v1", "#v2"), /newer/],
]) {
  test(`a link that is ${name} says so, and the drawing stays`, async ({
    page,
    site,
    playground,
  }) => {
    await (await playground("S..\n..F")).drag([0, 1]);
    const figure = await opened(page, site + damage(fixture("v1/link.txt").trim()));
    await expect(message(page)).toContainText(cause);
    expect(await figure.rows()).toEqual(["SX.", "..F"]);
  });
}

test("a board too large for a link is offered as a file", async ({ page, playground }) => {
  const figure = await playground(boardText("rubble30", 1000));
  await openTab(page, "Link");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const file = String(await downloaded(page, "Save as a file"));
  expect(file.includes(await figure.get("board"))).toBe(true);
});

test.describe("what version 1 stored opens whole", () => {
  const expected = {
    board: "S..X.G..\n.X.+..X.\n...X...F",
    view: "route",
    piece: "rook",
    range: 3,
    caption: "Café: <one> & two",
    layers: ["distances", "path", "coordinates"],
  };
  const check = async (figure, more = {}) => {
    for (const [name, value] of Object.entries({ ...expected, ...more })) {
      await expect.poll(() => figure.get(name)).toEqual(value);
    }
  };

  test("a link", async ({ page, site }) => {
    await check(await opened(page, site + fixture("v1/link.txt").trim()), { step: 2 });
  });

  test("a file", async ({ page, playground }) => {
    const figure = await playground();
    await openTab(page, "Open");
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Open a file").click();
    await (await chooser).setFiles("tests/fixtures/v1/figure.txt");
    await check(figure, { step: 2 });
  });

  for (const name of ["autosave", "autosave-compressed"]) {
    test(`an ${name}`, async ({ page, playground }) => {
      const entries = JSON.parse(fixture(`v1/${name}.json`));
      await page.addInitScript((entries) => Object.assign(localStorage, entries), entries);
      await check(await playground());
    });
  }
});

test("undo stays within its drawing", async ({ page, playground }) => {
  const figure = await playground();
  await openTab(page, "Drawings");
  for (const cell of [
    [2, 2],
    [3, 3],
  ]) {
    await button(page, "New").click();
    await figure.drag(cell);
  }
  for (let times = 0; times < 5; times++) await page.keyboard.press("Control+z");
  await reloaded(page);
  await openTab(page, "Drawings");
  await cards(page).last().click();
  expect((await figure.rows())[2][2]).toBe("X");
  await openTab(page, "Board");
  await button(page, "Clear").click();
  await openTab(page, "Drawings");
  expect((await figure.rows())[2][2]).toBe(".");
  await page.keyboard.press("Control+z");
  expect([(await figure.rows())[2][2], await cards(page).count()]).toEqual(["X", 2]);
});

test("what is cropped or deleted can be had back after a reload", async ({ page, playground }) => {
  const figure = await playground("S.X\n.XF");
  await openTab(page, "Board");
  await type(page, "Name", "Hall");
  await type(page, "Columns", "2");
  await expect(message(page)).toHaveText(
    "The finish was cut off. The whole board is kept as “Hall at 2×3”.",
  );
  await openTab(page, "Drawings");
  await button(page, "Delete “Hall at 2×3”").click();
  await page.keyboard.press("Control+z");
  await button(page, "Delete “Hall at 2×3”").click();
  await reloaded(page);
  await openTab(page, "Drawings");
  await button(page, "Restore “Hall at 2×3”").click();
  await cards(page).filter({ hasText: "Hall at" }).click();
  expect(await figure.rows()).toEqual(["S.X", ".XF"]);
  await button(page, "Delete “Hall”").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase 1 deleted drawing").click();
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test("text is kept as it is typed, and never cuts the next stroke short", async ({
  page,
  playground,
}) => {
  const figure = await playground("S...\n....\n...F");
  const field = (label) => page.getByLabel(label, { exact: true });
  await openTab(page, "Board");
  await field("Caption").pressSequentially("Mind the gap");
  await figure.drag([0, 1], [0, 3]);
  await openTab(page, "Rules");
  await field("Range").fill("3");
  await figure.drag([2, 0], [2, 2]);
  expect(await figure.rows()).toEqual(["SXXX", "....", "XXXF"]);

  const typeAndReload = async (arrive, label) => {
    await arrive();
    await field(label).pressSequentially("a b");
    await reloaded(page);
  };
  for (const [drawer, label] of [
    ["Board", "Name"],
    ["Answers", "What it printed"],
    ["Open", "Or type a board"],
  ]) {
    await typeAndReload(() => openTab(page, drawer), label);
    await openTab(page, drawer);
    await expect(field(label)).toHaveValue("a b");
  }
  const annotate = () => figure.button("Annotate").click();
  await typeAndReload(() => annotate().then(() => figure.drag([1, 1])), "Label's text");
  await typeAndReload(
    () => annotate().then(() => button(page, "Add a stop here").click()),
    "Words of stop 1",
  );
  await openTab(page, "Files");
  const file = String(await downloaded(page, "Figure text"));
  expect(file).toMatch(/^# a b\n.*caption: Mind the gap\n.*mark: 1,1 .*a b.*stop: .* \| a b\n/s);
  await openTab(page, "Open");
  await choose(page, "Open a file", fileOf(Buffer.from(file.replace("SXXX", "S..."))));
  await expect.poll(() => figure.get("board")).toMatch(/^S\.\.\./);
  await openTab(page, "Board");
  await expect(field("Name")).toHaveValue("a b");
});

test("a lesson's and an example's options stay with them", async ({ page, playground }) => {
  const figure = await playground("SX.\n..F");
  const search = () => Promise.all(["algorithm", "piece", "range"].map((name) => figure.get(name)));
  await openTab(page, "Lessons");
  await page.locator(".questions button").first().click();
  await figure.button("Next").click();
  await expect(figure.part("stops")).toContainText(/2 (of|\/) /);
  await reloaded(page);
  await expect(figure.part("stops")).toContainText(/2 (of|\/) /);
  await openTab(page, "Answers");
  await expect(page.getByText("They are for a queen.")).toBeVisible();
  await openTab(page, "Algorithms");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("flags");
  await reloaded(page);
  await button(page, "Leave the lesson").click();
  expect([await figure.rows(), await search()]).toEqual([
    ["SX.", "..F"],
    ["fast", "queen", null],
  ]);

  await openTab(page, "Drawings");
  await expect(cards(page)).toHaveCount(1);
  await openTab(page, "Examples");
  await page.getByText("Make a random board").click();
  for (const example of [/^The tempting bug/, /^A limited range/]) {
    await page.getByRole("button", { name: example }).click();
    await button(page, "Generate").click();
    await expect.poll(() => figure.rows()).toHaveLength(25);
    expect(await search()).toEqual(["fast", "queen", null]);
  }
});

test("words added to a lesson outlast a change of its search", async ({ page, playground }) => {
  const figure = await playground();
  await openTab(page, "Lessons");
  await page.locator(".questions button").first().click();
  await openTab(page, "Rules");
  await figure.button("Annotate").click();
  await page.getByLabel("Words of stop 1").fill("My own words");
  await page.getByLabel("Question").selectOption("both");
  await reloaded(page);
  await openTab(page, "Drawings");
  await cards(page).click();
  await expect(figure.part("stops")).toContainText("My own words");
});

test("the theme outlives the board and a reload", async ({ page, playground }) => {
  await playground();
  await openTab(page, "Rules");
  await page.getByLabel("Theme").selectOption("dark");
  const figure = await reloaded(page);
  await openTab(page, "Examples");
  await page.getByRole("button", { name: /^Pillars/ }).click();
  expect(await figure.get("theme")).toBe("dark");
});

const cards = (page) => page.locator(".drawing .card");

async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
  return field;
}

async function choose(page, label, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(files);
}

const fileOf = (buffer) => ({ name: "saved.txt", mimeType: "text/plain", buffer });

test("what a second tab draws or clears leaves the first tab's palace", async ({
  page,
  context,
  site,
  playground,
}) => {
  await (await playground("S...\n...F")).drag([0, 1]);
  const otherPage = await context.newPage();
  const second = await opened(otherPage, site);
  await second.drag([0, 2]);
  await openTab(otherPage, "Board");
  await button(otherPage, "Clear").click();
  await second.drag([1, 0]);
  await openTab(otherPage, "Drawings");
  await expect(cards(otherPage)).toHaveCount(3);
  expect(await (await reloaded(page)).rows()).toEqual(["SX..", "...F"]);
});

test("drawings are begun, named, captioned, copied, and deleted with undo", async ({
  page,
  playground,
}) => {
  const figure = await playground("S..\n..F");
  await openTab(page, "Board");
  await type(page, "Name", "<b>Hall</b>");
  await type(page, "Caption", "Mind the gap");
  await expect(figure.part("caption")).toContainText("Mind the gap");
  await button(page, "Duplicate").click();
  await type(page, "Caption", "");
  expect(await figure.get("caption")).toBe("");
  await openTab(page, "Drawings");
  await expect(cards(page).locator("b")).toHaveText(["<b>Hall</b> copy", "<b>Hall</b>"]);
  for (const afresh of ["New", "Clear"]) {
    await cards(page).filter({ hasText: "Mind the gap" }).click();
    await openTab(page, "Board");
    await button(page, afresh).click();
    expect(await figure.get("caption")).toBe("");
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
    await openTab(page, "Drawings");
  }
  await button(page, "Delete “<b>Hall</b>”").click();
  await expect(cards(page)).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(cards(page).locator("b")).toHaveText(["<b>Hall</b> copy", "<b>Hall</b>"]);
});

test("with full storage the warning stays while it is true, and offers the file", async ({
  page,
  playground,
}) => {
  await playground();
  await page.evaluate(fillStorage);
  await paste(page, "SX.\n..F");
  await expect(warning(page)).toContainText("1 drawing will be lost");
  const prompts = [];
  page.on("dialog", (dialog) => prompts.push(dialog.type()) && dialog.accept());
  await reloaded(page);
  await openTab(page, "Examples");
  await page.getByRole("button", { name: /^Pillars/ }).click();
  const figure = await reloaded(page);
  expect(prompts).toContain("beforeunload");
  expect(JSON.parse(await downloaded(page, "Save all to a file")).drawings).toMatchObject([
    { text: "view: route\nSX.\n..F\n" },
  ]);
  await page.evaluate(() => localStorage.clear());
  await openTab(page, "Drawings");
  await cards(page).filter({ hasText: "Only in this tab" }).click();
  expect(await figure.rows()).toEqual(["SX.", "..F"]);
  await expect(warning(page)).toHaveCount(0);
});

test("all drawings go to one file and come back, once each", async ({ page, playground }) => {
  const figure = await playground();
  await openTab(page, "Drawings");
  await choose(page, "Restore from a file", "tests/fixtures/v2/drawings.json");
  await expect(message(page)).toHaveText("Restored 2 drawings.");
  const file = await downloaded(page, "Save all");
  expect(String(file)).toBe(fixture("v2/drawings.json"));
  await page.getByRole("button", { name: /^Delete the drawing/ }).click();
  await openTab(page, "Open");
  await choose(page, "Open a file", fileOf(file));
  await expect(message(page)).toHaveText("Restored 1 drawing. 1 drawing was here already.");
  await choose(page, "Restore from a file", fileOf(file.subarray(0, 150)));
  await expect(message(page)).toContainText("cut off");
  await cards(page).filter({ hasText: "East wing" }).click();
  expect([await figure.get("piece"), await cards(page).count()]).toEqual(["rook", 2]);
});

test("the first stroke asks for persistence, and the answer is told", async ({
  page,
  playground,
}) => {
  await page.addInitScript(() => {
    const ask = navigator.storage.persist.bind(navigator.storage);
    window.answers = [];
    navigator.storage.persist = () => window.answers[window.answers.push(ask()) - 1];
  });
  const figure = await playground();
  const answers = () => page.evaluate(() => Promise.all(window.answers));
  await openTab(page, "Drawings");
  await button(page, "New").click();
  expect(await answers()).toEqual([]);
  await figure.drag([2, 2]);
  await figure.drag([2, 3]);
  const [isGranted, ...more] = await answers();
  expect([typeof isGranted, more]).toEqual(["boolean", []]);
  await expect(page.getByText(isGranted ? "has agreed" : "seven days")).toBeVisible();
});

test("a file and SPOJ input bring their rules, and a bare board says that it has none", async ({
  page,
  playground,
}) => {
  const figure = await playground("S..\n...\n..F");
  await openTab(page, "Files");
  const file = await downloaded(page, "Figure text");
  await openTab(page, "Open");
  const afterKnight = async (open) => {
    await paste(page, "piece: knight\nS....F");
    await expect.poll(() => figure.get("piece")).toBe("knight");
    await open();
    await expect.poll(() => figure.get("board")).toBe("S..\n...\n..F");
    return (await figure.get("result")).moves;
  };
  expect(await afterKnight(() => choose(page, "Open a file", fileOf(file)))).toBe(1);
  expect(await afterKnight(() => paste(page, "1\n3 3\nS..\n...\n..F"))).toBe(1);
  expect(await afterKnight(() => paste(page, "S../.../..F"))).toBe(4);
  await expect(message(page)).toContainText("keeps the present ones: a knight");
  await openTab(page, "Drawings");
  await expect(cards(page)).toHaveCount(5);
  await paste(page, "pieec rook\nS.F");
  await expect(message(page)).toContainText("“pieec rook”, was read as a title");
});

test("a reload keeps an attempt, even one on a link", async ({ page, site }) => {
  const text = "practice: route\nS..\nXX.\nF..\n";
  const figure = await opened(page, `${site}#v1.${deflateSync(text).toString("base64url")}`);
  await figure.drag([0, 2]);
  await expect((await reloaded(page)).part("narration")).toContainText("1 move so far");
});

test("a drawing that the first release kept in its tab opens", async ({ page, playground }) => {
  await playground();
  await page.addInitScript(() => history.replaceState({ unsaved: "SX.\n..F\n" }, ""));
  expect(await (await reloaded(page)).rows()).toEqual(["SX.", "..F"]);
});

test("a name is read from storage", async ({ page, playground }) => {
  const entries = JSON.parse(fixture("v2/autosave-named.json"));
  await page.addInitScript((entries) => Object.assign(localStorage, entries), entries);
  await playground();
  await openTab(page, "Board");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("East wing");
});
