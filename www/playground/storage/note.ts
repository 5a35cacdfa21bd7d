/** A text that the page remembers. Where storage refuses it, it lasts until a reload. */
export class Note {
  private refused: string | undefined;
  private readonly key: string;

  /** It belongs to the whole browser, or to this tab. */
  constructor(
    name: string,
    private readonly storage: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.key = `queens-palace:${name}`;
  }

  get text(): string {
    try {
      return this.refused ?? window[this.storage].getItem(this.key) ?? "";
    } catch {
      return "";
    }
  }

  set text(text: string) {
    try {
      window[this.storage].setItem(this.key, text);
      this.refused = undefined;
    } catch {
      this.refused = text;
    }
  }
}
