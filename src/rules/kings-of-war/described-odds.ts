// An attack and its nerve test, described by their numbers.
import type { Distribution } from '../../engine/distribution.js';
import { attackOf, MULTIPLIERS, type Attack } from './attacks.js';
import type { Arc } from './game.js';
import { damageDistribution, nerveOdds, type NerveOdds } from './odds.js';

export interface DescribedAttack {
  attacks: number;
  melee: number;
  arc?: Arc;
  toHit?: number;
  crushingStrength?: number;
  thunderousCharge?: number;
  elite?: boolean;
  vicious?: boolean;
  target: { defence: number; waver?: number | null; rout: number; damage?: number; inspired?: boolean };
}

export function describedOdds(described: DescribedAttack): NerveOdds & { attack: Attack; damage: Distribution } {
  const { attacks, melee, arc = 'front', toHit = 0, crushingStrength = 0, thunderousCharge = 0 } = described;
  const { elite = false, vicious = false } = described;
  const { defence, waver = null, rout, damage = 0, inspired = false } = described.target;
  const rolls = attackOf(attacks * MULTIPLIERS[arc], melee - toHit, defence - crushingStrength - thunderousCharge);
  const attack = { ...rolls, elite, vicious };
  return { ...nerveOdds(attack, { waver, rout, damage, inspired }), attack, damage: damageDistribution(attack) };
}
