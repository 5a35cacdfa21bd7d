// The part that has the editor, and that runs a student's program.

export { renderPane } from "./pane";
export { starter } from "./starters";
