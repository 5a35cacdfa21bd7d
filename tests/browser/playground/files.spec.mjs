import { PNG } from "pngjs";
import { boardText } from "../../../benches/boards.mjs";
import { expect, test } from "../support/fixtures.mjs";
import { button, downloaded, drop, message, openTab, paste } from "../support/playground.mjs";

const SPOJ = "3\n2 2\nS.\n.F\n2 3\nSX.\n..F\n1 3\nSXF\n";
const HOSTILE = '</text><script>alert("&")</script>';

test("every format can be pasted", async ({ page, playground }) => {
  const figure = await playground();
  const texts = {
    "S.#\r\n+GF\r\n": "S.X\n+GF",
    "1\n1 2\nSF\n": "SF",
    "type octile\nheight 1\nwidth 3\nmap\n.@T\n": ".XX",
    "```queens-palace\npiece: king\nS..F\n```": "S..F",
    "S\t#\n#\tF": "SX\nXF",
  };
  for (const [text, board] of Object.entries(texts)) {
    await paste(page, text);
    await expect.poll(() => figure.get("board")).toBe(board);
  }
});

test("a dropped UTF-16 file with several boards opens a picker", async ({ page, playground }) => {
  const figure = await playground();
  await drop(page, "sample.in", Buffer.from(`\ufeff${SPOJ}`, "utf16le"));
  await expect(page.getByRole("dialog")).toContainText("Choose one of 3 boards");
  await page.getByRole("button", { name: "Board 2" }).click();
  expect(await figure.rows()).toEqual(["SX.", "..F"]);
});

test("bad input names its place, stays text, and keeps the drawing", async ({
  page,
  playground,
}) => {
  const figure = await playground("S.F");
  await drop(page, "<img src=x>.txt", Buffer.from("S..\n.S.\n"));
  await expect(message(page)).toContainText(
    /^<img src=x>\.txt could not be opened: line 2, column 2: .*start/,
  );
  await openTab(page, "Open");
  await page.getByLabel("Or type a board").fill("S..\n..\n");
  await button(page, "Open this text").click();
  await expect(message(page)).toContainText("line 2");
  await expect(page.getByLabel("Or type a board")).toHaveValue("S..\n..\n");
  expect(await figure.get("board")).toBe("S.F");
});

test("it saves figure text and SPOJ input", async ({ page, playground }) => {
  await playground("piece: rook\nS+G\nX.F");
  await openTab(page, "Files");
  expect(String(await downloaded(page, "Figure text"))).toBe("view: both\npiece: rook\nS+G\nX.F\n");
  expect(String(await downloaded(page, "SPOJ input"))).toBe("1\n2 3\nS..\nX.F\n");
});

test("the SVG is sound, looks like the PNG, and keeps a caption as text", async ({
  page,
  playground,
}) => {
  const figure = await playground();
  await figure.set({ caption: HOSTILE, step: 1000 });
  await openTab(page, "Files");
  const [svg, png] = [await downloaded(page, "SVG"), PNG.sync.read(await downloaded(page, "PNG"))];
  const { texts, scripts, raster } = await page.evaluate(
    async ([svg, width, height]) => {
      const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(image, 0, 0, width, height);
      const texts = [...parsed.querySelectorAll("text")].map((text) => text.textContent);
      return {
        texts,
        scripts: parsed.querySelectorAll("script").length,
        raster: canvas.toDataURL(),
      };
    },
    [String(svg), png.width, png.height],
  );
  expect(texts).toEqual(expect.arrayContaining([HOSTILE, "8 moves"]));
  expect(scripts).toBe(0);
  const drawn = PNG.sync.read(Buffer.from(raster.split(",")[1], "base64")).data;
  const different = drawn.filter((value, index) => Math.abs(value - png.data[index]) > 40);
  expect(different.length / drawn.length).toBeLessThan(0.02);
  expect(new Set(png.data).size).toBeGreaterThan(100);
});

test("the GIF has several frames for each step, as it moves", async ({ page, playground }) => {
  const figure = await playground("S..X.\nXX.+.\nF..X.");
  await openTab(page, "Files");
  const gif = await downloaded(page, "GIF");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      const { frameCount } = decoder.tracks.selectedTrack;
      await decoder.decode({ frameIndex: frameCount - 1 });
      return frameCount;
    },
    [...gif],
  );
  expect(frames).toBeGreaterThan(5 * (await figure.get("stepCount")));
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a GIF shows its progress, and can be cancelled", async ({ page, playground }) => {
  await playground(`work: 0\n${boardText("maze", 1000).split("\n").slice(2).join("\n")}`);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await openTab(page, "Files");
  await button(page, "GIF").click();
  const progress = page.getByRole("progressbar", { name: "Frames made" });
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.waitForTimeout(500);
  expect(downloads).toEqual([]);
});
