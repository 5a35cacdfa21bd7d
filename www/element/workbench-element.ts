import { PublicElement } from "./public-element";
import { type Workbench, workbenchOf } from "./workbench";

/** The element of the playground, which the page drives through its workbench. */
export class WorkbenchElement extends PublicElement {
  private readonly listeners = new Set<() => void>();

  /** Null where wasm cannot run. */
  async workbench(): Promise<Workbench | null> {
    await this.awake;
    const { figure, screen, listeners } = this;
    const press = (event: KeyboardEvent): void => this.press(event);
    if (!figure.host.alive) return null;
    return workbenchOf(figure, { screen, root: this.takeRoot(), listeners, press });
  }

  protected rendered(): void {
    for (const listener of this.listeners) listener();
  }
}
