// What a figure leaves to its host: scrolling, focus, keys, storage, time and memory.

import { expect, test } from "../support/fixtures.mjs";
import {
  ENDLESS,
  element,
  fence,
  figuresOf,
  ofAll,
  openPage,
  PALACE,
  recordInstances,
  SPACER,
} from "../support/hosts.mjs";

const scrolled = (page) => page.evaluate(() => scrollY);

async function checkWheelScrolls(page, figure) {
  await figure.hover([1, 5]);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => scrolled(page)).toBe(40);
  await page.evaluate(() => scrollTo(0, 0));
}

test("the wheel scrolls the page, except while the reader edits", async ({ page, post }) => {
  const figure = await post(element("editable") + SPACER);
  await checkWheelScrolls(page, figure);
  const waysOut = [
    () => figure.button("Done").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(600, 780),
    async () => {
      await page.evaluate(() => scrollTo(0, 2000));
      await expect(figure.button("Edit")).toBeAttached();
      await page.evaluate(() => scrollTo(0, 0));
    },
  ];
  for (const leave of waysOut) {
    await figure.button("Edit").click();
    const { cell } = await figure.view();
    await figure.hover([1, 5]);
    await page.mouse.wheel(0, 100);
    await expect.poll(async () => (await figure.view()).cell).toBeLessThan(cell);
    expect(await scrolled(page)).toBe(0);
    await figure.button("Fit").click();
    await leave();
    await checkWheelScrolls(page, figure);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test("a finger scrolls the page until the reader chooses to edit", async ({ page, post }) => {
    const board = Array(6).fill("......").join("\n");
    const figure = await post(element("editable", board) + SPACER);
    const session = await page.context().newCDPSession(page);
    const swipe = async () => {
      const [[x, from], [, to]] = [await figure.point([5, 2]), await figure.point([2, 2])];
      const touch = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y: from });
      for (const share of [0.25, 0.5, 0.75, 1])
        await touch("touchMove", { x, y: from + (to - from) * share });
      // A finger that rests before it lifts starts no fling.
      await page.waitForTimeout(200);
      await touch("touchEnd");
    };
    await page.touchscreen.tap(...(await figure.point([0, 0])));
    await swipe();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await figure.get("board")).toBe(board);

    await figure.button("Edit").tap();
    await page.evaluate(() => scrollTo(0, 0));
    await swipe();
    expect((await figure.rows()).map((row) => row[2]).join("")).toBe("..XXXX");
    expect(await scrolled(page)).toBe(0);
  });
});

test("a figure takes no focus, and Tab passes through it", async ({ page, post }) => {
  const figure = await post(
    `<input id="before" autofocus>${element("editable autoplay")}<input id="after">`,
  );
  await expect(page.locator("#before")).toBeFocused();
  await figure.set({ board: "S..F", step: 1 });
  await figure.hover([0, 1]);
  await page.keyboard.type("press w");
  await expect(page.locator("#before")).toHaveValue("press w");
  const isOut = () => page.evaluate(() => document.activeElement.id === "after");
  for (let presses = 0; presses < 30 && !(await isOut()); presses++)
    await page.keyboard.press("Tab");
  await expect(page.locator("#after")).toBeFocused();
});

test("only the keys that a figure has no use for reach the host", async ({ page, post }) => {
  const figure = await post(element("editable") + SPACER);
  await page.evaluate(() => {
    window.keys = new Set();
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => keys.add(key));
  });
  const handled = [
    "ArrowDown",
    "ArrowRight",
    "PageDown",
    "End",
    "Space",
    "Enter",
    "e",
    ".",
    "Escape",
  ];
  for (const key of [...handled, "/", "j"]) await figure.canvas.press(key);
  expect(await page.evaluate(() => [...keys])).toEqual(["/", "j"]);
  expect(await scrolled(page)).toBe(0);
});

test("the host's address, storage, globals and form are left alone", async ({ page, site }) => {
  await openPage(page, site, `<form>${element('editable playground="play/"')}</form>`);
  const state = () =>
    page.evaluate(async () => ({
      address: [location.href, history.length, document.title],
      stored: [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await indexedDB.databases(),
      ],
      // Lit lists its versions there for every copy of itself.
      globals: Object.keys(window).filter((name) => !/^(litHtmlVersions|__playwright)/.test(name)),
    }));
  const before = await state();
  await page.addScriptTag({ url: "queens-palace.js" });
  const [figure] = await figuresOf(page, 1);
  await figure.drag([0, 5], [2, 5]);
  for (const name of ["Undo", "Step back", "Play"]) await figure.button(name).click();
  expect(await state()).toEqual(before);
});

/** Counts the timers, frames and paints that the page asks for, in `window.activity`. */
function countActivity() {
  window.activity = 0;
  const counted = [
    [window, "setTimeout"],
    [window, "requestAnimationFrame"],
    [CanvasRenderingContext2D.prototype, "clearRect"],
  ];
  for (const [owner, name] of counted) {
    owner[name] = new Proxy(owner[name], {
      apply(...call) {
        activity++;
        return Reflect.apply(...call);
      },
    });
  }
}

/** Whether the page stays idle for a while, although the host restyles itself as on scrolling. */
async function rests(page) {
  const before = await page.evaluate(() => {
    document.body.classList.toggle("scrolled");
    dispatchEvent(new Event("resize"));
    return activity;
  });
  await page.waitForTimeout(400);
  return before === (await page.evaluate(() => activity));
}

test("figures work only while on screen and in the page", async ({ page, post }) => {
  await page.addInitScript(countActivity);
  const playing = element('autoplay algorithm="flags" grain="cell"');
  const player = await post(`${SPACER}<main>${playing}${fence(ENDLESS)}</main>`);
  await figuresOf(page, 2);
  await expect.poll(() => rests(page)).toBe(true);
  expect(await player.get("step")).toBe(0);

  const ends = [() => scrollTo(0, 0), () => document.querySelector("main").remove()];
  for (const end of ends) {
    const step = await player.get("step");
    await page.evaluate(() => scrollTo(0, 3000));
    await expect.poll(() => player.get("step")).toBeGreaterThan(step);
    await expect(page.getByRole("progressbar")).toBeVisible();
    expect(await rests(page)).toBe(false);
    await page.evaluate(end);
    await expect.poll(() => rests(page)).toBe(true);
  }
});

test("removed figures are collected, and give their wasm memory back", async ({ page, post }) => {
  await recordInstances(page);
  await post(element());
  const sizes = await page.evaluate(async () => {
    const memory = Object.values(instances[0].exports).find(
      (item) => item instanceof WebAssembly.Memory,
    );
    const board = `S${Array(150).fill(".".repeat(150)).join("/").slice(1)}`;
    const sizes = [];
    window.removed = [];
    for (let round = 0; round < 12; round++) {
      const figure = Object.assign(document.createElement("queens-palace"), {
        board,
        autoplay: true,
      });
      document.body.append(figure);
      await figure.ready;
      while (!figure.result.done) await new Promise(requestAnimationFrame);
      figure.remove();
      removed.push(new WeakRef(figure));
      sizes.push(memory.buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes.at(-1)).toBe(sizes[3]);
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((figure) => figure.deref()).length);
  };
  await expect.poll(survivors).toBe(0);
});

test("a figure that is moved keeps its drawing, step and history", async ({ post }) => {
  const figure = await post(`${element("editable")}<main></main>`);
  await figure.drag([0, 5]);
  await figure.set({ step: 2 });
  const before = await figure.get("board");
  await figure.element.evaluate((node) => document.querySelector("main").append(node));
  await expect(figure.part("narration")).toContainText("Move 2 reaches");
  expect(await figure.get("board")).toBe(before);
  await figure.button("Undo").click();
  expect(await figure.get("board")).toBe(PALACE);
});

test("twenty figures share one instance and stay independent", async ({ page, post }) => {
  await recordInstances(page);
  const lengths = Array.from({ length: 20 }, (_, index) => index + 2);
  const corridor = (length) => fence(`piece: king\neditable: true\nS${".".repeat(length - 1)}F`);
  const first = await post(lengths.map(corridor).join(""));
  const moves = async () => (await ofAll(page, "result")).map((result) => result.moves);
  expect(await moves()).toEqual(lengths);
  const [, ...steps] = await ofAll(page, "step");
  await first.drag([0, 1]);
  await first.set({ step: 0 });
  expect(await moves()).toEqual([null, ...lengths.slice(1)]);
  expect(await ofAll(page, "step")).toEqual([0, ...steps]);
  expect(await page.evaluate(() => instances.length)).toBe(1);
});
