// The parts of the playground that are loaded on first use. Each is a classic script, because a
// page that is opened from disk cannot import a module.

import { addTranslations } from "../../words";
import type { App } from "../app/app";

interface Parts {
  tools: typeof import("../tools");
  gif: typeof import("../export/gif");
  embed: typeof import("../embedding/dialog");
  editor: typeof import("../program");
  languages: typeof import("../../words/translations");
}
type Name = keyof Parts;
type Part = Parts[Name];

/** From the build: each part's file. Its name has a hash, so that it fits this script. */
declare const PART_FILES: Record<Name, string>;

declare global {
  interface Window {
    /** A part's script leaves its exports here. */
    queensPalacePart?: Part;
  }
}

/** A quicker load needs no message. */
const PATIENCE_MS = 300;

const ownAddress = (document.currentScript as HTMLScriptElement).src;
const loads = new Map<Name, Promise<Part>>();

async function load(name: Name): Promise<Part> {
  const script = document.createElement("script");
  script.src = new URL(PART_FILES[name], ownAddress).href;
  const part = await new Promise<Part | undefined>((resolve) => {
    script.onload = script.onerror = () => {
      resolve(window.queensPalacePart);
      window.queensPalacePart = undefined;
      script.remove();
    };
    document.head.append(script);
  });
  if (!part) throw new Error(`${script.src} did not load`);
  if ("start" in part) await part.start();
  return part;
}

/**
 * Calls `use` once the part is here. If it cannot be had, a message says so and offers to try again.
 * `what` is the feature in the reader's words.
 */
export async function withPart<Wanted extends Name>(
  app: App,
  name: Wanted,
  what: string,
  use: (part: Parts[Wanted]) => unknown,
): Promise<void> {
  const waiting = { text: `Loading ${what}…`, bad: false, brief: true };
  const timer = setTimeout(() => app.showToast(waiting), PATIENCE_MS);
  if (!loads.has(name)) loads.set(name, load(name));
  const part = await loads.get(name)?.catch(() => void loads.delete(name));
  clearTimeout(timer);
  const text = `Could not load ${what}. Check the connection, or reload the page.`;
  if (app.message === waiting || app.message?.text === text) app.dismiss();
  if (part) return void (await use(part as Parts[Wanted]));
  const action = { label: "Try again", run: () => withPart(app, name, what, use) };
  app.showToast({ text, bad: true, action });
}

/** English is always here. The others come when a figure first asks for one. */
export function loadLanguages(app: App): Promise<void> {
  return withPart(app, "languages", "the other languages", ({ translations }) => {
    addTranslations(translations);
    app.bench.redraw();
  });
}
