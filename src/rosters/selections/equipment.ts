import { say } from '../../engine/text.js';
import { ARMOUR, MISSILE_WEAPONS, type MeleeWeapon } from '../../rules/sixth-edition/equipment.js';
import type { Troops } from '../roster.js';
import type { Reading } from './reading.js';
import { isModel, type ListedProfile, type Selection } from './selection.js';
import { cell, isStatLine } from './stat-lines.js';
import { ARMOUR_NAMES, bare, COLUMNS, meaningOf, MELEE_NAMES, MISSILE_NAMES, says, WORDS } from './vocabulary.js';

export type Equipment = Pick<Troops, 'weapons' | 'missileWeapons' | 'armour'>;

/** "Spears and Shield" names two things. */
const piecesOf = (name: string): string[] => bare(name).split(/ (?:and|with|y|con|&|\+) |, | ?\/ ?/);

const isPlain = (piece: string): boolean =>
  [MELEE_NAMES, MISSILE_NAMES, ARMOUR_NAMES].some((names) => meaningOf<string>(names, piece));

export const namesEquipment = (name: string): boolean => piecesOf(name).every(isPlain);

const gearOn = ({ profiles }: Selection): ListedProfile[] => profiles.filter((profile) => !isStatLine(profile));

const shoots = (profile: ListedProfile): boolean => /^\d+ ?("|”|cm|$)/.test(cell(profile, COLUMNS.range));

/** A data set's own name for a thing ("Choppy Axe") is explained by the profile that it carries. */
function piecesIn(selection: Selection, isCarrier: boolean): string[] {
  const named = isCarrier ? [] : piecesOf(selection.name);
  if (named.some(isPlain)) return named;
  return gearOn(selection).flatMap(({ name }) => piecesOf(name));
}

/** `kit` is the root and those selections under it that belong to the rank and file. */
export function readEquipment(reading: Reading, kit: Selection[], machine: boolean): Equipment {
  const pieces = kit.flatMap((selection) => {
    const own = piecesIn(selection, selection === reading.root || isModel(selection));
    if (own.length > 0 && own.every(isPlain)) reading.understood.add(selection);
    const unknown = gearOn(selection).find(
      (profile) => shoots(profile) && !own.some((it) => meaningOf(MISSILE_NAMES, it)),
    );
    if (unknown && !machine && !says(WORDS.magicItems, selection.group)) {
      const message = say(
        `${unknown.name} is not one of the missile weapons that Tercio knows, and is left out.`,
        `${unknown.name} no es una de las armas de proyectiles que Tercio conoce, y se omite.`,
      );
      reading.warn('missile-weapon-unknown', 'missileWeapons', message, unknown.name);
    }
    return own;
  });
  const carried = (pattern: RegExp): boolean => pieces.some((piece) => pattern.test(piece));
  const armour = ARMOUR.filter((name) => carried(ARMOUR_NAMES[name]));
  const [suit] = (['gromril', 'heavy', 'light'] as const).filter((name) => armour.includes(name));
  return {
    weapons: (Object.keys(MELEE_NAMES) as MeleeWeapon[]).filter(
      (it) => it !== 'hand-weapon' && carried(MELEE_NAMES[it]),
    ),
    missileWeapons: MISSILE_WEAPONS.filter((name) => carried(MISSILE_NAMES[name])),
    // A better suit, once bought, is often listed beside the one that it replaces.
    armour: armour.filter((name) => name === suit || name === 'shield' || name === 'barding'),
  };
}
