import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import markdownIt from "markdown-it";
import { parseFragment } from "parse5";
import plugin from "../../dist/markdown-it.js";
import { init, renderHtml, renderSvg } from "../../dist/render.js";
import { examples } from "../browser/support/manual.mjs";

const PALACE = "S..X....\n.X.+..X.\n...X...F";
const fenced = (text, language = "queens-palace") => `\`\`\`${language}\n${text}\n\`\`\`\n`;
const titleOf = (svg) => svg.match(/(?:<title>|<svg [^>]*aria-label=")([^<"]*)/)[1];

function* nodesIn(node) {
  yield node;
  for (const child of (node.content ?? node).childNodes ?? []) yield* nodesIn(child);
}

test("it works before init, after it, and always gives the same text", async () => {
  const first = [renderSvg(PALACE), renderHtml(PALACE)];
  await init();
  renderHtml("view: guards\n....\n....");
  assert.deepEqual([renderSvg(PALACE), renderHtml(PALACE)], first);
});

test("the manual's program prints what its comments say", () => {
  const { js: input } = examples("From a program");
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input });
  assert.equal(String(printed), "true\ntrue\n");
});

test("a picture's text alternative has the board's size, the answers and the caption", () => {
  for (const render of [renderSvg, renderHtml]) {
    const title = titleOf(render(`caption: One door.\n${PALACE}`));
    for (const part of ["3 by 8", "3 moves", "guards", "One door."])
      assert.ok(title.includes(part), title);
  }
});

test("a hidden answer is neither drawn nor told", () => {
  for (const render of [renderSvg, renderHtml]) {
    assert.match(render(PALACE), /3 moves/);
    assert.doesNotMatch(render(`answers: hidden\n${PALACE}`), /3 moves|proved/);
    assert.doesNotMatch(render(`view: board\n${PALACE}`), /3 moves|proved/);
  }
});

test("annotations, the first stop and each compared search are in the picture", () => {
  const guided = `mark: 0,1 "here"\nstop: start | Look.\n  mark: 0,2 "now"\nstop: end | Done.\n  mark: 0,2 "later"\n${PALACE}`;
  for (const render of [renderSvg, renderHtml]) {
    const texts = [
      ...render(guided).matchAll(
        /(?:<text[^>]*>|<foreignObject[^>]*><qp-text data-text=")([^<"]*)/g,
      ),
    ].map(([, text]) => text);
    assert.deepEqual(
      ["here", "now", "later"].map((text) => texts.includes(text)),
      [true, true, false],
    );
  }
  assert.equal(renderHtml(`compare: naive flags states\n${PALACE}`).match(/<svg /g).length, 3);
});

test("a picture follows the reader's colour scheme, unless it is given a theme", () => {
  const [auto, light, dark] = ["auto", "light", "dark"].map((theme) =>
    renderSvg(PALACE, { theme }),
  );
  assert.match(auto, /prefers-color-scheme/);
  assert.doesNotMatch(light + dark, /prefers-color-scheme/);
  assert.notEqual(light, dark);
  assert.equal(renderSvg(PALACE), auto);
  assert.equal(renderSvg(`theme: dark\n${PALACE}`), dark);
  assert.throws(() => renderSvg(PALACE, { theme: "pink" }), /theme/);
});

test("an author's text stays text", () => {
  const caption = `"'></title></style></template><script>alert(1)</script><img src=x onerror=y> &amp;`;
  const text = `caption: ${caption}\n${PALACE}`;
  for (const markup of [renderSvg(text), renderHtml(text)]) {
    const nodes = [...nodesIn(parseFragment(markup))];
    assert.ok(!nodes.some(({ nodeName }) => ["script", "img"].includes(nodeName)));
    assert.ok(nodes.some(({ value }) => value?.includes(caption)));
  }
  const [element] = parseFragment(renderHtml(text)).childNodes;
  assert.equal(element.attrs.find(({ name }) => name === "board").value, text);
  assert.throws(() => renderHtml(PALACE, { attributes: { 'a"><b': "" } }), /attribute/);
});

test("a poster is one line, so that Markdown leaves it whole", () => {
  assert.doesNotMatch(renderHtml(`panels: code queue\nalgorithm: flags\n\n${PALACE}\n`), /\n/);
});

test("a mistake throws its line, column and cause", () => {
  for (const render of [renderSvg, renderHtml]) {
    assert.throws(() => render("view: route\n\nS..\n.?F"), /line 4, column 2: unknown character/);
    assert.throws(() => render("from: 3\nto: 1\nS.F"), /from must not be after to/);
    assert.throws(
      () => render("view: route\nstop: level 9 | Far.\nS.F"),
      /line 2, .*never happens/,
    );
    for (const [lesson, cause] of [
      [
        "piece: knight\nalgorithm: flags\nS.F",
        "line 2, column 1: The flags lesson does not work for a knight.",
      ],
      [
        "\nmethod: anneal\n.../.X./...",
        "line 2, column 1: The anneal lesson needs a rectangular room with no pinned guards.",
      ],
    ]) {
      assert.throws(() => render(lesson), { message: cause });
    }
    assert.throws(() => render(""), /board/);
    assert.throws(() => render(undefined), /string/);
  }
});

test("a huge board still gives a picture", () => {
  const rubble = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => ((row * 7 + col * col) % 11 ? "." : "X")).join(""),
  );
  const rows = Array.from({ length: 1200 }, (_, row) => rubble[row % 40].repeat(30));
  assert.ok(renderHtml(`view: route\n${rows.join("\n")}`).length < 4_000_000);
});

test("the markdown-it plugin turns our fences, and only those, into posters", () => {
  const markdown = markdownIt().use(plugin);
  const poster = renderHtml(`${PALACE}\n`);
  assert.equal(markdown.render(fenced(PALACE)), `${poster}\n`);
  assert.ok(markdown.render(fenced(PALACE).replace(/^/gm, "> ")).includes(poster));
  assert.match(markdown.render(fenced(`queens-palace\n${PALACE}`, "")), /^<queens-palace/);
  for (const other of [fenced("queens-palace\nS.F", "sh"), fenced("S.F", "queens-palace-2")])
    assert.equal(markdown.render(other), markdownIt().render(other));
});

test("the markdown-it plugin places a mistake in the file", () => {
  const post = `Prose.\n\n- Item\n\n${fenced("S..\n.?F").replace(/^/gm, "  ")}`;
  assert.throws(() => markdownIt().use(plugin).render(post, { path: "no/such.md" }), {
    message: /^no\/such.md:7:4: unknown character "\?"/,
  });
});

test("the start shows its 0, the route hides no distance, and a mark can write in its cells", () => {
  const texts = (text) => [...renderSvg(text).matchAll(/>([^<]+)<\/text>/g)].map(([, it]) => it);
  const count = (text, wanted) =>
    texts(`view: route\n${text}`).filter((it) => it === wanted).length;
  assert.deepEqual([count("S...F", "0"), count("S...F", "1")], [1, 4]);
  assert.equal(count('mark: 0,1 0,2 red "=7"\nS...F', "7"), 2);
  assert.equal(count('mark: 0,1 0,2 red "=7"\nS...F', "1"), 4);
  assert.equal(count('mark: 0,1 0,2 red "7"\nS...F', "7"), 1);
});

test("a label gives way to a piece above its cell", () => {
  const heightOf = (board) =>
    Number(
      renderSvg(`view: board\nmark: 1,1 "here"\n${board}`).match(/ y="([\d.]+)"[^>]*>here</)[1],
    );
  assert.ok(heightOf(".F./.../...") > heightOf(".../.../..."));
});
