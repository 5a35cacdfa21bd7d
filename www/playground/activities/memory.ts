// What a tab keeps for a reload, as this release writes it and as earlier ones did.

import { type Card, contentOf } from "../storage/card";
import type { Held } from "../storage/library";
import { newKey } from "../storage/store";
import type { Activity, Remembered } from "./activity";

export interface Memory {
  /** The one on screen is first. */
  activities: Remembered[];
  held: Held[];
}

/** Version 0.1 kept the drawing on screen, and those that storage had refused. */
interface Released {
  unsaved?: string;
  current?: { latest: Card & { precious: boolean }; isDue: boolean };
  others?: { latest: Card }[];
}

export function memoryOf(activities: Activity[], held: Held[]): Memory {
  const remembered = activities.map(({ kind, card, isKept, isExample, place }, index) => {
    // One that is kept and out of sight is read from the library when it comes back.
    const isNeeded = !index || !isKept;
    return {
      kind,
      isKept,
      isExample,
      place,
      card: isNeeded ? card : { key: card.key, name: "", saved: 0, text: "" },
    };
  });
  return { activities: remembered, held };
}

export function readMemory(raw: Partial<Memory> & Released): Memory {
  const { activities, held = [], unsaved, current, others = [] } = raw;
  if (activities) return { activities, held };
  const cardOf = (card: Partial<Card>): Card => ({ key: card.key ?? newKey(), ...contentOf(card) });
  const shown = unsaved ? { text: unsaved, saved: Date.now(), precious: true } : current?.latest;
  const card = shown && cardOf(shown);
  const due = [
    ...(card && current?.isDue && shown.precious ? [card] : []),
    ...others.map(({ latest }) => cardOf(latest)),
  ];
  const activity = {
    kind: "drawing",
    isKept: !!shown?.precious,
    isExample: false,
    place: null,
  } as const;
  return { activities: card ? [{ ...activity, card }] : [], held: due.map((card) => ({ card })) };
}
