// Each drawing has its own key, so that a link or a second tab adds one and overwrites none.

import { encodeLink } from "../link";

const PREFIX = "queens-palace:drawing:";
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

export class Autosave {
  /** The stored drawing that this tab continues, as it last saw it. */
  current: Drawing | undefined;
  private latest = 0;

  /** The text to open with: this tab's own drawing, or else the newest. */
  restore(): string | undefined {
    const { key, unsaved } = tabState();
    if (unsaved) return unsaved;
    this.current = (key ? readDrawing(key) : undefined) ?? savedDrawings()[0];
    return this.current?.text;
  }

  /** Another board takes the screen. A drawing worth keeping stays under its key. */
  setAside(): void {
    this.latest++;
    if (this.current?.precious) this.current = undefined;
  }

  /** Resolves to whether storage took it. */
  async save(figureText: string, precious: boolean): Promise<boolean> {
    const turn = ++this.latest;
    const long = figureText.length > LONGEST_PLAIN;
    const text = (long && (await encodeLink(figureText, Infinity))) || figureText;
    if (turn !== this.latest) return true;
    const stored: Stored = { version: VERSION, saved: Date.now(), precious, text };
    const raw = JSON.stringify(stored);
    try {
      const key = this.ownKey() ?? PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
      localStorage.setItem(key, raw);
      this.current = { ...stored, key, raw };
      if (tabState().key !== key || location.hash) rememberInTab({ key });
      return true;
    } catch {
      rememberInTab({ unsaved: text });
      return false;
    }
  }

  /** The key to write to, unless another tab has written to it since. */
  private ownKey(): string | undefined {
    const { current } = this;
    return current && localStorage.getItem(current.key) === current.raw ? current.key : undefined;
  }
}
