/** Seeded choices, from mulberry32: a run draws millions, far more than the tests' `randomOf` holds. */
export function chanceOf(seed) {
  let state = seed;
  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const below = (count) => Math.floor(fraction() * count);
  return { below, oneIn: (count) => below(count) === 0, any: (values) => values[below(values.length)] };
}
