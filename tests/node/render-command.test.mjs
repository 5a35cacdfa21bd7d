import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { renderHtml, renderSvg } from "../../dist/render.js";
import { writeFiles } from "../browser/support/hosts.mjs";
import { seeded } from "../browser/support/random.mjs";

const COMMAND = resolve("dist/queens-palace-render.js");
const fenced = (text) => `\`\`\`queens-palace\n${text}\n\`\`\`\n\n`;
const fence = (text) => `<pre><code class="language-queens-palace">${text}\n</code></pre>`;

/** A folder of these files, with the command to run in it. */
function folderOf(context, files) {
  const cwd = mkdtempSync(join(tmpdir(), "queens-palace-render-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  writeFiles(cwd, files);
  const names = () => readdirSync(cwd, { recursive: true }).sort();
  return {
    cwd,
    names,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    stamps: () => names().map((name) => [name, statSync(join(cwd, name)).mtimeMs]),
    run: (args, input = "") =>
      spawnSync(process.execPath, [COMMAND, ...args.split(" ").filter(Boolean)], {
        cwd,
        input,
        encoding: "utf8",
      }),
  };
}

test("figure text becomes an SVG, on stdout or where it is told", (context) => {
  const { run, read, names } = folderOf(context, { "rook.txt": "S.F" });
  assert.equal(run("", "S.F").stdout, renderSvg("S.F"));
  assert.equal(run("rook.txt --theme dark").stdout, renderSvg("S.F", { theme: "dark" }));
  assert.deepEqual(names(), ["rook.txt"]);
  assert.equal(run("rook.txt -o a.svg").stdout, "a.svg\n");
  assert.equal(read("a.svg"), renderSvg("S.F"));
});

test("each fence of a post becomes a file, and a second run changes nothing", (context) => {
  const post = `${fenced("S.F")}\`\`\`js\nother\n\`\`\`\n\n${fenced("S..F")}`;
  const { run, read, names, stamps } = folderOf(context, { "post.md": post });
  assert.equal(run("post.md --out pictures --check").status, 1);
  assert.deepEqual(names(), ["post.md"]);
  assert.equal(run("post.md --out pictures").status, 0);
  assert.deepEqual(names(), ["pictures", "pictures/post-1.svg", "pictures/post-2.svg", "post.md"]);
  assert.equal(read("pictures/post-2.svg"), renderSvg("S..F"));
  const before = stamps();
  assert.equal(run("post.md --out pictures").stdout, "");
  assert.equal(run("post.md --out pictures --check").status, 0);
  assert.deepEqual(stamps(), before);
});

test("a file reads alike in UTF-16, with a byte order mark, and with CRLF", (context) => {
  const saved = (text) => [
    `\ufeff${text}`,
    text.replaceAll("\n", "\r\n"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ];
  const figure = "caption: Café\nS.X\n..F";
  for (const [name, files, picture] of [
    ["a.txt", saved(figure), "out/a.svg"],
    ["a.md", saved(fenced(figure)), "out/a-1.svg"],
  ]) {
    for (const file of files) {
      const { run, read } = folderOf(context, { [name]: file });
      assert.equal(run(`${name} --out out`).stderr, "");
      assert.equal(read(picture), renderSvg(figure));
    }
  }
});

test("a pipe may be slow to start", async () => {
  const { stdin, stdout } = spawn(process.execPath, [COMMAND]);
  await setTimeout(1500);
  stdin.end("S.F");
  assert.equal(await text(stdout), renderSvg("S.F"));
});

test("every mistake is named with its file and line, and nothing is written", (context) => {
  const files = { "a.md": fenced("S.F") + fenced("S?F"), "b.md": fenced("veiw: route\nS.F") };
  const { run, names } = folderOf(context, files);
  const { status, stderr } = run("a.md b.md --out pictures");
  assert.equal(status, 1);
  assert.match(stderr, /^a.md:6:2: unknown character "\?".*\nb.md:2:1: unknown option "veiw"/);
  assert.deepEqual(names(), ["a.md", "b.md"]);
});

test("a site gets posters, keeps every other byte, and is the same after a second run", (context) => {
  const page = (first, second) =>
    `\ufeff<!DOCTYPE html>\r\n<p CLASS=a>é 👑 &copy;<div>${first}</div><!-- ${fence("S")} -->
    <script>"${fence("S")}"</script>${second}<queens-palace id=empty></queens-palace><br/>`;
  const { cwd, run, read, stamps } = folderOf(context, {
    "site/deep/post.html": page(
      fence("S.F"),
      "<queens-palace id=a piece=rook>S./.F</queens-palace>",
    ),
    "site/plain.html": "<p>About queens-palace",
    "site/notes.txt": fence("S.F"),
    "outside/post.html": fence("S.F"),
  });
  symlinkSync(join(cwd, "outside"), join(cwd, "site/linked"), "junction");
  assert.equal(run("--site site").stdout.trim(), join("site/deep/post.html"));
  const second = renderHtml("S./.F", { attributes: { id: "a", piece: "rook" } });
  assert.equal(read("site/deep/post.html"), page(renderHtml("S.F\n"), second));
  assert.match(second, /2 moves/);
  assert.equal(read("outside/post.html"), fence("S.F"));
  const before = stamps();
  assert.deepEqual([run("--site site").stdout, stamps()], ["", before]);
});

const PROSE = [
  "<p>Café 👑 &amp; more</p>",
  "<ul><li>one<li>two</ul>",
  "<img src=a.png alt=''>",
  "<figcaption>A caption</figcaption>",
  "<svg><circle r='1'/></svg>",
  "<a href='#note'>1</a>",
  "<table><tr><td>3<td>4</table>",
  "<pre><code>other code</code></pre>",
  "<style>p{color:red}</style>",
  "<video src=a.webm></video>",
  "<span id=anchor></span>",
  "<!-- more -->",
  "bare words",
  "<hr>",
  '<p class="sr-only">A maze</p>',
  '<button onclick="next()">Next exercise</button>',
  '<div class="toolbar"><a href="b.html">More</a></div>',
  '<div class="advert"></div>',
];
const WRAPPERS = [
  ['<div class="highlight">', "</div>"],
  ['<figure class="highlight">', "</figure>"],
  ['<div class="codehilite"><div class=own>', "</div></div>"],
  ["<section>", "</section>"],
];
/** These are the author's, even with nothing in them but a fence. */
const HOLDERS = [
  ['<div class="highlight"><ol start=3><li>', "</li></ol></div>"],
  ['<div class="highlight"><blockquote>', "</blockquote></div>"],
  ['<div class="highlight"><div id="ex3">', "</div></div>"],
  ['<div class="highlight"><table><tr><td>1998</td><td>', "</td></tr></table></div>"],
];
const ELEMENTS = [
  '<queens-palace board="S.F"/>',
  '<queens-palace board="S.F" />',
  '<queens-palace board="S.F"></queens-palace>',
  "<queens-palace><pre>S.F</pre></queens-palace>",
  "<queens-palace/><pre>S.F</pre></queens-palace>",
  '<queens-palace board="S.F">',
];

/** A random page as its pieces, with null for each figure, and as its text. */
function randomPage(seed) {
  const { below, pick } = seeded(seed);
  const content = (depth) =>
    Array.from({ length: 1 + below(3) }, () => {
      const kind = below(depth ? 4 : 3);
      const [before, after] = pick(HOLDERS);
      if (kind < 2) return below(4) ? [null] : [before, null, after];
      if (kind < 3) return [pick(PROSE)];
      const [[open, close], inside] = [pick(WRAPPERS), content(depth - 1)];
      inside.splice(pick([0, inside.length]), 0, pick(PROSE));
      return [open, ...inside, close];
    }).flat();
  const pieces = ["<!doctype html>\r\n<main>", ...content(3), ...content(3), "</main>end"];
  const figure = () => (below(2) ? fence("S.F") : pick(ELEMENTS));
  return { pieces, html: pieces.map((piece) => piece ?? figure()).join("") };
}

test("outside its figures, a page's bytes are unchanged", (context) => {
  const pages = Array.from({ length: 120 }, (_, seed) => randomPage(seed));
  const files = Object.fromEntries(pages.map(({ html }, seed) => [`${seed}.html`, html]));
  const { run, read } = folderOf(context, files);
  assert.equal(run("--site .").stderr, "");
  for (const [seed, { pieces, html }] of pages.entries()) {
    const outside = read(`${seed}.html`).split(/<queens-palace data-poster.*?<\/queens-palace>/s);
    assert.equal(outside.join("▣"), pieces.map((piece) => piece ?? "▣").join(""), html);
  }
});

test("a highlighter's own frame, line numbers and button go with the fence", (context) => {
  const numbered = `<table><tr><td><pre>1\n</pre><td>${fence("S.F")}</table>`;
  const { run, read } = folderOf(context, {
    "a.html": `<div class="highlight">\n<button>Copy</button>${numbered}</div>`,
    "b.html": `<div class="highlight"><figcaption>Mine</figcaption>${numbered}</div>`,
  });
  run("--site .");
  const poster = renderHtml("S.F\n");
  assert.equal(read("a.html"), poster);
  assert.equal(
    read("b.html"),
    `<div class="highlight"><figcaption>Mine</figcaption>${poster}</div>`,
  );
});

const ON_UNIX = { skip: process.platform === "win32" && "it needs ulimit and modes" };

test("no escape code reaches the terminal", ON_UNIX, (context) => {
  const RED = "\u001b[31m";
  const { run } = folderOf(context, {
    [`good${RED}.md`]: fenced("S.F"),
    [`bad${RED}.md`]: fenced(`view: ${RED}\nS.F`),
  });
  for (const name of ["good", "bad", "missing"]) {
    const { stdout, stderr } = run(`${name}${RED}.md --out out`);
    assert((stdout + stderr).includes(name) && !(stdout + stderr).includes(RED), name);
  }
  assert(!run("", `caption: ${RED}\nS.F`).stdout.includes(RED));
});

test("a page that cannot be written stays whole, and is named", ON_UNIX, (context) => {
  const long = `${"<p>Words. ".repeat(200_000)}${fence("S.F")}`;
  const { cwd, read, names } = folderOf(context, { "a.html": long, "b.html": fence("S.F") });
  chmodSync(join(cwd, "b.html"), 0o640);
  // As on a full disk, a write fails part of the way through.
  const limited = ["-c", 'ulimit -f 1000 && "$@"', "sh", process.execPath, COMMAND, "--site", "."];
  const { status, stdout, stderr } = spawnSync("sh", limited, { cwd, encoding: "utf8" });
  assert.deepEqual([status, stdout, names()], [1, "b.html\n", ["a.html", "b.html"]]);
  assert.match(stderr, /^a.html: could not be written: EFBIG/);
  assert(read("a.html") === long, "the page is damaged");
  assert.equal(statSync(join(cwd, "b.html")).mode & 0o777, 0o640);
});

test("a site with a mistake is left as it is", (context) => {
  const { run, stamps } = folderOf(context, {
    "a.html": fence("S.F"),
    "b.html": `\n\n${fence("S.F")}${fence("S..\n.?F")}`,
    "c.html": `<div id="__docusaurus">${fence("S.F")}</div>`,
    "d.html": "<queens-palace>S.. ..F</queens-palace>",
    "f.html": "<div><queens-palace><pre>S.F</pre><img src=a.png></div>",
    "e.html": Buffer.from(`é${fence("S.F")}`, "latin1"),
  });
  const before = stamps();
  const { status, stderr } = run("--site .");
  assert.deepEqual([status, stamps()], [1, before]);
  assert.match(stderr, /b.html:4: figure 2: line 2, column 2: unknown character/);
  assert.match(stderr, /c.html: a framework hydrates this page/);
  assert.match(stderr, /d.html:1: figure 1: .*minifier/);
  assert.match(stderr, /e.html: this page is not UTF-8/);
  assert.match(stderr, /f.html:1: figure 1: .*<\/queens-palace> is missing/);
});

test("a misuse is explained", (context) => {
  const { run } = folderOf(context, {
    "post.md": fenced("S.F"),
    "site/post.md": fenced("S.F"),
    "prose.md": "Words.",
  });
  for (const [args, status, message] of [
    ["post.md", 2, /--out/],
    ["post.md --out a.svg", 2, /must be a folder/],
    ["site", 2, /--site site/],
    ["--theme pink", 2, /auto, light or dark/],
    ["--colour", 2, /--colour/],
    ["missing.txt", 1, /missing.txt.*no such file/],
    ["prose.md --out pictures", 1, /prose.md: no queens-palace fence/],
    ["--out a.png", 2, /only SVG/],
    ["post.md site/post.md --out pictures", 1, /two figures would be/],
  ]) {
    const result = run(args);
    assert.equal(result.status, status, args);
    assert.match(result.stderr, message);
    assert.doesNotMatch(result.stderr, /\n\s+at /);
  }
  assert.match(run("--help").stdout, /--site FOLDER/);
});

test("links to a fence, and to its figure, both still lead there", (context) => {
  const { run, read } = folderOf(context, {
    "a.html": '<pre id="cb1" class="queens-palace">id: bug\nS.F</pre>',
  });
  run("--site a.html");
  assert.match(read("a.html"), /^<span id="cb1"><\/span><queens-palace id="bug" /);
});
