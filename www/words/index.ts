// All that a figure says, in the reader's language.

import type { Argument, Message } from "../model";
import { type Catalogue, en, type MessageId } from "./en";
import { fill } from "./format";
import { type Chessboard, cellName } from "./naming";

export type { Catalogue, MessageId };

/** Puts messages into one language. */
export interface Say {
  (message: Message | MessageId, args?: Record<string, Argument>): string;
  /** Several sentences, or with "list" several phrases. */
  all(parts: (Message | string)[], joint?: "sentences" | "list"): string;
  number(value: number, decimals?: number): string;
  /** The language that it speaks, which is English where there is no catalogue. */
  lang: string;
  chessboard: Chessboard;
}

const catalogues = new Map<string, Partial<Catalogue>>([["en", en]]);
const speakers = new Map<string, Say>();

/** Adds a language, or replaces some of its sentences. */
export function addWords(lang: string, words: Partial<Catalogue>): void {
  for (const [id, text] of Object.entries(words)) {
    if (!Object.hasOwn(en, id)) console.warn(`queens-palace: there is no message "${id}"`);
    if (typeof text !== "string") throw new Error(`the message "${id}" must be a string`);
  }
  const tag = lang.toLowerCase();
  catalogues.set(tag, { ...catalogues.get(tag), ...words });
  speakers.clear();
}

/** Adds our own languages, which leave what `addWords` was given as it is. */
export function addTranslations(translations: Record<string, Partial<Catalogue>>): void {
  for (const [tag, words] of Object.entries(translations)) {
    addWords(tag, { ...words, ...catalogues.get(tag) });
  }
}

/** A page may carry any text as its `lang`. */
function locale(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return "en";
  }
}

function newSpeaker(tag: string, chessboard: Chessboard): Say {
  const kind = chessboard?.guard ?? "guard";
  // pt-br, then pt, then English.
  const wider = tag
    .split("-")
    .map((_, drop, parts) => parts.slice(0, parts.length - drop).join("-"));
  const known = [...wider.filter((name) => catalogues.has(name)), "en"];
  const lang = known[0] === "en" ? "en" : locale(tag);
  const find = (id: string): [pattern: string, lang: string] | undefined => {
    const name = known.find((name) => Object.hasOwn(catalogues.get(name) ?? {}, id));
    return name ? [catalogues.get(name)?.[id as MessageId] ?? "", name] : undefined;
  };
  const rules = new Map<string, Intl.PluralRules>();
  const formats: Intl.NumberFormat[] = [];
  const number = (value: number, decimals = 0): string => {
    // Loading the browser's number formats takes longer than drawing a figure.
    if (!decimals && Math.abs(value) < 1000) return String(value);
    formats[decimals] ??= new Intl.NumberFormat(lang, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return formats[decimals].format(value);
  };

  const say = (message: Message | MessageId, given: Record<string, Argument> = {}): string => {
    const { id, args } = typeof message === "string" ? { id: message, args: given } : message;
    const [pattern, from] = find(id) ?? [id, "en"];
    return fill(pattern, {
      value: (name) => args[name],
      plural(count) {
        if (!rules.has(from)) rules.set(from, new Intl.PluralRules(locale(from)));
        return rules.get(from)?.select(count) ?? "other";
      },
      guards: (count) => say(`guards.${kind}`, { count }),
      words(name) {
        const value = args[name] ?? (name === "kind" ? kind : `{${name}}`);
        if (typeof value === "number") return number(value);
        // A word of figure text has its own entry, such as piece.rook.
        return Array.isArray(value)
          ? cellName(value, chessboard)
          : (find(`${name}.${value}`)?.[0] ?? value);
      },
    });
  };
  const all: Say["all"] = (parts, joint = "sentences") =>
    parts.map((part) => (typeof part === "string" ? part : say(part))).join(say(`join.${joint}`));
  return Object.assign(say, { all, number, lang, chessboard });
}

/** Our own languages count before they have loaded. */
export const hasWords = (lang: string): boolean =>
  /^(en|es|ja|ru|zh)([-_]|$)/i.test(lang) || speaker(lang).lang !== "en";

export function speaker(lang: string, chessboard?: Chessboard): Say {
  const tag = lang.toLowerCase().replaceAll("_", "-");
  const key = JSON.stringify([tag, chessboard]);
  const say = speakers.get(key) ?? newSpeaker(tag, chessboard);
  speakers.set(key, say);
  return say;
}
