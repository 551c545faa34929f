// Who may make an attack of opportunity on whom.
import type { Blow, Opportunity } from './blow.js';
import { areAllies, areInMelee, does, isShelteredFrom, rangeOf, unitOf } from './field.js';
import type { Game, Mode } from './game.js';
import { isOnField } from './soldiers.js';

export interface Chance extends Pick<Blow, 'unit' | 'target' | 'distance' | 'undefended' | 'boosted'> {
  opportunity: Opportunity;
  /** How the two last met. Units in melee with each other always fight hand to hand. */
  mode: Mode;
}

/** The attack, or `null` when it cannot be made. */
export function opportunityFor(game: Game, chance: Chance): Blow | null {
  const [unit, target] = [unitOf(game, chance.unit), unitOf(game, chance.target)];
  if (!isOnField(unit) || !isOnField(target) || areAllies(game, unit.side, target.side)) return null;
  if (does(game, target, 'immune-to-free-attacks')) return null;
  if (does(game, unit, 'no-attacks') && chance.opportunity !== 'false-retreat') return null;
  if (chance.mode === 'melee' || areInMelee(game, unit, target)) return { ...chance, mode: 'melee' };
  const inRange = rangeOf(unit) >= Math.max(1, chance.distance ?? 0);
  return inRange && !isShelteredFrom(target, unit) && !does(game, unit, 'melee-only') ? chance : null;
}

/** The chance that the target of an attack has to answer it. */
export function answerTo({ unit, target, mode, distance }: Blow, opportunity: Opportunity): Chance {
  return { unit: target, target: unit, mode, distance, opportunity };
}
