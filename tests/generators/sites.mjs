// Builds the generators' sites, and keeps each until something that it is made from changes.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { cache } from "../../scripts/setup/cache.mjs";
import {
  generatorModules,
  newerEnvironment,
  newerModules,
} from "../../scripts/setup/generators.mjs";
import { root, spawnCommand } from "../../scripts/shell.mjs";
import { writeFiles } from "../browser/support/hosts.mjs";
import { examples } from "../browser/support/manual.mjs";
import { generators } from "./generators.mjs";
import { postText } from "./post.mjs";

const QUIET = { ASTRO_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1", DO_NOT_TRACK: "1" };
const SCRIPTS = ["queens-palace.js", "queens-palace-lazy.js"];
const BUILDERS = ["render.js", "markdown-it.js", "remark.js", "queens-palace-render.js"];

export const tools = generatorModules();
// Node finds the generators' packages from a folder beside them. Hugo needs none of those.
const checkout = createHash("sha256").update(root).digest("hex").slice(0, 8);
const sites = join(existsSync(tools) ? join(tools, "..") : cache, `sites-${checkout}`);

const newerSites = join(newerModules(), "..", `sites-${checkout}`);

const folderOf = (name) =>
  join(/^(Astro 7|npm 12)/.test(name) ? newerSites : sites, name.replace(/\W+/g, "-"));

/** A folder in which both the generators and our package are installed. */
export function newFolder(name) {
  const folder = folderOf(name);
  rmSync(folder, { recursive: true, force: true });
  const ours = join(folder, "node_modules/queens-palace");
  mkdirSync(ours, { recursive: true });
  for (const file of ["package.json", "dist"])
    cpSync(join(root, file), join(ours, file), {
      recursive: true,
      filter: (path) => !path.endsWith("python"),
    });
  for (const file of SCRIPTS) cpSync(join(root, "dist", file), join(folder, file));
  return folder;
}

/** Runs a program in a site's folder, and returns whether it succeeded and what it printed. */
export function attempt(folder, [command, ...args]) {
  const env = folder.startsWith(newerSites) ? newerEnvironment() : process.env;
  const options = { cwd: folder, encoding: "utf8", env: { ...env, ...QUIET } };
  const { status, stdout, stderr, error } = spawnCommand(command, args, options);
  return { succeeded: status === 0, output: stdout, printed: error?.message ?? stdout + stderr };
}

export function run(folder, command) {
  const { succeeded, printed } = attempt(folder, command);
  if (!succeeded) throw new Error(`${command.join(" ")} failed in ${folder}:\n${printed}`);
}

/** The manual's lines as an author takes them: with posters and the loader, or with neither. */
function recipeOf(name, posters) {
  const { recipe = name, settings = recipe, renamesScripts } = generators[name];
  const script = posters && !renamesScripts ? "queens-palace-lazy.js" : "queens-palace.js";
  const taken = (text) =>
    (posters ? text : text.replace(/.* \/\/ posters\n/g, "")).replace("queens-palace.js", script);
  const blocks = Object.entries({ ...examples(recipe), ...examples(settings) }).map(
    ([kind, text]) => [kind, taken(text)],
  );
  return { script, ...Object.fromEntries(blocks) };
}

/** Writes a site's sources. Without posters a mistake builds, and shows in its own figure. */
export function writeSite(folder, name, { posters, mistake = !posters }) {
  const recipe = recipeOf(name, posters);
  const { files, plain, theme } = generators[name];
  if (theme) symlinkSync(join(tools, theme), join(folder, "node_modules", theme), "junction");
  writeFiles(folder, files(recipe, postText({ mistake, plain })));
  if (recipe.sh) run(folder, ["sh", "-c", recipe.sh]);
}

function stampOf(name, posters) {
  const { files, plain } = generators[name];
  const recipe = recipeOf(name, posters);
  const sources = files(recipe, postText({ mistake: !posters, plain }));
  const hash = createHash("sha256").update(JSON.stringify([recipe, sources]));
  for (const file of [...SCRIPTS, ...BUILDERS]) hash.update(readFileSync(join(root, "dist", file)));
  for (const file of [
    "generators.mjs",
    "sites.mjs",
    "tools/requirements.txt",
    "../../package.json",
  ])
    hash.update(readFileSync(new URL(file, import.meta.url)));
  return hash.digest("hex");
}

/** The folder to serve. The tests of one site must run in one worker. */
export function builtSite(name, { posters }) {
  const { build, output, plugin } = generators[name];
  const title = `${name} ${posters ? "posters" : "alone"}`;
  const folder = folderOf(title);
  const mark = join(folder, `.built-${stampOf(name, posters)}`);
  if (!existsSync(mark)) {
    writeSite(newFolder(title), name, { posters });
    run(folder, build());
    const command = "node_modules/queens-palace/dist/queens-palace-render.js";
    if (posters && !plugin) run(folder, [process.execPath, command, "--site", output]);
    writeFileSync(mark, "");
  }
  return join(folder, output);
}
