import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";

const LANGUAGES = ["zh", "ru", "ja", "es"];
const contents = ["index", "translations", "en", ...LANGUAGES]
  .map((name) => `export * from "./${name}";`)
  .join("");
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: "www/words" },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const words = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const { en, speaker, addWords } = words;
words.addTranslations(words.translations);

/** A branch of a select may be a bare word, which is no argument. */
const argumentsOf = (pattern) =>
  new Set(pattern.replace(/(, select),.*/s, "$1").match(/(?<=\{)\w+(?=[,}])/g));

const sources = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter(
      (name) => name.endsWith(ending) && !name.includes("generated") && !name.includes("words"),
    )
    .map((name) => readFileSync(`${folder}/${name}`, "utf8").replace(/^\s*\/\/.*/gm, ""))
    .join("\n");

test("every message that Rust says is in the catalogue, and every entry is said", () => {
  const said = [...sources("src", ".rs").matchAll(/say!\(\s*"(.*?)"/g)].map(([, id]) => id);
  assert.ok(said.length > 100);
  assert.deepEqual(
    said.filter((id) => !(id in en)),
    [],
  );
  const script = sources("www", ".ts") + readFileSync("www/words/describe.ts", "utf8");
  const isComposed =
    /^(join|piece|guard|kind|heading|line|colour|tool|annotation|act|problem|board\.keys)|-tip$|\.(undo|redo|(previous|next)(-solution)?|back|forward)$/;
  const unused = Object.keys(en).filter(
    (id) => !said.includes(id) && !script.includes(`"${id}"`) && !isComposed.test(id),
  );
  assert.deepEqual(unused, []);
});

for (const lang of LANGUAGES) {
  test(`${lang} has the same messages as English, with the same arguments`, () => {
    assert.deepEqual(Object.keys(words[lang]), Object.keys(en));
    for (const [id, pattern] of Object.entries(en)) {
      const names = [...argumentsOf(pattern)];
      const args = Object.fromEntries(names.map((name) => [name, 22]));
      assert.doesNotMatch(speaker(lang)(id, args), /[{}#]/, id);
      // A language may do without the guard's name, where that would have to be declined.
      for (const name of names.filter((name) => name !== "kind"))
        assert.ok(words[lang][id].includes(`{${name}`), `${id} lacks ${name}`);
    }
  });
}

test("plurals follow each language's rules", () => {
  const moves = (lang) =>
    [1, 2, 5, 21, 12345].map((moves) => speaker(lang)("answer.moves", { moves }));
  assert.deepEqual(moves("en-GB"), ["1 move", "2 moves", "5 moves", "21 moves", "12,345 moves"]);
  assert.deepEqual(moves("ru_RU"), ["1 ход", "2 хода", "5 ходов", "21 ход", "12\u00a0345 ходов"]);
  assert.deepEqual(moves("no such language"), moves("en"));
});

test("an author adds a language or replaces a sentence, and the rest stays", () => {
  addWords("de", { "answer.moves": "{moves, plural, =0 {kein Zug} one {# Zug} other {# Züge}}" });
  addWords("es-MX", { "control.play": "Dale" });
  assert.deepEqual(
    [0, 1, 2].map((moves) => speaker("de-AT")("answer.moves", { moves })),
    ["kein Zug", "1 Zug", "2 Züge"],
  );
  assert.equal(speaker("de")("control.play"), "Play");
  assert.deepEqual(
    ["control.play", "control.pause"].map((id) => speaker("es-mx")(id)),
    ["Dale", "Pausa"],
  );
  assert.equal(speaker("es")("control.play"), "Reproducir");
});

test("an author's text is never read as a pattern", () => {
  const label = "{label} # {x, plural, other {y}}";
  assert.equal(speaker("en")("annotation.label", { label }), `Its label is “${label}”.`);
});
