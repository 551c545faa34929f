// The tables that a battle or a club can replace.
import type { Pool } from './dice.js';
import type { Tactic } from './tactics.js';

export interface CasualtyTable {
  /** Added to the successes at 1:1 or worse, at 2:1, and so on. The last holds for all beyond. */
  ratioBonus: number[];
  scale: { soldiers: number; times: number }[];
}

export interface LevelPools {
  level: number;
  attack: Pool;
  defence: Pool;
}

export interface HouseRules {
  casualties?: Partial<CasualtyTable>;
  levels?: LevelPools[];
  /** One with the id of a built-in tactic replaces it. */
  tactics?: Tactic[];
}

const CASUALTY_TABLE: CasualtyTable = {
  ratioBonus: [0, 1, 2, 3, 4, 5],
  scale: [
    { soldiers: 50, times: 2 },
    { soldiers: 100, times: 4 },
    { soldiers: 250, times: 10 },
    { soldiers: 1000, times: 20 },
  ],
};

export function casualtyTableOf({ casualties }: HouseRules): CasualtyTable {
  return { ...CASUALTY_TABLE, ...casualties };
}

export function poolsAt({ levels = [] }: HouseRules, level: number): LevelPools {
  const half = Math.ceil(level / 2);
  const given = levels.find((row) => row.level === level);
  return given ?? { level, attack: { ability: 1 + half }, defence: { difficulty: half } };
}

/** The battle's over the club's: table by table, level by level and tactic by tactic. */
export function overlaid(club: HouseRules, battle: HouseRules = {}): HouseRules {
  const { levels = [], tactics = [] } = battle;
  return {
    casualties: { ...club.casualties, ...battle.casualties },
    levels: [...levels, ...(club.levels ?? []).filter(({ level }) => !levels.some((own) => own.level === level))],
    tactics: [...tactics, ...(club.tactics ?? []).filter(({ id }) => !tactics.some((own) => own.id === id))],
  };
}
