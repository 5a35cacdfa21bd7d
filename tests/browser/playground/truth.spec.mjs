// Whatever the page says is so, and what is so is not hidden.

import { readFileSync } from "node:fs";
import { floor } from "../support/boards.mjs";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, message, openTab, paste } from "../support/playground.mjs";

test.use({ reducedMotion: "reduce" });

const CLASH = "S.G.X..\n....+..\n.G..X.F";
const LESSON = "grain: cell\npanels: timeline narration code queue";

/** What is said at each step. */
const narrations = (figure) =>
  figure.element.evaluate(async (element) => {
    const said = [];
    for (let step = 0; step < element.stepCount; step++) {
      element.step = step;
      await undefined;
      said.push(element.shadowRoot.querySelector("[part=narration]").textContent);
    }
    return said;
  });

async function show(figure, board) {
  await figure.set({ board });
  await expect.poll(() => figure.get("stepCount")).not.toBeNull();
}

async function exportedLines(page) {
  await openTab(page, "Files");
  const svg = String(await downloaded(page, "SVG"));
  return page.evaluate((svg) => {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.innerHTML = svg;
    const { right } = holder.querySelector("svg").getBoundingClientRect();
    const lines = [...holder.querySelectorAll("text")].map((line) => ({
      text: line.textContent,
      fits: line.getBoundingClientRect().right <= right,
    }));
    holder.remove();
    return lines;
  }, svg);
}

test("pins that limit a count or clash say so, in exports too", async ({ page, playground }) => {
  const figure = await playground(`view: guards\n${floor(5, 5)}`);
  await figure.button("Guard").click();
  await figure.drag([2, 2]);
  await expect(figure.part("answers")).toHaveText("1 guard with these pins, proved");
  await expect(figure.part("note")).toContainText("without them, 4 guards fit");
  await expect(figure.part("narration")).toContainText("Without them it holds 4");

  const caption =
    "女王は最も少ない手数で宮殿を横切り、衛兵は互いに見えないように部屋を守ります。".repeat(4);
  await show(figure, `view: guards\ncaption: ${caption}\n${CLASH}`);
  expect((await narrations(figure)).map((said) => said.includes("see each other"))).toEqual([
    false,
    true,
    false,
  ]);
  const lines = await exportedLines(page);
  expect(lines.map(({ text }) => text).join(" ")).toContain("see each other");
  expect(lines.map(({ text }) => text).join("")).toContain(caption);
  expect(lines.filter(({ fits }) => !fits)).toEqual([]);
});

test("on a phone no count or warning is cut off", async ({ page, playground }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const figure = await playground("S.F");
  const isCut = (part) =>
    [part, ...part.querySelectorAll("span, b")].some(
      (inner) =>
        inner.scrollWidth > inner.clientWidth + 1 ||
        inner.getBoundingClientRect().right > innerWidth,
    );
  for (const board of [CLASH, floor(5, 5, { S: [0, 0], G: [2, 2], F: [4, 3] })]) {
    await show(figure, board);
    for (const name of ["answers", "note"])
      expect(await figure.part(name).evaluate(isCut), name).toBe(false);
  }
});

test("lessons tell what happens, in the words of their code", async ({ page, playground }) => {
  const figure = await playground();
  await openTab(page, "Examples");
  await page.getByRole("button", { name: /^The tempting bug/ }).click();
  await expect(figure.part("answers")).toHaveText(/2 moves\s*This search says 3/);
  const bug = await narrations(figure);
  expect(bug.filter((said) => said.includes("That is the bug"))).toHaveLength(1);
  expect(bug.at(-1)).toContain("This route has 3 moves. The shortest, which is dotted, has 2.");

  await show(figure, `view: route\nalgorithm: states\n${LESSON}\nS.\n.F`);
  expect((await narrations(figure)).join(" ")).not.toMatch(/\bqueue/);
  await expect(figure.part("queue")).toContainText("Deque");

  await show(figure, `view: guards\nmethod: backtrack\n${LESSON}\nsize: 6x4`);
  const words = [...(await narrations(figure)), await figure.part("code").textContent()].join(" ");
  expect(words).toMatch(/column/);
  expect(words).not.toMatch(/\brow/);

  await show(
    figure,
    `view: route\nalgorithm: flags\n${LESSON}\nstep: new 40\nsize: 15x15\nstart: 7,7`,
  );
  const [pushed] = (await figure.part("narration").textContent()).match(/\[\d+, \d+\]/);
  await expect(figure.part("queue")).toContainText(/\d+ more/);
  await expect(figure.part("queue").locator("li:not(.end)").last()).toContainText(pushed);
  await expect(figure.part("queue").locator("li").last()).toBeInViewport({ ratio: 1 });
});

test("mistyped lines and attributes get a note", async ({ page, post }) => {
  const typos = ["piece; rook", "pieec rook", "- piece: rook", "Algo: flags"];
  const fences = typos.map(
    (typo) => `<pre><code class="language-queens-palace">${typo}\nS.F</code></pre>`,
  );
  await post(`${fences.join("")}<queens-palace peice="rook" board="S.F"></queens-palace>`);
  for (const [index, typo] of [...typos, "peice"].entries()) {
    const figure = await FigureDriver.of(page, index);
    await expect(figure.part("note")).toContainText(`“${typo}”`);
    await expect(figure.part("answers")).toContainText("1 move");
  }
});

test("null ends an override, and a moved element keeps its attempt", async ({ page, post }) => {
  const figure = await post("<queens-palace>step: 2\nS..\nXX.\nF..</queens-palace><hr>");
  await figure.set({ step: 1 });
  await figure.set({ step: null });
  expect(await figure.get("step")).toBe(2);
  await figure.set({ board: "S.F" });
  await figure.set({ board: null, practice: "route" });
  expect(await figure.rows()).toEqual(["S..", "XX.", "F.."]);
  await figure.drag([0, 2]);
  await page.evaluate(() => document.body.append(document.querySelector("queens-palace")));
  await expect(figure.part("narration")).toContainText("1 move so far");
});

test("fields show what is in force, and what is amiss is told", async ({ page, playground }) => {
  const figure = await playground(floor(5, 5, { S: [0, 2] }));
  await openTab(page, "Board");
  const rows = page.getByLabel("Rows");
  await rows.fill("7");
  await button(page, "Resize").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(rows).toHaveValue("5");
  await rows.fill("9");
  await rows.blur();
  await figure.button("Room").click();
  await figure.drag([0, 0], [4, 4]);
  await expect(rows).toHaveValue("5");

  await openTab(page, "Rules");
  const range = page.getByLabel("Range");
  for (const typed of ["2", "0", "1.5"]) {
    await range.fill(typed);
    await range.blur();
    await expect(range).toHaveValue("2");
  }
  await expect(page.getByText("Range takes a whole number from 1, so it stays 2.")).toBeVisible();

  await openTab(page, "Files");
  await downloaded(page, "SPOJ input");
  await expect(message(page)).toContainText("no finish");
});

test("undo brings back the room, the stretch and the step; a grain keeps the place", async ({
  page,
  playground,
}) => {
  const figure = await playground(
    `method: backtrack\nroom: 0,0\nfrom: 1\nto: 6\nstep: 3\n${floor(6, 6)}`,
  );
  const state = () => Promise.all(["room", "from", "to", "step"].map((name) => figure.get(name)));
  await openTab(page, "Board");
  await figure.button("Wall").click();
  for (const change of [
    () => figure.drag([2, 2]),
    () =>
      page
        .getByLabel("Rows")
        .fill("7")
        .then(() => button(page, "Resize").click()),
    () => button(page, "Clear").click(),
  ]) {
    await change();
    await figure.button("Undo").click();
    await expect.poll(state).toEqual([[0, 0], 1, 6, 3]);
  }
  await show(figure, "view: route\nalgorithm: flags\nstep: 2\nS...\nXXX.\nF...");
  await openTab(page, "Algorithms");
  await page.getByLabel("Step by").selectOption("cell");
  expect(await figure.get("step")).toBeGreaterThan(2);
  await page.getByLabel("Step by").selectOption("level");
  expect(await figure.get("step")).toBe(2);
});

test("a link holds what further searching found", async ({ page, playground }) => {
  const figure = await playground(
    `view: guards\nwork: 0\n${readFileSync("benches/rooms/doors-16.txt", "utf8")}`,
  );
  await figure.button("Keep searching").click();
  await expect(figure.part("answers")).toHaveText("30 guards, proved", { timeout: 60_000 });
  await openTab(page, "Link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await paste(page, "S.F");
  await expect.poll(() => figure.get("board")).toBe("S.F");
  await page.goto(link);
  await expect(figure.part("answers")).toHaveText("30 guards, proved", { timeout: 60_000 });
});

test("hints lead through doors to the optimum, and go room by room", async ({ playground }) => {
  const figure = await playground();
  const narration = figure.part("narration");
  const { moves } = await figure.get("result");
  const follow = async () => {
    await figure.button("Hint").click();
    const said = await narration.textContent();
    await figure.drag(JSON.parse(said.match(/\[\d+, \d+\]/)[0]));
    return said;
  };
  await figure.set({ practice: "route" });
  for (let move = 0; move < moves; move++) await follow();
  await expect(narration).toContainText("No route is shorter");

  await figure.set({ board: "attempt: 0,1\nS+X\nX.X\nXFX" });
  await follow();
  await expect(narration).toContainText("No route is shorter");

  const rooms = `${"..X.....\n".repeat(2)}${"XXX.....\n".repeat(3)}`;
  await figure.set({ board: `view: guards\nattempt: 1,1 2,5\n${rooms}`, practice: "guards" });
  expect(await follow()).toContain("Remove [2, 5]");
  for (let guard = 0; guard < 4; guard++) expect(await follow()).toMatch(/^Try \[\d, [3-7]\]/);
  await expect(narration).toContainText("You have done it!");
});

test("a wall in a lesson's room moves the lesson, and the picker stays", async ({ playground }) => {
  const figure = await playground(
    `view: guards\nmethod: anneal\nroom: 0,0\n${"....X....X..\n".repeat(4)}`,
  );
  await figure.button("Wall").click();
  await figure.drag([1, 1]);
  await expect(figure.part("note")).toContainText("uses another room");
  await expect(figure.element.getByRole("combobox", { name: "Room" })).toHaveValue("0,5");
  await figure.drag([1, 6]);
  await figure.drag([0, 10]);
  await expect(figure.element.getByText("Draw a rectangular room")).toBeVisible();
});
