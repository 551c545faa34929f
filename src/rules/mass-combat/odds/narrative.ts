// The chances of one throw of narrative dice.
import { addChance, type Distribution } from '../../../engine/distribution.js';
import { netOdds, type NetChance } from '../../../engine/pool-odds.js';
import { sum } from '../../../engine/procedure.js';
import { mixedPool, type FaceSet, type Pool } from '../dice.js';

/** Of a number that can be negative: `distribution[0]` is the chance of `from`. */
export interface SignedOdds {
  from: number;
  distribution: Distribution;
}

export interface NarrativeOdds extends Record<
  'success' | 'advantage' | 'both' | 'threat' | 'triumph' | 'despair',
  number
> {
  netSuccesses: SignedOdds;
  netAdvantage: SignedOdds;
}

export function chanceOf(ways: NetChance[], test: (way: NetChance) => boolean): number {
  return sum(ways.filter(test).map(({ chance }) => chance));
}

function spread(ways: NetChance[], count: 'first' | 'second'): SignedOdds {
  const from = ways.reduce((least, way) => Math.min(least, way[count]), Infinity);
  const distribution: Distribution = [];
  for (const way of ways) addChance(distribution, way[count] - from, way.chance);
  return { from, distribution };
}

export function narrativeOdds(dice: Pool, faceSet: FaceSet): NarrativeOdds {
  const pool = mixedPool(dice, faceSet);
  const [nets, rare] = [netOdds(pool, 'successes', 'advantage'), netOdds(pool, 'triumphs', 'despairs')];
  return {
    success: chanceOf(nets, ({ first }) => first > 0),
    advantage: chanceOf(nets, ({ second }) => second > 0),
    both: chanceOf(nets, ({ first, second }) => first > 0 && second > 0),
    threat: chanceOf(nets, ({ second }) => second < 0),
    triumph: chanceOf(rare, ({ first }) => first > 0),
    despair: chanceOf(rare, ({ second }) => second > 0),
    netSuccesses: spread(nets, 'first'),
    netAdvantage: spread(nets, 'second'),
  };
}
