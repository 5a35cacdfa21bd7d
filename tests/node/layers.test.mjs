// The layers of docs/architecture.md.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rustImports, rustSources, typeScriptImports } from "./support/imports.mjs";

/** The two entries of one folder, files or folders, that hold these two files. */
function siblingsAbove(one, other) {
  const [ours, theirs] = [one.split("/"), other.split("/")];
  const depth = ours.findIndex((name, at) => name !== theirs[at]) + 1;
  return [ours, theirs].map((parts) => parts.slice(0, depth).join("/"));
}

/** Circles of imports among the entries of any one folder. */
function circlesIn(imports) {
  const graph = new Map();
  for (const [file, imported] of imports) {
    for (const [from, to] of imported.map((other) => siblingsAbove(file, other))) {
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  const [circles, done] = [[], new Set()];
  const visit = (entry, trail) => {
    if (trail.includes(entry))
      circles.push([...trail.slice(trail.indexOf(entry)), entry].join(" → "));
    if (done.has(entry)) return;
    done.add(entry);
    for (const next of graph.get(entry) ?? []) visit(next, [...trail, entry]);
  };
  for (const entry of graph.keys()) visit(entry, []);
  return circles;
}

test("two folders are a circle even if no file is in one", () => {
  const imports = new Map([
    ["www/a/one.ts", ["www/b/one.ts"]],
    ["www/b/two.ts", ["www/a/two.ts"]],
  ]);
  assert.deepEqual(circlesIn(imports), ["www/a → www/b → www/a"]);
});

test("a Rust import is followed to its definition", () => {
  assert.ok(rustImports().get("src/route/path.rs").includes("src/board.rs"));
});

test("no files or folders import each other in Rust", () => {
  assert.deepEqual(circlesIn(rustImports()), []);
});

test("no files or folders import each other in TypeScript", () => {
  assert.deepEqual(circlesIn(typeScriptImports()), []);
});

test("a Rust type has its own methods in its own file, where imports show what they use", () => {
  for (const [file, code] of rustSources()) {
    for (const [, name] of code.matchAll(/^impl(?:<[^>]*>)? (\w+)(?:<[^>]*>)? \{/gm)) {
      assert.match(
        code,
        new RegExp(`(struct|enum) ${name}\\b|^ +${name} \\{`, "m"),
        `${name} in ${file}`,
      );
    }
  }
});

test("each layer of the crate imports only those below it", () => {
  const layers = [
    /^tokenizer$/,
    /^(format|route|guards)$/,
    /^document$/,
    /^lesson$/,
    /^(scene|check|import)$/,
    /^(command|wasm)$/,
  ];
  const layerOf = (file) => layers.findIndex((names) => names.test(file.split("/")[1]));
  for (const [file, imported] of rustImports()) {
    if (layerOf(file) < 0) continue;
    assert.deepEqual(
      imported.filter((other) => layerOf(other) > layerOf(file)),
      [],
      file,
    );
  }
});

test("the figure's state knows no page, and the board's pictures no figure", () => {
  const banned = {
    board: ["figure", "ui", "host", "element", "generated/figure"],
    figure: ["ui", "host", "element"],
    host: ["figure", "ui", "element"],
  };
  for (const [file, imported] of typeScriptImports()) {
    const folders = banned[file.split("/")[1]] ?? [];
    const isBanned = (name) => folders.some((folder) => name.startsWith(`www/${folder}/`));
    assert.deepEqual(imported.filter(isBanned), [], file);
  }
});
