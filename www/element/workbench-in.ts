import type { Workbench } from "./workbench";
import type { WorkbenchElement } from "./workbench-element";

/** The workbench of a `<queens-palace>` that is in the page. Importing this bundles no figure. */
export const workbenchIn = (element: Element): Promise<Workbench | null> =>
  (element as WorkbenchElement).workbench();
