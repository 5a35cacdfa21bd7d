import { floor } from "../support/boards.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, openTab, present } from "../support/playground.mjs";

const BUG = "Why not stop at a visited cell?";
const FLAGS = "When may a ray stop early?";

const words = (figure) => figure.part("stops").locator("p:not(.unseen)");
const litLine = (figure) => figure.part("code").locator("[aria-current=step]").last();

async function ask(page, question) {
  await openTab(page, "Lessons");
  await page.getByRole("button", { name: question }).click();
  await expect(page.getByRole("heading", { name: question })).toBeVisible();
}

/** A line's type as large as it is on the screen. */
const typeSize = (line) =>
  line.evaluate(
    (element) =>
      (Number.parseFloat(getComputedStyle(element).fontSize) *
        element.getBoundingClientRect().width) /
      element.offsetWidth,
  );

async function expectSeenTogether(figure) {
  for (const part of [litLine(figure), figure.part("queue"), figure.canvas, figure.part("stops")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await figure.canvas.boundingBox()).height).toBeGreaterThan(150);
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("every lesson has all its stops, in the order of time", async ({ page, playground }) => {
  const figure = await playground();
  await openTab(page, "Lessons");
  const questions = await page.locator(".questions strong").allTextContents();
  await ask(page, questions[0]);
  for (const question of questions) {
    await expect(page.locator("#lead h2")).toHaveText(question);
    const stops = await figure.part("stops").locator("p:not([part])").count();
    const steps = [];
    for (let stop = 1; stop <= stops; stop++) {
      await figure.button(`Stop ${stop}`).click();
      await expect(figure.part("stops"), question).toContainText(`${stop} of ${stops}`);
      steps.push(await figure.get("step"));
    }
    expect(steps, question).toEqual(steps.toSorted((a, b) => a - b));
    await expect(figure.element.locator("[part=problem], [part=note]")).toHaveCount(0);
    if (question === questions.at(-1)) break;
    await button(page, "Next lesson").press("Enter");
    await expect(figure.button("Next")).toBeFocused();
  }
});

test("the figures that a lesson quotes are those of its run", async ({ page, playground }) => {
  const figure = await playground();
  const endOf = async (question) => {
    await ask(page, question);
    await figure.element
      .getByRole("button", { name: /^Stop \d/ })
      .last()
      .click();
    return (await words(figure).textContent()).match(/\d[\d,]*\d|\d/g);
  };
  const [naive, flags] = await endOf("Why is it linear?");
  await expect(figure.part("pane")).toContainText([`${naive} looks`, `${flags} looks`]);
  const [shuffled, restarted] = await endOf("Why give up and start again?");
  await expect(figure.part("pane")).toContainText([`${shuffled} steps`, `${restarted} steps`]);
  const [claim] = await endOf("Do flags work under a range?");
  await expect(figure.part("answers")).toHaveText(new RegExp(`2 moves.*says ${claim}`));
  const [deep, shortest] = await endOf("What if the queue is a stack?");
  await expect(figure.part("pane")).toContainText([`${shortest} moves`, `${deep} moves`]);
  const [moves, found, looks] = await endOf("What changes for a queen?");
  await expect(figure.part("answers")).toContainText(`${moves} moves`);
  await expect(figure.part("counters")).toHaveText(
    new RegExp(`reached\\s*${+found + 1}\\s*looks\\s*${looks}`),
  );
  const [solutions] = await endOf("In how many ways?");
  await expect(figure.part("solutions")).toContainText(`${solutions} solutions`);
  for (const question of ["Can eight queens share a board?", "What if a queen also leaps?"]) {
    const [taken] = await endOf(question);
    await figure.set({ panels: "counters" });
    await expect(figure.part("counters")).toHaveText(new RegExp(`backtracks\\s*${taken}`));
  }
});

test("a click in mid-lesson draws nothing, until a tool is picked", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await ask(page, BUG);
  await figure.button("Next").click();
  const [board, step] = [await figure.get("board"), await figure.get("step")];
  await figure.drag([2, 0]);
  expect([await figure.get("board"), await figure.get("step")]).toEqual([board, step]);
  await expect(figure.part("tools")).toBeHidden();
  await button(page, "Draw").click();
  await figure.button("Wall").click();
  await figure.drag([2, 0]);
  expect((await figure.rows())[2]).toBe("X.S");
  await button(page, "Reset").click();
  expect(await figure.get("board")).toBe(board);
});

test("a stop's words say so when the grain no longer fits them", async ({ page, playground }) => {
  const figure = await playground();
  await ask(page, FLAGS);
  const notice = page.getByText("These words may not fit");
  await expect(notice).toBeHidden();
  await openTab(page, "Algorithms");
  await page.getByLabel("Step by").selectOption("level");
  await expect(notice).toBeVisible();
  await button(page, "Switch back").click();
  await expect(notice).toBeHidden();
  expect(await figure.get("grain")).toBe("cell");
});

test("after a lesson, one's own drawing comes back and runs any algorithm", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await figure.drag([3, 10], [3, 12]);
  const drawing = await figure.get("board");
  await ask(page, BUG);
  await ask(page, FLAGS);
  await button(page, "Leave the lesson").click();
  expect(await figure.get("board")).toBe(drawing);
  await expect(figure.button("Wall")).toHaveAttribute("aria-pressed", "true");
  await openTab(page, "Algorithms");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("states");
  await expect(figure.part("queue")).toContainText("Deque");
  await figure.drag([14, 4]);
  expect(await figure.get("board")).toBe(drawing);
});

test("another algorithm on a lesson's board leaves the lesson's words behind", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await ask(page, BUG);
  await openTab(page, "Algorithms");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("flags");
  await expect(figure.part("stops")).toHaveCount(0);
  expect(await figure.rows()).toEqual(["F..", "XX.", "..S"]);
  await openTab(page, "Drawings");
  await expect(page.getByRole("button", { name: /^Delete/ })).toHaveCount(0);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("type grows with the room, and a stroke lands under the pointer", async ({
    page,
    playground,
  }) => {
    const figure = await playground(floor(5, 5));
    const { x, y, width, height } = await figure.canvas.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    expect((await figure.rows())[2]).toBe("..X..");
    await ask(page, FLAGS);
    expect(await typeSize(litLine(figure))).toBeGreaterThan(17);
    const dots = await figure.canvas.evaluate((canvas) => canvas.width);
    expect(dots).toBeGreaterThan((await figure.canvas.boundingBox()).width - 1);
  });

  test("a clicker goes through the stops, and from one lesson to another", async ({
    page,
    playground,
  }) => {
    const figure = await playground();
    await ask(page, FLAGS);
    await present(page);
    await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(true);
    await expect(figure.part("tools")).toBeHidden();
    expect(await typeSize(litLine(figure))).toBeGreaterThan(23);
    await expect(figure.part("counters")).toBeInViewport({ ratio: 0.99 });
    const turns = { PageDown: 2, Space: 3, ArrowRight: 4, PageUp: 3, ArrowLeft: 2, Home: 1 };
    for (const [key, stop] of Object.entries(turns)) {
      await page.keyboard.press(key);
      await expect(figure.part("stops"), key).toContainText(`${stop} of 4`);
    }
    await page.keyboard.press("PageUp");
    await expect(page.locator("#lead h2")).toHaveText(BUG);
    await expect(figure.part("stops")).toContainText("5 of 5");
    await page.keyboard.press("PageDown");
    await expect(page.locator("#lead h2")).toHaveText(FLAGS);
    await expect(figure.part("stops")).toContainText("1 of 4");
    await page.keyboard.press("Escape");
    await expect(button(page, "Share")).toBeFocused();
  });

  test("without stops a clicker goes through the steps, and nothing draws", async ({
    page,
    playground,
  }) => {
    const figure = await playground();
    const board = await figure.get("board");
    await present(page);
    await expect(figure.part("tools")).toBeHidden();
    for (const key of ["PageDown", "w", "PageDown"]) await page.keyboard.press(key);
    await figure.canvas.click();
    await page.keyboard.press("Space");
    expect([await figure.get("step"), await figure.get("board")]).toEqual([3, board]);
    await button(page, "Stop presenting").click();
    await expect(figure.button("Wall")).toHaveAttribute("aria-pressed", "true");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function swipe(page, [x, y], [right, down]) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let part = 1; part <= 8; part++)
      await touch("touchMove", { x: x + (right * part) / 8, y: y + (down * part) / 8 });
    // A finger that rests before it lifts starts no fling, which would swallow the next tap.
    await page.waitForTimeout(200);
    await touch("touchEnd");
  }

  for (const height of [844, 664]) {
    test(`${height} px hold the lit line, the queue and the board`, async ({
      page,
      playground,
    }) => {
      await page.setViewportSize({ width: 390, height });
      const figure = await playground();
      await expect(figure.button("Door").getByText("Door")).toBeVisible();
      await ask(page, FLAGS);
      for (let stop = 1; stop <= 4; stop++) {
        await expect(figure.part("stops")).toContainText(`${stop} of 4`);
        await expectSeenTogether(figure);
        if (stop < 4) await figure.button("Next").tap();
      }
    });
  }

  test("so does the iframe of 560 px", async ({ page, playground, site }) => {
    await playground();
    await ask(page, FLAGS);
    await openTab(page, "Link");
    const link = page.getByRole("textbox", { name: /link/i });
    await expect(link).toHaveValue(/#v/);
    const { hash } = new URL(await link.inputValue());
    await page.setViewportSize({ width: 358, height: 560 });
    await page.goto(`${site}embed.html${hash}`);
    await expectSeenTogether(await FigureDriver.of(page));
  });

  test("on the timeline a scroll leaves the step, and a slide or a tap sets it", async ({
    page,
    post,
  }) => {
    const figure = await post(
      `<queens-palace algorithm="naive" grain="cell" step="3" board="S../.../..F"></queens-palace>
      <div style="height: 2000px"></div>`,
    );
    const spot = async (share) => {
      const { x, y, width, height } = await figure.element.getByRole("slider").boundingBox();
      return [x + width * share, y + height / 2];
    };
    await swipe(page, await spot(0.3), [70, 4]);
    await expect.poll(() => figure.get("step")).toBeGreaterThan(60);
    await page.touchscreen.tap(...(await spot(0.03)));
    await expect.poll(() => figure.get("step")).toBe(0);
    await swipe(page, await spot(0.7), [10, -100]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
    expect(await figure.get("step")).toBe(0);
  });
});
