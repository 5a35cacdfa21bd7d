export type { Board, Cell, Guard, Piece } from "../types";
export { bfs, distances, type Movement, type Route } from "./route";
export { formatBoard, parseBoard, parseBoards } from "./format";
export { init } from "./runtime";
