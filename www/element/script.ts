// queens-palace.js. The build wraps it in a check for a DOM and for an earlier copy.

import { awaitWords } from "../figure/wasm";
import { packed } from "../generated/translations";
import { unpack } from "../runtime";
import { addTranslations } from "../words";
import { en } from "../words/en";
import { defineElement } from "./define";
import { PostElement } from "./post-element";

/** `scripts/build/translations.mjs` has packed them. */
async function unpackTranslations(): Promise<void> {
  const lists: [tag: string, sentences: string[]][] = await unpack(packed).json();
  const catalogueOf = (sentences: string[]) =>
    Object.fromEntries(Object.keys(en).map((id, index) => [id, sentences[index]]));
  addTranslations(Object.fromEntries(lists.map(([tag, list]) => [tag, catalogueOf(list)])));
}

awaitWords(unpackTranslations());
defineElement(PostElement);
