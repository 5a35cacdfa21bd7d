import type { Result } from "./api";
import { FigureElement } from "./element";
import { type OptionName, optionNames, resolveOptions } from "./options";

/** `<queens-palace>`: the properties and methods of `QueensPalaceElement`. */
export class PublicElement extends FigureElement {
  static {
    for (const name of optionNames.filter((name) => name !== "step")) {
      Object.defineProperty(PublicElement.prototype, name, {
        get(this: PublicElement): unknown {
          return this.option(name);
        },
        set(this: PublicElement, value: unknown): void {
          this.figure.setOption(name, value === null || value === undefined ? null : String(value));
        },
      });
    }
  }

  override connectedCallback(): void {
    // What a script set before this element was defined would hide our accessors.
    for (const name of ["board", ...optionNames].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
  }

  get board(): string {
    this.figure.settle();
    return this.figure.boardText;
  }

  set board(text: string) {
    this.readsContent = false;
    this.figure.setText(String(text));
  }

  get result(): Result | null {
    this.figure.settle();
    return this.figure.result && { ...this.figure.result };
  }

  get step(): number {
    this.figure.settle();
    return this.figure.solution ? this.figure.player.step : Number(this.option("step"));
  }

  set step(step: number) {
    this.figure.setStep(Number(step));
  }

  get stepCount(): number | null {
    this.figure.settle();
    const { solution } = this.figure;
    return solution?.summary.recorded ? solution.lastStep + 1 : null;
  }

  get playing(): boolean {
    this.figure.settle();
    return this.figure.player.playing;
  }

  play(): void {
    this.whenShown(() => this.figure.togglePlay(true));
  }

  pause(): void {
    this.whenShown(() => this.figure.togglePlay(false));
  }

  private whenShown(action: () => void): void {
    if (this.figure.alive) action();
    else this.ready.then(action);
  }

  private option(name: OptionName): unknown {
    const { figure } = this;
    figure.settle();
    return structuredClone(
      (figure.alive ? figure.options : resolveOptions(figure.source.overrides))[name],
    );
  }
}
