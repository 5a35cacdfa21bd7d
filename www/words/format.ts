// The part of ICU MessageFormat that catalogues use: {name}, and plural and select with their #.
// `{name, guards}` is a format of our own: that many guards, by whatever name the figure has for them.

/** Gives an argument's value, and its words. */
export interface Filling {
  value(name: string): unknown;
  words(name: string): string;
  plural(count: number): string;
  guards(count: number): string;
}

/** Each outermost `{…}` of a text, with the text before it. */
function* braced(text: string): Generator<[before: string, inside?: string]> {
  let [depth, from, opened] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{" && !depth++) opened = at;
    if (text[at] === "}" && depth && !--depth) {
      yield [text.slice(from, opened), text.slice(opened + 1, at)];
      from = at + 1;
    }
  }
  yield [text.slice(from)];
}

export function fill(pattern: string, filling: Filling, count?: string): string {
  let text = "";
  for (const [before, inside] of braced(pattern)) {
    text += count === undefined ? before : before.replaceAll("#", count);
    if (inside === undefined) continue;
    const [, name = "", kind, rest] =
      /^\s*(\w+)\s*(?:,\s*(\w+)\s*(?:,(.*))?)?$/s.exec(inside) ?? [];
    if (rest === undefined) {
      text += kind === "guards" ? filling.guards(Number(filling.value(name))) : filling.words(name);
      continue;
    }
    const branches = new Map([...braced(rest)].map(([key, branch]) => [key.trim(), branch]));
    const [value, counts] = [filling.value(name), kind === "plural"];
    const keys = counts ? [`=${value}`, filling.plural(Number(value))] : [String(value)];
    const key = keys.find((key) => branches.has(key)) ?? "other";
    text += fill(branches.get(key) ?? "", filling, counts ? filling.words(name) : count);
  }
  return text;
}
