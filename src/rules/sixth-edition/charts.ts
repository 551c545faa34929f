// The numbers needed. No dice here, so that odds can be worked out from the same charts.
import { netOf, type Modifier } from '../../engine/dice.js';
import { ARMOUR_POINTS, type WeaponEffect } from './equipment.js';
import type { Unit } from './game.js';

export interface Target {
  need: number;
  modifiers: Modifier[];
}

export function toHitInMelee(attacker: number, defender: number): number {
  if (attacker > defender) return 3;
  return defender > 2 * attacker ? 5 : 4;
}

/** `null` when it cannot be wounded. */
export function toWound(strength: number, toughness: number): number | null {
  const gap = toughness - strength;
  return gap >= 4 ? null : Math.min(6, Math.max(2, 4 + gap));
}

export interface Blow {
  strength: number;
  /** The part of the Strength that a weapon gave, for the working. */
  weapon?: Modifier;
  armourPiercing?: boolean;
  noArmourSave?: boolean;
  /** In close combat, the effect of the weapon that the target fights with. */
  targetWields?: WeaponEffect;
}

function armourPoints({ armour, armourSave, troopType }: Unit, wields: WeaponEffect = {}): Modifier[] {
  if (armourSave !== undefined) return [{ source: 'stated-save', value: 7 - armourSave }];
  const best = (['gromril', 'heavy', 'light'] as const).find((suit) => armour.includes(suit));
  const shield = armour.includes('shield') && !wields.twoHanded;
  const points: Modifier[] = [];
  if (best) points.push({ source: `${best}-armour`, value: ARMOUR_POINTS[best] });
  if (shield) points.push({ source: 'shield', value: ARMOUR_POINTS.shield });
  if (shield && wields.parries) points.push({ source: 'hand-weapon-and-shield', value: 1 });
  if (troopType === 'cavalry') points.push({ source: 'mounted', value: 1 });
  if (armour.includes('barding')) points.push({ source: 'barding', value: ARMOUR_POINTS.barding });
  return points;
}

/** The save is 7 less the modifiers; a 1 always fails. `null` when there is none. */
export function armourSave(target: Unit, blow: Blow): Target | null {
  if (blow.noArmourSave) return null;
  const modifiers = armourPoints(target, blow.targetWields);
  if (blow.strength > 3) modifiers.push({ source: 'strength', value: 3 - blow.strength });
  if (blow.armourPiercing) modifiers.push({ source: 'armour-piercing', value: -1 });
  const need = 7 - netOf(modifiers);
  return need > 6 ? null : { need: Math.max(2, need), modifiers };
}
