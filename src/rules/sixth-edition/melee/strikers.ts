// Who strikes in a round, with how many attacks, and in what order.
import type { Modifier } from '../../../engine/dice.js';
import { sum } from '../../../engine/procedure.js';
import type { Profile } from '../army.js';
import { effectOf, type WeaponEffect } from '../equipment.js';
import { isMounted, shapeOf } from '../formation.js';
import type { Arc, Game, Unit } from '../game.js';
import { contactsToFight, distinct } from '../lookup.js';

/** One profile's attacks: a unit's own, or its steeds' or crew's. Fixed when the round begins. */
export interface Striker {
  key: string;
  unit: string;
  side: string;
  name: string;
  weaponSkill: number;
  strength: number;
  /** What the weapon added to the Strength. */
  weapon?: Modifier;
  /** Higher strikes first: chargers, then Initiative, then those that strike last. */
  precedence: number;
  /** The models that fight, of those that the unit had. */
  fighters: number;
  models: number;
  attacksEach: number;
  /** A champion is among the fighters. */
  champion: boolean;
  championAttacks: number;
}

const BAND = 100;

export function wielded(unit: Unit): WeaponEffect {
  return effectOf(unit.declared.weapon, {
    mounted: isMounted(unit),
    charging: unit.charging,
    firstRound: unit.roundsFought === 0,
  });
}

function facesEngaged(game: Game, { id }: Unit): Arc[] {
  return distinct(
    contactsToFight(game).flatMap(({ unit, target, arc }): Arc[] =>
      unit === id ? ['front'] : target === id ? [arc] : [],
    ),
  );
}

function modelsInContact(game: Game, unit: Unit): number {
  if (unit.joined) return unit.did.includes('refused-challenge') ? 0 : 1;
  const { size, width, frontRank } = shapeOf(game, unit);
  const faces = facesEngaged(game, unit);
  // A corner model is counted once, with the front rank.
  const flank = Math.ceil(size / width) - (faces.includes('front') ? 1 : 0);
  const byFace: Record<Arc, number> = { front: frontRank, flank, rear: width };
  return Math.min(unit.models, unit.declared.fighting ?? sum(faces.map((face) => byFace[face])));
}

/** Spears add the rank behind those that fight to the front. */
function supportingModels(game: Game, unit: Unit, inContact: number): number {
  const faces = facesEngaged(game, unit);
  if (!faces.includes('front')) return 0;
  const { width } = shapeOf(game, unit);
  return Math.min(
    unit.models - inContact,
    (wielded(unit).ranks ?? 0) * Math.min(width, unit.declared.fighting ?? width),
  );
}

/** A profile that lacks a value needed to strike is left to the players. */
export function strikersOf(game: Game, unit: Unit): Striker[] {
  const inContact = modelsInContact(game, unit);
  const champion = unit.championAttacks > 0 && facesEngaged(game, unit).includes('front');
  const striker = (key: string, name: string, profile: Profile, count: number, effect: WeaponEffect): Striker[] => {
    const { weaponSkill, strength, initiative, attacks } = profile;
    if (weaponSkill === null || strength === null || initiative === null || !attacks || inContact === 0) return [];
    const band = unit.charging ? 2 : effect.strikesLast ? 0 : 1;
    const own = key === unit.id;
    return [
      {
        key,
        unit: unit.id,
        side: unit.side,
        name,
        weaponSkill,
        strength: Math.min(10, strength + (effect.strength ?? 0)),
        ...(effect.strength && { weapon: { source: unit.declared.weapon, value: effect.strength } }),
        precedence: band * BAND + initiative,
        fighters: inContact + (own ? supportingModels(game, unit, inContact) : 0),
        models: unit.models,
        attacksEach: count * (attacks + (effect.attacks ?? 0)),
        champion,
        championAttacks: own && champion ? unit.championAttacks : 0,
      },
    ];
  };
  return [
    ...striker(unit.id, unit.name, unit.profile, 1, wielded(unit)),
    ...unit.companions.flatMap(({ name, profile, count }, index) =>
      striker(`${unit.id} ${index + 1}`, name, profile, count, {}),
    ),
  ];
}

/** The slain do not strike, nor do those that step into their places; the champion is the last to fall. */
export function attacksOf(striker: Striker, modelsNow = striker.models): number {
  if (modelsNow === 0) return 0;
  const slain = Math.max(0, striker.models - modelsNow);
  const fighters = Math.max(striker.champion ? 1 : 0, striker.fighters - slain);
  return fighters * striker.attacksEach + striker.championAttacks;
}
