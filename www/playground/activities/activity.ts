import type { History } from "../../figure/history";
import type { SceneOf } from "../../figure/solver";
import { readDocument } from "../../figure/wasm";
import type { Document, Moment } from "../../model";
import type { Card } from "../storage/card";
import { practiceOf } from "../wasm";
import { questionOf } from "./questions";

export type Kind = "drawing" | "lesson" | "puzzle" | "program";

/** All of an activity that outlasts a reload. */
export interface Remembered {
  kind: Kind;
  /** As this tab last read or wrote it. */
  card: Card;
  /** Whether the library has the card. It gets it once the user has made something. */
  isKept: boolean;
  /** It is one of ours, such as a board of the gallery, so its options are not the user's. */
  isExample: boolean;
  /** Where the reader was on the timeline. Null is where the document says to begin. */
  place: Moment | null;
}

/** One drawing, lesson, puzzle or program that is open in this tab. */
export interface Activity extends Remembered {
  /** From when it is first shown. */
  shown?: {
    document: Document;
    /** The document as it then was. */
    opened: Document;
    history: History;
    /** The states that the user did not make, as texts. */
    given: string[];
  };
  /** For a program, from when it is first shown: its latest run. */
  sceneOf?: SceneOf;
  hasOwnBoard?: boolean;
}

export function kindOf(document: Document): Kind {
  if (practiceOf(document) !== "off") return "puzzle";
  return questionOf(document) ? "lesson" : "drawing";
}

/** A lesson stays one whatever its caption becomes. Only a puzzle follows from its options alone. */
export function kindNow(before: Kind, document: Document): Kind {
  if (before !== "program" && practiceOf(document) !== "off") return "puzzle";
  return before === "puzzle" ? "drawing" : before;
}

/** Undefined if the card is damaged. */
export function kindOfCard({ text, program }: Card): Kind | undefined {
  if (program) return "program";
  try {
    return kindOf(readDocument(text).document);
  } catch {
    return undefined;
  }
}
