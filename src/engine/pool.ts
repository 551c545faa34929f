// Several kinds of marked dice thrown together, and read by what their marks add up to.

/** What a mark, or a whole throw, comes to on each of the rule set's counts. A count that is left out is 0. */
export type Net = Record<string, number>;

export interface DiceKind {
  die: string;
  count: number;
  /** What each face bears. */
  marks: string[];
}

export interface MixedPool {
  /** In the order in which their faces are given. */
  kinds: DiceKind[];
  /** The names of the counts. */
  counts: string[];
  worth: Record<string, Net>;
}

/** The kind of each die, in order. */
export function eachDieOf({ kinds }: MixedPool): DiceKind[] {
  return kinds.flatMap((kind) => Array.from({ length: kind.count }, () => kind));
}

export function termsOf({ kinds }: MixedPool): string {
  return kinds.map(({ die, count }) => `${count} ${die}`).join(', ');
}

/** Each kind with its own part of `faces`. */
export function byKind({ kinds }: MixedPool, faces: readonly number[]): (DiceKind & { faces: number[] })[] {
  let taken = 0;
  return kinds.map((kind) => ({ ...kind, faces: faces.slice(taken, (taken += kind.count)) }));
}

export function netOfFaces(pool: MixedPool, faces: readonly number[]): Net {
  const worths = eachDieOf(pool).map(({ marks }, at) => pool.worth[marks[(faces[at] ?? 0) - 1] ?? '']);
  const totalOn = (count: string): number => worths.reduce((total, worth) => total + (worth?.[count] ?? 0), 0);
  return Object.fromEntries(pool.counts.map((count) => [count, totalOn(count)]));
}

const dot = (one: number[], other: number[]): number =>
  one.reduce((total, value, at) => total + value * (other[at] ?? 0), 0);

/** Whether some throw of the pool comes to exactly this. */
export function canGive(pool: MixedPool, net: Net): boolean {
  const vector = (worth: Net = {}): number[] => pool.counts.map((count) => worth[count] ?? 0);
  const dice = eachDieOf(pool).map(({ marks }) => [...new Set(marks)].map((mark) => vector(pool.worth[mark])));
  // Bounds on every sum and difference of the counts cut off nearly all of the search.
  const directions = pool.counts.reduce<number[][]>(
    (all) => all.flatMap((direction) => [-1, 0, 1].map((sign) => [...direction, sign])),
    [[]],
  );
  const reach = [directions.map(() => 0)];
  for (const faces of dice.toReversed()) {
    const best = directions.map((direction) => Math.max(...faces.map((face) => dot(face, direction))));
    reach.unshift(best.map((value, at) => value + (reach[0]?.[at] ?? 0)));
  }
  const tried = new Set<string>();
  const search = (from: number, left: number[]): boolean => {
    const key = `${from} ${left.join()}`;
    if (tried.has(key) || directions.some((direction, at) => dot(left, direction) > (reach[from]?.[at] ?? 0)))
      return false;
    tried.add(key);
    const without = (face: number[]): number[] => left.map((value, at) => value - (face[at] ?? 0));
    return dice[from]?.some((face) => search(from + 1, without(face))) ?? true;
  };
  return search(0, vector(net));
}
