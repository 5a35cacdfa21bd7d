// The four ways into the playground. Each opens a drawer, and each part of that has a tab.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { App, DrawerName } from "../app/app";
import { closeButton, segments } from "../widgets/controls";
import { boardTab } from "./board";
import { answersTab, distancesTab, guardsTab } from "./check";
import { drawingsTab } from "./drawings";
import { examplesTab } from "./examples";
import { filesTab, openTab } from "./files";
import { helpTab } from "./help";
import { algorithmsTab, lessonsTab, puzzlesTab } from "./learn";
import { pythonTab } from "./python";
import { rulesTab } from "./rules";
import { classTab, linkTab } from "./share";

interface Drawer {
  title: string;
  icon: string;
  /** `visit` is the same object for as long as the tab stays in sight. */
  tabs: Record<string, (app: App, visit: object) => unknown>;
}

export const drawers: Record<DrawerName, Drawer> = {
  draw: {
    title: "Draw",
    icon: "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3",
    tabs: {
      Board: boardTab,
      Rules: rulesTab,
      Drawings: drawingsTab,
      Examples: examplesTab,
      Open: openTab,
    },
  },
  learn: {
    title: "Learn",
    icon: "M12 7C10 5 7 5 3.5 5v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13",
    tabs: { Lessons: lessonsTab, Puzzles: puzzlesTab, Algorithms: algorithmsTab, Help: helpTab },
  },
  check: {
    title: "Check my program",
    icon: "M4 4h16v16H4zm4 8.5 3 3 5-6.5",
    tabs: { Python: pythonTab, Answers: answersTab, Distances: distancesTab, Placement: guardsTab },
  },
  share: {
    title: "Share",
    icon: "M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8",
    tabs: { Link: linkTab, Class: classTab, Files: filesTab },
  },
};

let visit: { tab?: string } = {};

export function drawer(app: App): unknown {
  const name = app.drawer;
  if (!name) {
    visit = {};
    return "";
  }
  const { title, tabs } = drawers[name];
  const names = Object.keys(tabs);
  const tab = app.tabs[name] ?? names[0];
  if (tab !== visit.tab) visit = { tab };
  const close = (): void => app.toggleDrawer(null);
  const choices = Object.fromEntries(names.map((tab) => [tab, tab]));
  return keyed(
    name,
    html`<div class="drawer" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
      <div class="heading"><h2 tabindex="-1">${title}</h2>${closeButton(`Close ${title}`, close)}</div>
      ${segments(`Parts of ${title}`, tab, choices, (tab) => app.showTab(name, tab))}
      ${keyed(tab, html`<div class="tab" tabindex="0" role="group" aria-label="${tab} tab">${tabs[tab](app, visit)}</div>`)}</div>`,
  );
}
