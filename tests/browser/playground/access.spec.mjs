import axe from "axe-core";
import { colours, floor } from "../support/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, drawers, openTab, present } from "../support/playground.mjs";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}

test("the keyboard reaches the board, shows a cursor, and narrates", async ({
  page,
  playground,
}) => {
  const figure = await playground("view: route\nS..\nXX.\nF..");
  const before = await figure.pixels();
  for (let tab = 0; tab < 15; tab++) {
    if (await figure.canvas.evaluate((canvas) => canvas.matches(":focus"))) break;
    await page.keyboard.press("Tab");
  }
  await expect(figure.canvas).toBeFocused();
  expect(await figure.pixels()).not.toBe(before);
  const status = figure.element.getByRole("status");
  await press(page, "End", "ArrowDown");
  await expect(status).toHaveText("Row 1, column 2: floor, 2 moves away.");
  await press(page, "Enter");
  await expect(status).toHaveText("Changed. No route.");
  await press(page, "Control+z", ",");
  await expect(status).toHaveText("Move 2 of 3: the queen goes to [2, 2].");
});

test("every tool draws by keyboard", async ({ page, playground }) => {
  const figure = await playground(floor(5, 7));
  await figure.canvas.focus();
  await press(
    page,
    "r",
    "Enter",
    "ArrowDown",
    "ArrowDown",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
    "Enter",
  );
  await press(page, "ArrowUp", "d", "Space", "ArrowLeft", "s", "Enter", "ArrowUp", "g", "Enter");
  await press(page, "End", "f", "Enter", "ArrowUp", "w");
  await page.keyboard.down("Shift");
  await press(page, "ArrowLeft", "ArrowLeft");
  await page.keyboard.up("Shift");
  await press(
    page,
    "e",
    "Enter",
    "PageDown",
    "l",
    "Enter",
    "Home",
    "Escape",
    "Enter",
    "End",
    "Enter",
  );
  expect(await figure.rows()).toEqual(["XXXX.XX", "X.GX..F", "X.S+...", "XXXX...", "XXXXXXX"]);
  await press(page, "Control+z", "Control+z", "Control+z");
  expect((await figure.rows())[0]).toBe("XXXX...");
});

test("a drawer takes the focus, and Escape gives it back", async ({ page, playground }) => {
  await playground();
  await button(page, "Draw").focus();
  await press(page, "Enter", "Tab", "Tab", "ArrowRight", "Tab", "Tab");
  await expect(page.getByLabel("Piece")).toBeFocused();
  await press(page, "Escape");
  await expect(button(page, "Draw")).toBeFocused();
  await expect(page.locator("#drawer")).toBeHidden();
});

test("dark mode follows the system", async ({ page, playground }) => {
  const figure = await playground("view: route\n..X");
  expect(await figure.colour([0, 0])).toBe(colours.floor);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => figure.colour([0, 0])).toBe("#1d212b");
});

test("with reduced motion it opens still, on the answer", async ({ page, playground }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await playground();
  expect(await figure.get("playing")).toBe(false);
  expect(await figure.get("step")).toBe((await figure.get("stepCount")) - 1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} playground`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const figure = await playground();
    expect(await violations(page)).toEqual([]);
    await figure.set({
      algorithm: "flags",
      method: "anneal",
      step: 2,
      panels: "code queue counters why",
    });
    for (const drawer of Object.values(drawers).flat()) {
      await openTab(page, drawer);
      expect(await violations(page), drawer).toEqual([]);
    }
    const dialogs = [
      ["Algorithms", "Compare the algorithms"],
      ["Algorithms", "Plot work against room size"],
      ["Link", "Embed"],
    ];
    for (const [drawer, opener] of dialogs) {
      await openTab(page, drawer);
      await button(page, opener).click();
      expect(await violations(page), opener).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });

  test(`axe finds nothing in a ${colorScheme} lesson`, async ({ page, playground }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await playground();
    for (const name of ["Why is it linear?", "When may a ray stop early?"]) {
      await openTab(page, "Lessons");
      await page.getByRole("button", { name }).click();
      expect(await violations(page), name).toEqual([]);
    }
    await present(page);
    expect(await violations(page), "Present").toEqual([]);
  });

  test(`axe finds nothing in the ${colorScheme} tutorials`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const name of ["queen", "guards"]) {
      await page.goto(`${site}tutorials/${name}.html`);
      await page.locator("canvas:visible").last().waitFor();
      expect(await violations(page), name).toEqual([]);
    }
  });
}
