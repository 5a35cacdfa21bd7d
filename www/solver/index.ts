export type { Board, Cell, Guard, Piece } from "../types";
export { init } from "./runtime";
