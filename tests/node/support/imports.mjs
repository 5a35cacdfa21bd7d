// What each source file of `src` and `www` imports.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const sourcesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(ending) && !/\/generated\/|\/tests(\.rs|\/)/.test(path));

/** Types count too. */
export function typeScriptImports() {
  const files = sourcesIn("www", ".ts");
  const importsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)].map(
      ([, path]) => {
        const base = posix.join(posix.dirname(file), path);
        return [`${base}.ts`, `${base}/index.ts`].find((name) => files.includes(name)) ?? base;
      },
    );
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** `a::{b, c::d}` as `a::b` and `a::c::d`. */
function pathsOf(tree) {
  let flat = tree;
  while (flat.includes("{")) {
    flat = flat.replace(/([\w:]*)\{([^{}]*)\}/, (_, stem, leaves) =>
      leaves
        .split(",")
        .filter((leaf) => leaf.trim())
        .map((leaf) => stem + leaf.trim()),
    );
  }
  return flat.split(",").map((path) =>
    path
      .split(" as ")[0]
      .trim()
      .replace(/::self$/, "")
      .split("::"),
  );
}

/** The code of each Rust file, without comments and strings. */
export function rustSources() {
  const bare = (text) => text.replace(/\/\/.*|b?'(?:[^'\\]|\\.)'|"(?:[^"\\]|\\[\s\S])*"/g, "");
  return new Map(sourcesIn("src", ".rs").map((file) => [file, bare(readFileSync(file, "utf8"))]));
}

/** A name that another file only passes on with `pub use` is followed to where it is defined. */
export function rustImports() {
  const sources = rustSources();
  const moduleOf = (file) => file.replace(/(\/mod|\/lib)?\.rs$/, "");
  const fileOf = new Map([...sources.keys()].map((file) => [moduleOf(file), file]));
  const usesIn = (file, pattern = /\buse ([^;]+);/g) =>
    [...sources.get(file).matchAll(pattern)].flatMap(([, tree]) => pathsOf(tree));

  const follow = (module, [name, ...rest]) => {
    if (name === "crate") return follow("src", rest);
    if (name === "super") return follow(posix.dirname(module), rest);
    if (fileOf.has(`${module}/${name}`)) return follow(`${module}/${name}`, rest);
    const passedOn = usesIn(fileOf.get(module), /^(?:pub\S* )?use ([^;]+);/gm).find(
      (path) => path[0] !== name && path.at(-1) === name,
    );
    return passedOn ? follow(module, [...passedOn, ...rest]) : fileOf.get(module);
  };
  const importsOf = (file) => {
    const inline =
      sources
        .get(file)
        .replace(/\buse [^;]+;/g, "")
        .match(/\b[a-z_]+(::\w+)+/g) ?? [];
    const paths = [...usesIn(file), ...inline.map((path) => path.split("::"))];
    return paths.map((path) => follow(moduleOf(file), path)).filter((other) => other !== file);
  };
  return new Map([...sources.keys()].map((file) => [file, importsOf(file)]));
}
