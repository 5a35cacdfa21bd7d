// One thing that is kept: a drawing, a lesson that was drawn on, an attempt at a puzzle, or a program.

import type { Aid, Moment } from "../../model";
import type { Choices } from "../../python/protocol";
import { encodeLink, likenessOf } from "../wasm";

export const LONGEST_NAME = 80;
/** Longer texts are compressed, since storage has room for about five million letters. */
const LONGEST_PLAIN = 200_000;

/** What was typed and chosen in the Embed dialog. */
export interface EmbedDraft {
  text: string;
  address: string;
  place: Moment | null;
  keepsPlace: boolean;
  /** The drawing when the dialog was last open. */
  source: { fingerprint: number; place: Moment | null; work?: number | null };
}

/** A student's Python, and how it is to be run. */
export interface Program {
  source: string;
  choices: Choices;
}

/** `docs/playground.md` has the stored form. */
export interface Content {
  name: string;
  saved: number;
  /** Figure text, or a link's fragment. */
  text: string;
  /** The puzzle as it was set, before any move or change of rules. */
  puzzle?: string;
  /** The name that is typed for handing in. */
  student?: string;
  /** What has helped the student outside this attempt, such as in a post. */
  used?: Aid[];
  /** It was pasted or dropped with an attempt in it, which may be someone else's. */
  received?: boolean;
  /** The key of the card that another tab has changed. This is the version from before. */
  forkOf?: string;
  embed?: EmbedDraft;
  program?: Program;
  /** The user has drawn on a program's board since a run last put it there. */
  drawn?: boolean;
}

export interface Card extends Content {
  key: string;
}

const textIn = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

/** The known fields of what a file or storage holds, always in one order. */
export function contentOf(raw: Partial<Content>): Content {
  return {
    name: String(raw.name ?? ""),
    saved: Number(raw.saved) || 0,
    text: String(raw.text),
    puzzle: textIn(raw.puzzle),
    student: textIn(raw.student),
    used: Array.isArray(raw.used) ? raw.used : undefined,
    received: raw.received || undefined,
    drawn: raw.drawn || undefined,
    forkOf: textIn(raw.forkOf),
    embed: textIn(raw.embed?.text) === undefined ? undefined : raw.embed,
    program:
      textIn(raw.program?.source) === undefined ? undefined : programOf(raw.program as Program),
  };
}

export const programOf = ({ source, choices }: Program): Program => ({
  source,
  choices: Object(choices),
});

type Work = Pick<Content, "text" | "program">;

export const sameProgram = (one: Work, other: Work): boolean =>
  one.program === other.program || JSON.stringify(one.program) === JSON.stringify(other.program);

export const sameWork = (one: Work, other: Work): boolean =>
  one.text === other.text && sameProgram(one, other);

export const packed = (text: string): string =>
  text.length > LONGEST_PLAIN ? encodeLink(text) : text;

/** Whether two texts have the same board, rules, words and attempt, however they are shown. */
export const areAlike = (one: string, other: string): boolean =>
  one === other || likenessOf(one) === likenessOf(other);
