import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import {
  element,
  fence,
  figuresOf,
  ofAll,
  openPage,
  PALACE,
  recordInstances,
} from "../support/hosts.mjs";
import { examples, tableRows } from "../support/manual.mjs";

/** A value for each option that is not its default. */
const VALUES = {
  view: "route",
  algorithm: "naive",
  method: "anneal",
  piece: "rook",
  range: 2,
  guard: "queen",
  seed: 7,
  work: 5000,
  room: [0, 4],
  practice: "route",
  editable: true,
  autoplay: true,
  grain: "ray",
  step: 2,
  from: 1,
  to: 3,
  panels: ["code", "counters"],
  layers: ["path", "coordinates"],
  theme: "dark",
  caption: "Two rooms",
  playground: "../play/",
  compare: ["naive", "flags"],
  answers: "hidden",
  speed: 0.5,
  loop: true,
  tools: ["wall", "erase"],
  listing: "cpp",
  code: ["new |   push"],
};

test("every option is a fence key, an attribute and a property", async ({ page, post }) => {
  const names = Object.keys(VALUES);
  expect(tableRows("Options").map(([[name]]) => name)).toEqual(names);
  const forms = (name) =>
    fence(`${name}: ${VALUES[name]}\n${PALACE}`) + element(`${name}="${VALUES[name]}"`) + element();
  await post(names.map((name) => `<section id="${name}">${forms(name)}</section>`).join(""));
  await expect(page.locator("[part=top]")).toHaveCount(3 * names.length);
  const found = await page.evaluate(
    (values) =>
      Object.entries(values).map(([name, value]) => {
        const figures = [...document.querySelectorAll(`#${name} queens-palace`)];
        figures[2][name] = value;
        return [name, ...figures.map((figure) => figure[name])];
      }),
    VALUES,
  );
  expect(found).toEqual(Object.entries(VALUES).map(([name, value]) => [name, value, value, value]));
  await expect(page.locator("[part=problem]")).toHaveCount(0);
});

test("the defaults are the manual's", async ({ post }) => {
  const figure = await post(element());
  for (const [[name], [usual]] of tableRows("Options")) {
    const value = await figure.get(name);
    if (usual) expect([value].flat().join(", "), name).toBe(usual);
    else if (name === "compare" || name === "code") expect(value).toEqual([]);
    else if (name === "tools") expect(value).toHaveLength(8);
    else if (name !== "step") expect(value, name).toBeFalsy();
  }
});

test("attributes and properties override the text, until they are taken away", async ({ post }) => {
  const figure = await post(`<queens-palace piece="rook" editable="false">
    piece: king
    editable: true
    S...
    ....
    ....
    ...F
  </queens-palace>`);
  const moves = async () => (await figure.get("result")).moves;
  expect(await moves()).toBe(2);
  await expect(figure.part("tools")).toHaveCount(0);
  await figure.set({ piece: "bishop" });
  expect(await moves()).toBe(1);
  await figure.set({ piece: null });
  expect(await moves()).toBe(3);
  await figure.element.evaluate((node) => node.removeAttribute("editable"));
  await expect(figure.part("tools")).toBeVisible();
  await figure.set({ board: "S....F" });
  expect(await moves()).toBe(5);
});

test("a property takes back whatever it gave, and empty values", async ({ post }) => {
  const figure = await post(element('caption="One\n    line"'));
  await expect(figure.part("caption")).toHaveText("One line");
  await figure.element.evaluate((node, names) => {
    for (const name of names) Object.assign(node, { [name]: node[name] });
  }, Object.keys(VALUES));
  await figure.set({ panels: [], layers: [], caption: "", playground: "" });
  await expect(figure.part("problem")).toHaveCount(0);
  await expect(figure.part("timeline")).toHaveCount(0);
  await expect(figure.part("caption")).toHaveCount(0);
});

test("properties set before the script has loaded are kept", async ({ page, site }) => {
  await openPage(page, site, element('piece="king"'));
  const early = { board: "S../..F", piece: "rook", step: 1, editable: true };
  await page
    .locator("queens-palace")
    .evaluate((node, values) => void Object.assign(node, values), early);
  await page.addScriptTag({ url: "queens-palace.js" });
  const figure = await FigureDriver.of(page);
  expect([await figure.get("piece"), await figure.get("step")]).toEqual(["rook", 1]);
  await expect(figure.part("tools")).toBeVisible();
  await figure.set({ board: "S.F" });
  await expect(figure.part("answers")).toContainText("1 move");
});

test("a script makes a figure, and has the right answer under a wrong algorithm", async ({
  page,
  post,
}) => {
  await post(element());
  const states = await page.evaluate(async () => {
    const figure = document.createElement("queens-palace");
    Object.assign(figure, { board: "F../XX./..S", algorithm: "stop-at-visited", view: "route" });
    const before = [figure.result, figure.stepCount];
    document.body.append(figure);
    await figure.ready;
    return [...before, figure.result.moves, figure.board];
  });
  expect(states).toEqual([null, null, 2, "F..\nXX.\n..S"]);
});

test("the manual's elements work, and follow their content", async ({ page, post }) => {
  await post(examples("The element").html);
  expect(await ofAll(page, "board")).toEqual(["S..X\n...F", "....X..\n....+..\n....X.."]);
  const figure = await FigureDriver.of(page, 1);
  await expect(figure.part("answers")).toHaveText("3 guards, proved");
  await figure.set({ textContent: "S.F" });
  expect(await figure.get("board")).toBe("S.F");
});

test("prose drives a figure as the manual shows", async ({ page, post }) => {
  const figure = await post(examples("Properties and events").html);
  await page.getByText("After one move").click();
  await expect(page.locator("output")).toHaveText("1");
  await expect(figure.part("narration")).toContainText("Move 1 reaches");
});

test("steps stay within the run, and play and pause move through it", async ({ post }) => {
  const figure = await post(element('view="route"'));
  const last = (await figure.get("stepCount")) - 1;
  expect(await figure.get("step")).toBe(last);
  for (const [asked, shown] of [
    [-4, 0],
    [1e9, last],
    [2.7, 2],
    [Number.NaN, 0],
  ]) {
    await figure.set({ step: asked });
    expect(await figure.get("step")).toBe(shown);
  }
  await figure.element.evaluate((node) => {
    node.addEventListener("step", () => node.step >= 1 && node.pause(), { once: true });
    node.play();
  });
  await expect.poll(() => figure.get("playing")).toBe(false);
  expect(await figure.get("step")).toBe(1);
  await figure.set({ from: 1, to: 2 });
  await figure.element.evaluate((node) => node.play());
  await expect.poll(() => figure.get("playing")).toBe(false);
  expect(await figure.get("step")).toBe(2);
});

test("the picture follows what a listener changes during playback", async ({ post }) => {
  const figure = await post(element('view="route"'));
  await figure.element.evaluate((node) => {
    const change = () => {
      if (node.step !== 1) return;
      node.pause();
      node.piece = "rook";
    };
    node.addEventListener("step", change);
    node.play();
  });
  await expect.poll(() => figure.get("piece")).toBe("rook");
  const changed = await figure.pixels();
  await figure.set({ step: 0 });
  await figure.set({ step: 1 });
  expect(changed).toBe(await figure.pixels());
});

test("autoplay plays, unless the reader asks for reduced motion", async ({ page, post }) => {
  expect(await (await post(element("autoplay"))).get("playing")).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await (await post(element("autoplay"))).get("playing")).toBe(false);
});

test("events leave a shadow root, and change comes once for each edit", async ({ page, post }) => {
  const shadow = `<template shadowrootmode="open">${element("editable", "S..../...../....F")}</template>`;
  const figure = await post(`<div>${shadow}</div>`);
  await page.evaluate(() => {
    window.heard = { change: [], step: [], result: [] };
    for (const type in heard)
      document.addEventListener(type, ({ detail }) => heard[type].push(detail));
  });
  const heard = () => page.evaluate(() => window.heard);
  await figure.drag([0, 2], [1, 2], [2, 2]);
  await figure.drag([0, 2]);
  expect((await heard()).result.at(-1)).toMatchObject({ moves: null });
  await figure.button("Undo").click();
  await figure.element.getByRole("combobox").selectOption("2");
  await figure.element.getByRole("slider").fill("1");
  expect((await heard()).step.at(-1)).toEqual({ step: 1, case: "level", cell: null });
  await figure.set({ board: "S.F" });
  const { change, result } = await heard();
  expect(change).toEqual([{ board: "S.X..\n..X..\n..X.F" }, { board: "S....\n.....\n....F" }]);
  expect(result.at(-1)).toEqual({ moves: 1, count: 1, bound: 1, done: true });
});

test("a mistake shows in its own figure, until it is mended", async ({ page, post }) => {
  await post(`${fence("veiw: route\nS.F")}${fence("view: route\nS..\n.F")}${element('piece="pawn"')}
    <queens-palace></queens-palace>${element("fill", "S?F")}${element()}`);
  const [typo, ragged, pawn, empty, filling, good] = await figuresOf(page, 6);
  await expect(typo.part("problem")).toContainText(/line 1.*unknown option "veiw"/);
  await expect(typo.element.locator("pre")).toContainText("S.F");
  await expect(ragged.part("problem")).toContainText("line 3");
  await expect(pawn.part("problem")).toContainText("pawn");
  await expect(empty.part("problem")).toContainText("board");
  await expect(filling.part("problem")).toContainText("column 2");
  await good.set({ board: "SS" });
  await expect(good.part("problem")).toContainText("start");
  expect(await good.get("board")).toBe(PALACE);

  for (const figure of [typo, ragged, empty, filling, good]) await figure.set({ board: "S.F" });
  await pawn.set({ piece: "king" });
  await expect(page.locator("[part=problem]")).toHaveCount(0);
});

test("captions and messages stay text, and a link stays a link", async ({ page, post }) => {
  const markup = "<img src=x><b>bold</b>";
  await post(`${element(`caption="${markup}"`)}${element('view="<img>"')}${element("", markup)}
    ${element('playground="javascript:void(0)"')}`);
  const [captioned, misnamed, broken, linked] = await figuresOf(page, 4);
  await expect(captioned.part("caption")).toHaveText(markup);
  await expect(misnamed.part("problem")).toContainText("<img>");
  await expect(broken.element.locator("pre")).toHaveText(markup);
  await expect(linked.part("problem")).toContainText("playground");
  await expect(page.locator("img, a")).toHaveCount(0);
});

test("after a trap, one figure says so and the others are unharmed", async ({ page, post }) => {
  await recordInstances(page);
  await page.setViewportSize({ width: 800, height: 1400 });
  await post(element() + element('algorithm="flags" grain="cell" step="9"') + element("editable"));
  const [victim, ...others] = await figuresOf(page, 3);
  const look = async (figure) => [
    await figure.pixels(),
    await figure.part("narration").innerText(),
    await figure.get("result"),
    await figure.get("step"),
  ];
  await expect.poll(() => ofAll(page, "stepCount")).not.toContain(null);
  const before = await Promise.all(others.map(look));
  await victim.element.evaluate((node) => {
    // No input traps the solver, so its next look at the clock does.
    performance.now = () => {
      if (!new Error().stack.includes("wasm")) return Performance.prototype.now.call(performance);
      delete performance.now;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    node.board = "S....F";
  });
  await expect(victim.part("problem")).toContainText("restarted");
  for (const figure of others) await figure.set({ lang: "en" });
  await expect.poll(() => Promise.all(others.map(look))).toEqual(before);
  await victim.set({ board: "S.F" });
  await expect(victim.part("answers")).toContainText("1 move");
  await expect(page.locator("[part=problem]")).toHaveCount(0);
  expect(await page.evaluate(() => instances.length)).toBe(2);
});
