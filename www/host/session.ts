/** Storage throws in a sandbox, and when it is full or turned off. Nothing is then kept. */
export function withStorage<Value>(task: (storage: Storage) => Value): Value | undefined {
  try {
    return task(sessionStorage);
  } catch {
    return undefined;
  }
}
