// Exact chances of whole numbers. Nothing here samples.

/** `distribution[k]` is the chance of exactly k, from 0. */
export type Distribution = number[];

export function certain(value: number): Distribution {
  return [...new Array<number>(value).fill(0), 1];
}

/** Adds a chance to a distribution that is being built, lengthening it if need be. */
export function addChance(to: Distribution, value: number, chance: number): void {
  while (to.length <= value) to.push(0);
  to[value] = (to[value] as number) + chance;
}

/** Successes in so many independent tries. */
export function binomial(tries: number, chance: number): Distribution {
  const chances = [1];
  for (let tried = 1; tried <= tries; tried++) {
    chances.push(0);
    for (let won = tried; won > 0; won--)
      chances[won] = (chances[won] as number) * (1 - chance) + (chances[won - 1] as number) * chance;
    chances[0] = (chances[0] as number) * (1 - chance);
  }
  return chances;
}

/** The sum of two independent numbers. */
export function convolve(one: Distribution, other: Distribution): Distribution {
  const sums = new Array<number>(one.length + other.length - 1).fill(0);
  for (let a = 0; a < one.length; a++) {
    const chance = one[a] as number;
    if (chance === 0) continue;
    for (let b = 0; b < other.length; b++) sums[a + b] = (sums[a + b] as number) + chance * (other[b] as number);
  }
  return sums;
}

/** The sum of so many independent numbers, all alike. */
export function repeated(each: Distribution, times: number): Distribution {
  let sums = [1];
  for (let time = 0; time < times; time++) sums = convolve(each, sums);
  return sums;
}

/** What `change` makes of the number. It is not asked about values that cannot come up. */
export function mapped(distribution: Distribution, change: (value: number) => number): Distribution {
  const changed = [0];
  for (const [value, chance] of distribution.entries()) if (chance > 0) addChance(changed, change(value), chance);
  return changed;
}

/** One of several distributions, each with its chance of being the one. */
export function mixture(parts: Iterable<readonly [chance: number, distribution: Distribution]>): Distribution {
  const mixed = [0];
  for (const [weight, distribution] of parts) {
    if (weight > 0) for (const [value, chance] of distribution.entries()) addChance(mixed, value, weight * chance);
  }
  return mixed;
}

export function mean(distribution: Distribution): number {
  return distribution.reduce((total, chance, value) => total + chance * value, 0);
}

export function atLeast(distribution: Distribution, least: number): number {
  return distribution.reduce((total, chance, value) => (value >= least ? total + chance : total), 0);
}

/** The total of so many D6. */
export function diceTotal(count: number): Distribution {
  return repeated([0, ...new Array<number>(6).fill(1 / 6)], count);
}

/** That a D6 shows `need` or more; with `reRoll`, at the first or the second try. */
export function chanceOnADie(need: number, reRoll = false): number {
  const once = Math.max(0, Math.min(6, 7 - need)) / 6;
  return reRoll ? once * (2 - once) : once;
}

/** How many are left when each of a number of things stays with this chance. */
export function thinned(distribution: Distribution, stays: number): Distribution {
  let left = [distribution.at(-1) ?? 0];
  for (let value = distribution.length - 2; value >= 0; value--) {
    left = convolve([1 - stays, stays], left);
    addChance(left, 0, distribution[value] as number);
  }
  return left;
}
