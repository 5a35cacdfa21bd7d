// Each drawing has its own key, so that a link or a second tab adds one and overwrites none.

import { encodeLink } from "../link";

const PREFIX = "queens-palace:drawing:";
/** Untouched boards of the gallery and the generators take turns under this key. */
const PASSING_KEY = `${PREFIX}passing`;
const VERSION = 1;
/** Longer texts are compressed, which cannot be done in the instant before a tab closes. */
const LONGEST_PLAIN = 200_000;

interface Stored {
  version: typeof VERSION;
  saved: number;
  /** False for a board as the gallery or a generator gave it, which need not be kept. */
  precious: boolean;
  /** Figure text, or a link's fragment. */
  text: string;
}

export interface Drawing extends Stored {
  key: string;
  raw: string;
}

/** What a tab remembers across a reload, even where storage is blocked. */
interface TabState {
  key?: string;
  unsaved?: string;
}

const tabState = (): TabState => history.state ?? {};

function rememberInTab(state: TabState): void {
  try {
    // The link in the address no longer shows this drawing.
    history.replaceState(state, "", location.href.split("#")[0]);
  } catch {
    // Sandboxed frames refuse this, and browsers limit its size and rate.
  }
}

function readDrawing(key: string): Drawing | undefined {
  try {
    const raw = localStorage.getItem(key) ?? "";
    const stored: Stored = JSON.parse(raw);
    const sound = stored.version === VERSION && typeof stored.text === "string";
    return sound ? { ...stored, key, raw } : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function savedDrawings(): Drawing[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => readDrawing(key) ?? []).sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

export function deleteDrawing({ key }: Drawing): void {
  localStorage.removeItem(key);
}

/** The place in storage of one drawing, through all its edits. */
export class Slot {
  private latest = 0;

  constructor(
    public precious: boolean,
    /** What this tab last read there or wrote there. */
    public stored?: Drawing,
  ) {}

  /** Resolves to whether storage took it. */
  async save(figureText: string): Promise<boolean> {
    const turn = ++this.latest;
    const long = figureText.length > LONGEST_PLAIN;
    const text = (long && (await encodeLink(figureText, Infinity))) || figureText;
    if (turn !== this.latest) return true;
    const stored: Stored = { version: VERSION, saved: Date.now(), precious: this.precious, text };
    const raw = JSON.stringify(stored);
    try {
      const key = this.key();
      localStorage.setItem(key, raw);
      this.stored = { ...stored, key, raw };
      if (tabState().key !== key || location.hash) rememberInTab({ key });
      return true;
    } catch {
      rememberInTab({ unsaved: text });
      return false;
    }
  }

  /** A new key, if another tab has written to the old one meanwhile. */
  private key(): string {
    const { precious, stored } = this;
    if (!precious) return PASSING_KEY;
    if (stored?.precious && localStorage.getItem(stored.key) === stored.raw) return stored.key;
    return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  }
}

/** What to open with: this tab's own drawing, or else the newest. */
export function lastDrawing(): { text: string; slot: Slot } | undefined {
  const { key, unsaved } = tabState();
  if (unsaved) return { text: unsaved, slot: new Slot(true) };
  const stored = (key ? readDrawing(key) : undefined) ?? savedDrawings()[0];
  return stored && { text: stored.text, slot: new Slot(stored.precious, stored) };
}
