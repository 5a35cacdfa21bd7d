/** Asks the browser not to clear our storage of its own accord. */
export class Persistence {
  isGranted = false;
  private hasAsked = false;

  constructor(private readonly changed: () => void) {
    this.learn("persisted");
  }

  /** Firefox shows a prompt, so this waits until there is something to keep, and asks once. */
  ask(): void {
    if (!this.hasAsked && !this.isGranted) this.learn("persist");
    this.hasAsked = true;
  }

  private async learn(question: "persist" | "persisted"): Promise<void> {
    // A page without HTTPS has no `navigator.storage`.
    if (!(await navigator.storage?.[question]?.().catch(() => false))) return;
    this.isGranted = true;
    this.changed();
  }
}
