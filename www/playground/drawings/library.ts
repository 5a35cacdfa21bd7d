// All of a person's drawings as one tab sees them: those in storage, and those it has refused.

import { encodeLink, likenessOf } from "../../figure/wasm";
import { areAlike, covers, likeness } from "./likeness";
import { type Drawing, fromStored, newKey, type Store, toStored } from "./store";
import type { Held, Tab } from "./tab";

/** Longer texts are compressed, since storage has room for about five million letters. */
const LONGEST_PLAIN = 200_000;

/** One drawing, through all its edits. */
export class Slot {
  latest: Drawing;
  /** What this tab last read from storage, or wrote there. */
  seen?: Drawing;
  isRefused = false;

  constructor(drawing: Partial<Drawing> = {}) {
    const blank = { key: newKey(), saved: Date.now(), edited: false, text: "", name: "" };
    this.latest = { ...blank, ...drawing };
  }

  change(changes: Partial<Drawing>): void {
    this.latest = { ...this.latest, ...changes };
  }
}

export class Library {
  /** Deleted in this tab, the latest last. */
  deleted: Slot[] = [];
  /** What a reload comes back to. */
  private current?: Slot;
  /** Those whose latest state storage has yet to take. */
  private readonly due = new Set<Slot>();
  /** Those that undo may come back to. */
  private readonly slots = new Set<Slot>();
  private listed?: Drawing[];

  constructor(
    private readonly store: Store,
    private readonly tab: Tab,
    private readonly changed: () => void,
  ) {}

  /** A card for each, the newest first. One that only repeats another is left out. */
  get drawings(): Drawing[] {
    if (this.listed) return this.listed;
    const rank = ({ name, key }: Drawing): number =>
      (name ? 2 : 0) + (key === this.current?.latest.key ? 1 : 0);
    const distinct: Drawing[] = [];
    for (const drawing of this.all().sort((a, b) => rank(b) - rank(a))) {
      if (!distinct.some((other) => covers(other, drawing))) distinct.push(drawing);
    }
    this.listed = distinct.sort((a, b) => b.saved - a.saved);
    return this.listed;
  }

  /** Those that last only as long as this tab. */
  get refused(): Drawing[] {
    const held = [...this.due].filter((slot) => slot.isRefused).map((slot) => slot.latest);
    const isStored = (drawing: Drawing): boolean =>
      this.store.all().some((stored) => stored.edited && covers(stored, drawing));
    return held.filter((drawing) => this.drawings.includes(drawing) && !isStored(drawing));
  }

  /** What to open with: this tab's own drawing, or else the newest. */
  start(): Slot | undefined {
    const { current, others } = this.tab.recall();
    const revive = ({ latest, isDue }: Held): Slot => {
      const slot = new Slot(fromStored(latest));
      this.slots.add(slot);
      if (isDue) this.due.add(slot);
      else slot.seen = slot.latest;
      return slot;
    };
    others.forEach(revive);
    const newest = current ? undefined : this.store.all()[0];
    this.current = current ? revive(current) : newest && this.slotOf(newest);
    this.refresh();
    return this.current;
  }

  slotOf(drawing: Drawing): Slot {
    if (!drawing.edited) return new Slot({ text: drawing.text });
    // Once another tab has redrawn it, this tab's undo must not write over that.
    const own = [...this.slots].find(
      ({ latest }) => latest.key === drawing.key && areAlike(latest, drawing),
    );
    const slot = own ?? new Slot(drawing);
    if (!this.due.has(slot)) slot.latest = slot.seen = drawing;
    this.slots.add(slot);
    return slot;
  }

  /** The drawing that this figure text would only repeat. */
  twinOf(text: string): Drawing | undefined {
    const wanted = likenessOf(text);
    return this.drawings.find((drawing) => likeness(drawing) === wanted);
  }

  /** Saves the drawing on screen. */
  save(slot: Slot, text: string): void {
    this.current = slot;
    slot.change({ text, saved: Date.now() });
    this.tab.leaveLink();
    this.keep(slot);
    this.flush();
  }

  /** Adds those that are not here yet, and counts them. */
  add(drawings: Pick<Drawing, "name" | "saved" | "text">[]): number {
    const present = this.all();
    const before = present.length;
    for (const drawing of drawings) {
      const slot = new Slot({ ...drawing, edited: true });
      if (present.some((other) => covers(other, slot.latest))) continue;
      present.push(slot.latest);
      this.keep(slot);
    }
    this.flush();
    return present.length - before;
  }

  delete(drawing: Drawing): void {
    const slot = this.slotOf(drawing);
    // A repeat that was left out would take its place among the cards.
    for (const { key } of this.all().filter((other) => covers(drawing, other))) {
      for (const other of this.due) if (other.latest.key === key) this.due.delete(other);
      this.store.remove(key);
    }
    this.deleted.push(slot);
    this.flush();
  }

  undelete(): void {
    const slot = this.deleted.at(-1);
    if (slot) this.keep(slot);
    this.flush();
  }

  /** Catches up with other tabs. `key` is the one that has changed, if that is known. */
  refresh(key: string | null = null, isDeleted = false): void {
    const { current } = this;
    const isTouched = key === null || key === current?.latest.key;
    if (isTouched && current?.latest.edited && !this.due.has(current)) {
      const stored = this.store.read(current.latest.key);
      if (stored && areAlike(stored, current.latest)) {
        current.change({ name: stored.name });
        current.seen = stored;
      } else if (!stored && key && isDeleted) {
        current.change({ key: newKey(), edited: false, name: "" });
      } else {
        this.due.add(current);
      }
    }
    this.flush();
  }

  private all(): Drawing[] {
    const held = [...this.due].map((slot) => slot.latest);
    const stored = this.store.all().filter(({ key }) => !held.some((own) => own.key === key));
    return [...held, ...stored].filter(({ edited }) => edited);
  }

  private keep(slot: Slot): void {
    this.slots.add(slot);
    this.due.add(slot);
    this.deleted = this.deleted.filter((other) => other !== slot);
    const { text } = slot.latest;
    if (text.length > LONGEST_PLAIN && !text.startsWith("#v"))
      slot.change({ text: encodeLink(text) });
  }

  /** Offers storage all that is due, since room may have been made. */
  private flush(): void {
    for (const slot of this.due) this.write(slot);
    const hold = (slot: Slot): Held => ({
      latest: toStored(slot.latest),
      isDue: this.due.has(slot),
    });
    const { current } = this;
    const others = [...this.due].filter((slot) => slot !== current);
    this.tab.remember({ current: current && hold(current), others: others.map(hold) });
    this.listed = undefined;
    this.changed();
  }

  private write(slot: Slot): void {
    const { seen } = slot;
    const stored = this.store.read(slot.latest.key);
    // Another tab has redrawn it, so from here on they are two drawings.
    if (stored && !(seen && areAlike(stored, seen))) slot.change({ key: newKey() });
    else if (stored && stored.name !== seen?.name) slot.change({ name: stored.name });
    const isTaken = this.store.write(slot.latest);
    slot.isRefused = !isTaken && slot.latest.edited;
    if (isTaken) slot.seen = slot.latest;
    if (!slot.isRefused) this.due.delete(slot);
    // The state before stays in storage, where other tabs may come to rely on it.
    else if (stored) slot.change({ key: newKey() });
  }
}
