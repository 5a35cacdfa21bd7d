export type { Board, Cell, Guard, Piece } from "../types";
export { bfs, distances, type Movement, type Route } from "./route";
export { init } from "./runtime";
