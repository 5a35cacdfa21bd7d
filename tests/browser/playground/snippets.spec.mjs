import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import markdownIt from "markdown-it";
import { FigureDriver } from "../support/figure.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, openTab } from "../support/playground.mjs";

const WORDS = '"></pre><script>alert(1)</script> ``` *a* `b` [c](d) \\* {{e}} &amp; more';
const ROOK = "piece: rook\nS.X\n..F";

const text = (page) => page.getByLabel("Figure text", { exact: true });
const address = (page) => page.getByLabel("Your playground's address");
const chooseForm = (page, form) => page.getByLabel("As", { exact: true }).selectOption(form);
const previewOf = (page) =>
  FigureDriver.of(page.getByRole("dialog")).then((figure) => Object.assign(figure, { page }));
const decoded = (link) =>
  String(inflateSync(Buffer.from(/#v1\.([\w-]+)/.exec(link)[1], "base64url")));

async function openEmbed(page) {
  await openTab(page, "Link");
  await button(page, "Embed").click();
}

for (const [form, stop] of [["fence", WORDS], ["element", WORDS], ["element"], ["iframe", WORDS]]) {
  test(`the copied ${form}${stop ? " with a stop" : ""} gives the same figure in Markdown`, async ({
    page,
    context,
    post,
    playground,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const directions = stop ? `stop: end | ${stop}\nmark: 0,0 "${stop}"\n` : "";
    await playground(`${directions}piece: rook\n+S.X\n+..F`);
    await openEmbed(page);
    await page.getByLabel("Caption").fill(WORDS);
    await chooseForm(page, form);
    if (form !== "fence") await expect(page.getByLabel("Snippet")).toHaveValue(/^</);
    await button(page, "Copy snippet").click();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    const markdown = markdownIt({ html: true, typographer: true });
    await post(`${markdown.render(`Before\n${snippet}\n\nAfter`)}<queens-palace board="SF">`);
    const figure = await FigureDriver.of(form === "iframe" ? page.frameLocator("iframe") : page);
    expect([await figure.rows(), await figure.get("piece")]).toEqual([["+S.X", "+..F"], "rook"]);
    await expect(figure.part("caption")).toHaveText(WORDS);
    await expect(page.getByText("After", { exact: true })).toBeVisible();
    if (!stop) return;
    await expect(figure.part("stops")).toContainText(stop);
    expect(await figure.canvas.getAttribute("aria-label")).toContain(stop);
  });
}

test("the text and the preview follow each other, and go back into the playground", async ({
  page,
  playground,
}) => {
  const figure = await playground(ROOK);
  await openEmbed(page);
  const preview = await previewOf(page);
  await expect(preview.part("answers")).toContainText("2 moves");
  await text(page).fill("```queens-palace\nMy title\nview: route\nmark: 0,1 red\nS..\n..F\n```");
  await page.getByLabel("Caption").pressSequentially("a b");
  await page.getByLabel("Readers can edit").check();
  await expect(text(page)).toHaveValue(/editable: true\ncaption: a b\nMy title\n/);
  await expect(preview.part("caption")).toHaveText("a b");
  await preview.drag([1, 0]);
  await expect(text(page)).toHaveValue(/mark: 0,1 red\nS\.\.\n[X#]\.F\n```$/);
  await preview.element.getByRole("slider").fill("1");
  await expect(text(page)).toHaveValue(/step: level 1\n/);

  await button(page, "Use in the playground").click();
  await expect(figure.canvas).toHaveAttribute("aria-label", /Marked in red/);
  expect([await figure.get("caption"), await figure.get("piece")]).toEqual(["a b", "queen"]);
  await button(page, "Undo").click();
  expect([await figure.rows(), await figure.get("piece")]).toEqual([["S.X", "..F"], "rook"]);
});

test("a mistake names its line, and the text outlives the dialog", async ({ page, playground }) => {
  const figure = await playground(ROOK);
  await openEmbed(page);
  const typed = "```queens-palace\ncaption: Mine\nmark: 9,9\nS.X\n..F\n```";
  await text(page).fill(typed);
  await expect(page.locator("#remarks")).toContainText(/line 3.*outside the board/);
  await expect(button(page, "Copy snippet")).toBeDisabled();
  await expect((await previewOf(page)).part("answers")).toContainText("2 moves");
  await page.reload();
  await openTab(page, "Rules");
  await page.getByLabel("Theme").selectOption("dark");
  await openEmbed(page);
  await expect(text(page)).toHaveValue(typed);
  await expect(button(page, "Start again from the drawing")).toBeHidden();
  await button(page, "Show the line").click();
  await page.keyboard.insertText("mark: 1,1");
  await expect((await previewOf(page)).part("caption")).toHaveText("Mine");

  await page.keyboard.press("Escape");
  await figure.drag([1, 0]);
  await openEmbed(page);
  await expect(text(page)).toHaveValue(/caption: Mine/);
  await button(page, "Start again from the drawing").click();
  await expect(text(page)).toHaveValue(/rook\nS\.X\nX\.F/);
});

test("the chosen step outlasts Plays by itself, and a dark playground is not passed on", async ({
  page,
  playground,
}) => {
  await playground(`theme: dark\nstep: 1\n${ROOK}`);
  await openEmbed(page);
  const chosen = /^```queens-palace\n(?=.*step: level 1\n)(?!.*(theme|autoplay))/s;
  await expect(text(page)).toHaveValue(chosen);
  await page.getByLabel("Plays by itself").check();
  await expect(text(page)).toHaveValue(/^(?=.*autoplay: true)(?!.*step)/s);
  await page.getByLabel("Plays by itself").uncheck();
  await expect(text(page)).toHaveValue(chosen);
});

test("hiding the answers gives a puzzle, also at a chosen step", async ({ page, playground }) => {
  await playground(`step: 1\n${ROOK}`);
  await openEmbed(page);
  await page.getByLabel("Hides the answers").check();
  await expect(text(page)).toHaveValue(/^(?=.*answers: hidden)(?!.*step)/s);
});

test("an emptied text can be had back", async ({ page, playground }) => {
  await playground(ROOK);
  await openEmbed(page);
  await text(page).fill("");
  await button(page, "Start again from the drawing").click();
  await expect(text(page)).toHaveValue(/rook\nS\.X/);
});

test("an address that begins with a host is a whole one", async ({ page, playground }) => {
  await playground(ROOK);
  await openEmbed(page);
  for (const [typed, taken] of [
    ["www.example.org/play", "https://www.example.org/play"],
    ["index.html", "index.html"],
  ]) {
    await address(page).fill(typed);
    await expect.poll(() => text(page).inputValue()).toContain(`playground: ${taken}\n`);
  }
});

test("Share and Embed take no step from the opening animation", async ({ page, playground }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const figure = await playground();
  expect(await figure.get("playing")).toBe(true);
  await page.locator("#open-share").dispatchEvent("click");
  expect(decoded(await page.getByRole("textbox", { name: "Link" }).inputValue())).not.toContain(
    "step",
  );
  await button(page, "Embed").dispatchEvent("click");
  expect(await text(page).inputValue()).not.toContain("step");
  expect(await figure.get("step")).toBeGreaterThan(0);
});

test("a refused address leaves the snippet, and so does a relative one in an iframe", async ({
  page,
  playground,
}) => {
  await playground(ROOK);
  await openTab(page, "Link");
  await page.getByLabel("Public address").fill("example.org/play");
  await openEmbed(page);
  const dialog = page.getByRole("dialog");
  await address(page).pressSequentially("ftp:x");
  await expect(dialog.locator("p.bad")).toContainText("http");
  await expect(address(page)).toHaveValue("ftp:x");
  await expect(text(page)).not.toHaveValue(/playground/);
  await address(page).fill("../palace/");
  const link = dialog.getByRole("link", { name: "Open in playground" });
  await expect(link).toHaveAttribute("href", /^\.\.\/palace\/#v1\./);

  await chooseForm(page, "iframe");
  await expect(dialog.locator("p.bad")).toContainText("whole address");
  await expect(dialog).toContainText("allow-popups");
  const snippet = page.getByLabel("Snippet");
  await expect(snippet).toHaveValue(/^<iframe src="https:\/\/example.org\/play\/embed.html#v1/);
  expect(decoded(await snippet.inputValue())).not.toContain("playground");
  await button(page, "Use this one").click();
  await expect
    .poll(async () => decoded(await snippet.inputValue()))
    .toContain("playground: https://example.org/play/");
});

test("the script is downloaded, and from disk no link leaves the page", async ({
  page,
  playground,
}) => {
  await playground(ROOK);
  await openEmbed(page);
  const script = await downloaded(page, "Download the script");
  expect(script.equals(readFileSync("dist/queens-palace.js"))).toBe(true);
  await page.goto(pathToFileURL("dist/index.html").href);
  await openEmbed(page);
  await expect(page.getByRole("dialog")).toContainText("from this page's folder");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(0);
  await chooseForm(page, "iframe");
  await expect(page.getByLabel("Snippet")).toHaveValue(/^<iframe src="embed.html#v1/);
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^#v1\./);
});

test("the element keeps every line of an author's own listing", async ({ page, playground }) => {
  await playground(`code: dequeue | first()\ncode: new | second()\n${ROOK}`);
  await openEmbed(page);
  await chooseForm(page, "element");
  await expect(page.getByLabel("Snippet")).toHaveValue(/^<.*first\(\).*second\(\)/s);
});
