// The exact chances of what a pool of marked dice comes to.
import { addChance, type Distribution } from './distribution.js';
import { eachDieOf, type MixedPool } from './pool.js';

export interface NetChance {
  first: number;
  second: number;
  chance: number;
}

/** Every pair of totals that the pool can give on two of its counts. */
export function netOdds(pool: MixedPool, firstCount: string, secondCount: string): NetChance[] {
  const least = { first: 0, second: 0 };
  let grid: Distribution[] = [[1]];
  for (const { marks } of eachDieOf(pool)) {
    const worth = (count: string): number[] => marks.map((mark) => pool.worth[mark]?.[count] ?? 0);
    const [firsts, seconds] = [worth(firstCount), worth(secondCount)];
    const [lowFirst, lowSecond] = [Math.min(...firsts), Math.min(...seconds)];
    const width = (grid[0] as Distribution).length + Math.max(...seconds) - lowSecond;
    const next = Array.from({ length: grid.length + Math.max(...firsts) - lowFirst }, () =>
      new Array<number>(width).fill(0),
    );
    for (const [face, first] of firsts.entries()) {
      const across = (seconds[face] as number) - lowSecond;
      for (const [row, chances] of grid.entries()) {
        const to = next[row + first - lowFirst] as Distribution;
        for (let at = 0; at < chances.length; at++) addChance(to, at + across, (chances[at] as number) / marks.length);
      }
    }
    grid = next;
    least.first += lowFirst;
    least.second += lowSecond;
  }
  return grid.flatMap((chances, row) =>
    chances
      .map((chance, at) => ({ first: least.first + row, second: least.second + at, chance }))
      .filter(({ chance }) => chance > 0),
  );
}
