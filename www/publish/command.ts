#!/usr/bin/env node
// queens-palace-render

import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { parseArgs } from "node:util";
import markdownIt from "markdown-it";
import { version } from "../../package.json";
import { messageOf } from "../errors";
import { NAME } from "../host/markup";
import { located, Mistake } from "./fence";
import { type Outputs, writeFiles } from "./files";
import { markdownFences } from "./markdown-fences";
import { fileText, renderSvg, type SvgOptions } from "./render";
import { withPosters } from "./site";
import { printable } from "./terminal";

const HELP = `Draws Queen's Palace figures without a browser.

Usage:
  queens-palace-render [FILE] [--out FILE.svg]   Figure text, from a file or stdin, as an SVG
  queens-palace-render POST.md... --out FOLDER   An SVG for each fence: POST-1.svg, POST-2.svg
  queens-palace-render --site FOLDER             Posters into a built site's HTML, in place

Options:
  -o, --out PATH     Where to write. Without it, one SVG goes to stdout
      --theme THEME  auto (the default), light or dark. Not with --site
      --lang LANG    The language of a picture's words. Not with --site, whose pages say theirs
      --check        Write nothing, and fail if anything would change
  -h, --help
  -V, --version
`;

const OPTIONS = {
  out: { type: "string", short: "o" },
  site: { type: "string" },
  theme: { type: "string" },
  lang: { type: "string" },
  check: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

/** Reading stops past the limit of a text, which `fileText` then refuses. */
const MOST_BYTES = 64 << 20;

class Misuse extends Error {}

const isMarkdown = (path: string): boolean => /\.(md|mdx|markdown)$/i.test(path);

/** Does every task, so that one run names all of the mistakes. */
function forEvery<Item>(items: Item[], task: (item: Item, index: number) => void): void {
  const mistakes: string[] = [];
  for (const [index, item] of items.entries()) {
    try {
      task(item, index);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      mistakes.push(error.message);
    }
  }
  if (mistakes.length) throw new Mistake(mistakes.join("\n"));
}

/** Links are not followed, since they may lead out of the folder. */
function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : pagesIn(path);
    return entry.isFile() && /\.html?$/i.test(path) ? path : [];
  });
}

function postersOf(site: string): Outputs {
  const outputs: Outputs = new Map();
  forEvery(statSync(site).isFile() ? [site] : pagesIn(site), (path) => {
    const bytes = readFileSync(path);
    if (!bytes.includes(NAME)) return;
    const html = bytes.toString();
    const page = withPosters(html, path);
    if (page === html) return;
    if (!bytes.equals(Buffer.from(html))) throw new Mistake(`${path}: this page is not UTF-8`);
    outputs.set(path, page);
  });
  return outputs;
}

interface Source {
  path: string;
  text: string;
}

async function readSource(given: string): Promise<Source> {
  const [path, chunks] = [given === "-" ? "stdin" : given, [] as Buffer[]];
  let length = 0;
  for await (const chunk of given === "-" ? process.stdin : createReadStream(given)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MOST_BYTES) break;
  }
  return {
    path,
    text: located(
      () => fileText(Buffer.concat(chunks)),
      () => ({ path, line: 1, indent: 0 }),
    ),
  };
}

function svgOfText({ path, text }: Source, options: SvgOptions): string {
  return located(
    () => renderSvg(text, options),
    () => ({ path, line: 1, indent: 0 }),
  );
}

function picturesOf(sources: Source[], folder: string, options: SvgOptions): Outputs {
  const outputs: Outputs = new Map();
  forEvery(sources, (source) => {
    const { path, text: post } = source;
    const add = (ending: string, svg: string): void => {
      const target = join(folder, `${basename(path, extname(path))}${ending}.svg`);
      if (outputs.has(target)) throw new Mistake(`${path}: two figures would be ${target}`);
      outputs.set(target, svg);
    };
    if (!isMarkdown(path)) {
      add("", svgOfText(source, options));
      return;
    }
    if (post.includes("\0")) throw new Mistake(`${path}: this is not plain text; save it as UTF-8`);
    const fences = markdownFences(markdownIt().parse(post, {}), post, path);
    forEvery(fences, ({ text, place }, index) => {
      add(
        `-${index + 1}`,
        located(() => renderSvg(text, options), place),
      );
    });
  });
  if (!outputs.size)
    throw new Mistake(`${sources.map(({ path }) => path).join(", ")}: no ${NAME} fence was found`);
  return outputs;
}

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Misuse(messageOf(error));
  }
}

/** One picture for stdout, or the files to write. */
async function pictures(
  files: string[],
  out: string | undefined,
  options: SvgOptions,
): Promise<string | Outputs> {
  if (!files.length && process.stdin.isTTY) throw new Misuse("name a file, or pipe one in");
  const paths = files.length ? files : ["-"];
  const folder = paths.find((path) => path !== "-" && statSync(path).isDirectory());
  if (folder) throw new Misuse(`${folder} is a folder; for a built site, say --site ${folder}`);
  const [isOne, isFile] = [paths.length === 1 && !isMarkdown(paths[0]), /\.svg$/i.test(out ?? "")];
  if (!out && !isOne) throw new Misuse("say with --out where the pictures go");
  if (/\.(png|jpe?g|gif|webp|pdf)$/i.test(out ?? ""))
    throw new Misuse("it writes only SVG, so --out must end in .svg or be a folder");
  if (out && !isFile && paths.includes("-")) throw new Misuse("for stdin, --out must end in .svg");
  if (isFile && !isOne) throw new Misuse("for Markdown or several files, --out must be a folder");
  const sources: Source[] = [];
  for (const path of paths) sources.push(await readSource(path));
  if (out && !isFile) return picturesOf(sources, out, options);
  const svg = svgOfText(sources[0], options);
  return out ? new Map([[out, svg]]) : svg;
}

async function resultOf({
  values,
  positionals,
}: ReturnType<typeof readArguments>): Promise<string | Outputs> {
  const { out, site, theme, lang } = values;
  if (values.help) return HELP;
  if (values.version) return `queens-palace-render ${version}\n`;
  if (site !== undefined) {
    if (positionals.length || out || theme || lang)
      throw new Misuse("--site takes no file, --out, --theme or --lang");
    return postersOf(site);
  }
  if (theme !== undefined && theme !== "auto" && theme !== "light" && theme !== "dark")
    throw new Misuse(`--theme is auto, light or dark, not "${theme}"`);
  if (values.check && !out) throw new Misuse("--check needs --out or --site");
  return pictures(positionals, out, { theme, lang });
}

async function run(): Promise<void> {
  const request = readArguments();
  const result = await resultOf(request);
  if (typeof result === "string") process.stdout.write(result);
  else await writeFiles(result, request.values.check ?? false);
}

try {
  await run();
} catch (error) {
  const isMisuse = error instanceof Misuse;
  if (!isMisuse && !(error instanceof Mistake) && !Object.hasOwn(Object(error), "errno"))
    throw error;
  const { code, path } = error as NodeJS.ErrnoException;
  const message = code === "ENOENT" ? `${path}: there is no such file or folder` : messageOf(error);
  console.error(printable(isMisuse ? `${message}\nSee queens-palace-render --help.` : message));
  process.exitCode = isMisuse ? 2 : 1;
}
