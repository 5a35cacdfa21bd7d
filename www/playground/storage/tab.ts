// What a tab remembers across a reload, whatever other tabs do and even where storage is refused.

const KEY = "queens-palace:tab";

export interface Tab {
  /** What this release or an earlier one has left here. */
  recall(): object;
  remember(memory: object): void;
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
    if (history.state) return history.state.memory ?? history.state;
    try {
      return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    } catch {
      return {};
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
