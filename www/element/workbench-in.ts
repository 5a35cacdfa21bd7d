import type { FigureElement } from "./element";
import type { Workbench } from "./workbench";

/** The workbench of a `<queens-palace>` that is in the page. Importing this bundles no figure. */
export const workbenchIn = (element: Element): Promise<Workbench | null> =>
  (element as FigureElement).workbench();
