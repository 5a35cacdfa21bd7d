import type { Options } from "./api";

export type OptionName = keyof Options;
/** Options as written, in the one spelling that the wasm's `checkOption` gives. */
export type OptionTexts = Partial<Record<OptionName, string>>;

export const defaults: Options = {
  view: "both",
  algorithm: "fast",
  method: "best",
  piece: "queen",
  range: null,
  guard: "superqueen",
  seed: 0,
  work: null,
  room: null,
  practice: "off",
  editable: false,
  autoplay: false,
  grain: "level",
  step: null,
  from: 0,
  to: null,
  panels: ["timeline", "narration"],
  layers: ["distances", "flags", "path", "rooms"],
  theme: "auto",
  caption: "",
  playground: "",
};

export const optionNames = Object.keys(defaults) as OptionName[];

function typed(name: OptionName, text: string): Options[OptionName] {
  const usual = defaults[name];
  if (name === "room") return text.split(",").map(Number) as Options["room"];
  if (Array.isArray(usual)) return (text.match(/\w+/g) ?? []) as Options["layers"];
  if (typeof usual === "boolean") return text !== "false";
  return typeof usual === "string" ? text : Number(text);
}

export function resolveOptions(texts: OptionTexts): Options {
  const entries = optionNames.map((name) => {
    const text = texts[name];
    return [name, text === undefined ? structuredClone(defaults[name]) : typed(name, text)];
  });
  return Object.fromEntries(entries);
}
