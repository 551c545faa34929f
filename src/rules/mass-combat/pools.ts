// Where each die of an attack comes from.
import type { Clash, Fighter } from './blow.js';
import { together, type Pool } from './dice.js';
import { areAllies, unitOf } from './field.js';
import type { Boon, Game, Unit } from './game.js';
import { attackPoolOf, defencePoolOf } from './soldiers.js';
import { bear } from './tactics.js';

export interface Cause {
  /** A tactic's id, a spend's, or a word such as `high-ground`. */
  source: string;
  rule: string;
}

export interface PoolPart extends Cause {
  dice: Pool;
}

export interface AttackPool {
  parts: PoolPart[];
  /** Why the defender has no dice in it. */
  noDefence: Cause | null;
  /** The ids of the bought dice that this roll uses up. */
  boonsUsed: number[];
}

export const BOON_RULES: Record<Boon['spend'], string> = {
  guard: 'mass.spend-advantage',
  opening: 'mass.spend-advantage',
  'hold-firm': 'mass.spend-threat',
  expose: 'mass.spend-threat',
};

const part = (applies: boolean | undefined, source: string, rule: string, dice: Pool): PoolPart[] =>
  applies ? [{ source, rule, dice }] : [];

function fromTactics({ effects }: Fighter, field: 'attack' | 'defence' | 'enemyAttack'): PoolPart[] {
  return effects.flatMap(({ source, [field]: dice }) => (dice ? [{ source, rule: 'mass.tactics', dice }] : []));
}

function fromBoons(boons: Boon[], die: 'boost' | 'setback'): PoolPart[] {
  return boons.map(({ spend, dice }) => ({ source: spend, rule: BOON_RULES[spend], dice: { [die]: dice } }));
}

function noDefenceIn({ blow, attacker, defender, surprised }: Clash): Cause | null {
  const { ground } = defender.unit.terrain;
  if (blow.undefended) return { source: blow.opportunity ?? 'undefended', rule: blow.undefended };
  if (surprised) return { source: 'surprise', rule: 'mass.surprise' };
  if (blow.mode === 'ranged' && (ground === 'river' || ground === 'torrent'))
    return { source: 'river', rule: 'mass.river' };
  const sniping = bear(defender.tactics, 'foils-snipers') ? [] : attacker.tactics;
  const tactic =
    defender.tactics.find((each) => bear([each], 'no-defence')) ?? sniping.find((each) => bear([each], 'snipes'));
  return tactic ? { source: tactic.id, rule: 'mass.tactics' } : null;
}

/** What a unit brings to any attack, on soldiers or on walls. */
export function ownAttackDice(unit: Unit): PoolPart[] {
  return [
    ...part(true, 'attack', 'mass.units', attackPoolOf(unit)),
    ...part(unit.terrain.elevated, 'high-ground', 'mass.elevation', { boost: 1 }),
    ...part(unit.raging, 'rage', 'mass.rage', { ability: 1 }),
  ];
}

function defenceDice({ blow, defender }: Clash): PoolPart[] {
  const { unit } = defender;
  const own = blow.area
    ? part(true, 'dodge', 'mass.area-attack', unit.dodge ?? defencePoolOf(unit))
    : [...part(true, 'defence', 'mass.units', defencePoolOf(unit)), ...fromTactics(defender, 'defence')];
  return [...own, ...part(unit.terrain.elevated, 'high-ground', 'mass.elevation', { setback: 1 })];
}

export function attackPool(game: Game, clash: Clash): AttackPool {
  const { blow, attacker, defender, surprised } = clash;
  const noDefence = noDefenceIn(clash);
  const against = game.boons.filter(({ enemy }) => enemy === blow.target);
  const openings = against.filter(
    ({ spend, unit }) =>
      spend === 'opening' && unit !== blow.unit && areAllies(game, unitOf(game, unit).side, attacker.unit.side),
  );
  const exposures = against.filter(({ spend, unit }) => spend === 'expose' && unit === blow.unit);
  const guards = game.boons.filter(
    ({ spend, unit }) => !noDefence && unit === blow.target && (spend === 'guard' || spend === 'hold-firm'),
  );
  const parts = [
    ...ownAttackDice(attacker.unit),
    ...fromTactics(attacker, 'attack'),
    ...fromTactics(defender, 'enemyAttack'),
    ...part(surprised, 'surprise', 'mass.surprise', { boost: 1 }),
    ...part(blow.boosted, 'opportunity-boost', 'mass.spend-threat', { boost: 1 }),
    ...fromBoons([...openings, ...exposures], 'boost'),
    ...(noDefence ? [] : defenceDice(clash)),
    ...fromBoons(guards, 'setback'),
  ];
  return { parts, noDefence, boonsUsed: [...exposures, ...guards].map(({ id }) => id) };
}

export const diceOf = (parts: readonly PoolPart[]): Pool => together(parts.map(({ dice }) => dice));
