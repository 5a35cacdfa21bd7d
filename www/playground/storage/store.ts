// Cards in local storage. Each has its own key, so that adding one overwrites none.

import { type Card, contentOf } from "./card";

// These are equally long, so a card can be deleted or restored even when storage is full.
const KEPT = "queens-palace:drawing:";
const DELETED = "queens-palace:deleted:";
const VERSION = 1;

export const newKey = (): string => KEPT + crypto.getRandomValues(new Uint32Array(2)).join("-");

export const isDeleted = ({ key }: Card): boolean => key.startsWith(DELETED);

/** A card's key once it is deleted, or once it is restored. */
export const movedKey = (key: string): string =>
  (key.startsWith(KEPT) ? DELETED : KEPT) + key.slice(KEPT.length);

export function storedForm(card: Card): string {
  const { name, ...rest } = contentOf(card);
  return JSON.stringify({ version: VERSION, ...rest, name: name || undefined });
}

/** Storage may be blocked or full at any time, so nothing here throws. */
export class Store {
  /** The same object for as long as a card is unchanged. */
  private readonly parsed = new Map<string, [raw: string, card: Card]>();

  constructor(private readonly storage: () => Storage) {}

  read(key: string): Card | undefined {
    try {
      const raw = this.storage().getItem(key) ?? "";
      const [knownRaw, known] = this.parsed.get(key) ?? [];
      if (raw === knownRaw) return known;
      const fields = JSON.parse(raw);
      if (fields.version !== VERSION || typeof fields.text !== "string") return undefined;
      const card = { key, ...contentOf(fields) };
      this.parsed.set(key, [raw, card]);
      return card;
    } catch {
      return undefined;
    }
  }

  all(): Card[] {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
      const ours = keys.filter((key) => key.startsWith(KEPT) || key.startsWith(DELETED));
      return ours.flatMap((key) => this.read(key) ?? []);
    } catch {
      return [];
    }
  }

  /** Tells whether storage took it. */
  write(card: Card): boolean {
    const raw = storedForm(card);
    try {
      this.storage().setItem(card.key, raw);
      this.parsed.set(card.key, [raw, card]);
      return true;
    } catch {
      return false;
    }
  }

  remove(key: string): void {
    this.parsed.delete(key);
    try {
      this.storage().removeItem(key);
    } catch {
      // Blocked storage holds nothing.
    }
  }
}
