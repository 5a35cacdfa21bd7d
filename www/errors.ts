import type { ErrorFields } from "./model";

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** What the wasm tells of bad input. Any other error has a reason and no more. */
export function fieldsOf(error: unknown): Partial<ErrorFields> & { reason: string } {
  const { kind, reason = messageOf(error), line, column } = error as Partial<ErrorFields>;
  return { kind, reason, line, column };
}
