// All of a person's cards as one tab sees them: those in storage, and changes that it has refused.

import { type Card, type Content, LONGEST_NAME, sameWork } from "./card";
import { fingerprint } from "./fingerprint";
import { isDeleted, movedKey, newKey, type Store, storedForm } from "./store";

/** A card that storage has yet to take. */
export interface Held {
  card: Card;
  /** The fingerprint of the stored card that it is to replace. */
  replaces?: number;
}

const newestFirst = (one: Card, other: Card): number => other.saved - one.saved;

const fingerprintOf = (card: Card | undefined): number | undefined =>
  card && fingerprint(storedForm(card));

export class Library {
  private listed: Card[] | undefined;

  constructor(
    private readonly store: Store,
    public held: Held[] = [],
  ) {}

  get cards(): Card[] {
    return this.all.filter((card) => !isDeleted(card));
  }

  get deleted(): Card[] {
    return this.all.filter(isDeleted);
  }

  /** Those whose latest changes last only as long as this tab. */
  get refused(): Card[] {
    return this.held.map(({ card }) => card).filter((card) => !isDeleted(card));
  }

  get(key: string): Card | undefined {
    return this.heldAt(key)?.card ?? this.store.read(key);
  }

  put(card: Card): void {
    const { replaces } = this.heldAt(card.key) ?? {
      replaces: fingerprintOf(this.store.read(card.key)),
    };
    this.release(card.key);
    this.held.push({ card, replaces });
    this.flush();
  }

  /** The card that this would only repeat. */
  twinOf(content: Pick<Content, "name" | "text" | "program">): Card | undefined {
    const { name } = content;
    return this.cards.find((card) => sameWork(card, content) && (!name || card.name === name));
  }

  /** Adds those that are not here yet, and counts them. */
  add(contents: Content[]): number {
    const { length } = this.cards;
    for (const content of contents)
      if (!this.twinOf(content)) this.put({ ...content, key: newKey() });
    return this.cards.length - length;
  }

  /** Deletes a card, or restores a deleted one. Returns its new key. */
  move(key: string): string {
    const card = this.get(key);
    if (!card) return key;
    const moved = { ...card, key: movedKey(key), forkOf: undefined };
    if (this.get(moved.key)) moved.key = isDeleted(card) ? newKey() : movedKey(newKey());
    this.remove(key);
    this.put(isDeleted(moved) ? { ...moved, saved: Date.now() } : moved);
    return moved.key;
  }

  /** Deletes a card for good. */
  remove(key: string): void {
    this.release(key);
    this.store.remove(key);
    this.listed = undefined;
  }

  /** A card of its own for this version, since another tab has changed the card that it was. */
  fork(card: Card): Card {
    this.listed = undefined;
    const isSame = (other: Card): boolean => other.forkOf === card.key && sameWork(other, card);
    const known = this.cards.find(isSame);
    if (known) return known;
    const fork = { ...card, key: newKey(), name: this.nameForCopy(card.name), forkOf: card.key };
    this.put(fork);
    return fork;
  }

  nameForCopy(name: string): string {
    const taken = new Set(this.cards.map(({ name }) => name));
    const original = name.replace(/(^| )copy( \d+)?$/i, "").slice(0, LONGEST_NAME - 10);
    const stem = original ? `${original} copy` : "Copy";
    let free = stem;
    for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
    return free;
  }

  /** Offers storage all that it has refused, since room may have been made. */
  flush(): void {
    this.listed = undefined;
    const overtaken = this.held.filter(({ card, replaces }) => {
      const stored = fingerprintOf(this.store.read(card.key));
      return stored !== undefined && stored !== replaces && stored !== fingerprintOf(card);
    });
    this.held = this.held.filter(
      (held) => !overtaken.includes(held) && !this.store.write(held.card),
    );
    for (const { card } of overtaken) if (!isDeleted(card)) this.fork(card);
  }

  /** Kept and deleted, the newest first. */
  get all(): Card[] {
    const stored = (): Card[] => this.store.all().filter(({ key }) => !this.heldAt(key));
    this.listed ??= [...this.held.map(({ card }) => card), ...stored()].sort(newestFirst);
    return this.listed;
  }

  private heldAt(key: string): Held | undefined {
    return this.held.find(({ card }) => card.key === key);
  }

  private release(key: string): void {
    this.held = this.held.filter(({ card }) => card.key !== key);
  }
}
