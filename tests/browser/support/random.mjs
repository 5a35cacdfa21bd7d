/** Seeded choices: `below(n)` is from 0 to n - 1, and `pick(list)` is one of its items. */
export function seeded(seed) {
  let state = Math.imul(seed, 2654435761);
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)] };
}
