// Drawings in local storage. Each has its own key, so that adding one overwrites none.

const PREFIX = "queens-palace:drawing:";
/** Untouched boards of the gallery and the generators take turns under this key. */
const PASSING_KEY = `${PREFIX}passing`;
const VERSION = 1;

export interface Drawing {
  key: string;
  saved: number;
  /** Drawn on, named or imported. A board as the gallery or a generator gave it is not kept. */
  edited: boolean;
  /** Figure text, or a link's fragment. */
  text: string;
  /** Empty until it is given one. */
  name: string;
}

/** A drawing as the browser's storage has it. */
export type Stored = Omit<Drawing, "edited"> & { precious: boolean };

export const toStored = ({ edited, ...rest }: Drawing): Stored => ({ ...rest, precious: edited });

export const fromStored = ({ precious, ...rest }: Stored): Drawing => ({
  ...rest,
  edited: precious,
});

export const newKey = (): string => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Storage may be blocked or full at any time, so nothing here throws. */
export class Store {
  /** The same object for as long as a drawing is unchanged. */
  private readonly parsed = new Map<string, [raw: string, drawing: Drawing]>();

  constructor(private readonly storage: () => Storage) {}

  read(key: string): Drawing | undefined {
    try {
      const raw = this.storage().getItem(key) ?? "";
      const [knownRaw, known] = this.parsed.get(key) ?? [];
      if (raw === knownRaw) return known;
      const { version, saved, precious, text, name } = JSON.parse(raw);
      if (version !== VERSION || typeof text !== "string") return undefined;
      const drawing = fromStored({ key, saved, precious, text, name: String(name ?? "") });
      this.parsed.set(key, [raw, drawing]);
      return drawing;
    } catch {
      return undefined;
    }
  }

  /** The newest first. */
  all(): Drawing[] {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
      const ours = keys.filter((key) => key.startsWith(PREFIX));
      return ours.flatMap((key) => this.read(key) ?? []).sort((a, b) => b.saved - a.saved);
    } catch {
      return [];
    }
  }

  /** Tells whether storage took it. */
  write(drawing: Drawing): boolean {
    if (this.put(drawing)) return true;
    this.remove(PASSING_KEY);
    return drawing.edited && this.put(drawing);
  }

  remove(key: string): void {
    this.parsed.delete(key);
    try {
      this.storage().removeItem(key);
    } catch {
      // Blocked storage holds nothing.
    }
  }

  private put(drawing: Drawing): boolean {
    const { key, name, ...rest } = toStored(drawing);
    const raw = JSON.stringify({ version: VERSION, ...rest, name: name || undefined });
    try {
      this.storage().setItem(drawing.edited ? key : PASSING_KEY, raw);
      if (drawing.edited) this.parsed.set(key, [raw, drawing]);
      return true;
    } catch {
      return false;
    }
  }
}
