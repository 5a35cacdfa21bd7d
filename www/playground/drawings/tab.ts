// What a tab remembers across a reload, whatever other tabs do and even where storage is refused.

import { newKey, type Stored } from "./store";

const KEY = "queens-palace:tab";

export interface Held {
  latest: Stored;
  /** Whether storage has yet to take `latest`. */
  isDue: boolean;
}

export interface Memory {
  current?: Held;
  /** The other drawings that storage has refused. */
  others: Held[];
}

export interface Tab {
  recall(): Memory;
  remember(memory: Memory): void;
  /** The link in the address no longer shows what is on screen. */
  leaveLink(): void;
}

/** Tells whether it worked. Sandboxed frames refuse, and browsers limit size and rate. */
function succeeds(task: () => void): boolean {
  try {
    task();
    return true;
  } catch {
    return false;
  }
}

export const browserTab: Tab = {
  recall() {
    const { memory, unsaved: text } = history.state ?? {};
    if (memory) return memory;
    // A tab that is still open from the first release may hold a refused drawing as its text.
    if (text) {
      const latest = { key: newKey(), saved: Date.now(), precious: true, name: "", text };
      return { current: { latest, isDue: true }, others: [] };
    }
    try {
      return { others: [], ...JSON.parse(sessionStorage.getItem(KEY) ?? "") };
    } catch {
      return { others: [] };
    }
  },

  remember(memory) {
    if (succeeds(() => sessionStorage.setItem(KEY, JSON.stringify(memory)))) {
      if (history.state) succeeds(() => history.replaceState(null, ""));
    } else {
      succeeds(() => sessionStorage.removeItem(KEY));
      succeeds(() => history.replaceState({ memory }, ""));
    }
  },

  leaveLink() {
    const [address, fragment] = location.href.split("#");
    if (fragment) succeeds(() => history.replaceState(history.state, "", address));
  },
};
