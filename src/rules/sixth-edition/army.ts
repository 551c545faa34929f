import type { MeleeWeapon, MissileWeapon, Armour } from './equipment.js';

export const CHARACTERISTICS = [
  'movement',
  'weaponSkill',
  'ballisticSkill',
  'strength',
  'toughness',
  'wounds',
  'initiative',
  'attacks',
  'leadership',
] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const CHARACTERISTIC_RANGES: Record<Characteristic, { min: number; max: number }> = {
  movement: { min: 0, max: 30 },
  weaponSkill: { min: 0, max: 10 },
  ballisticSkill: { min: 0, max: 10 },
  strength: { min: 0, max: 10 },
  toughness: { min: 1, max: 10 },
  wounds: { min: 1, max: 30 },
  initiative: { min: 0, max: 10 },
  attacks: { min: 0, max: 20 },
  leadership: { min: 0, max: 10 },
};

/** Movement is in inches. `null` is a value that the list does not give as a plain number. */
export type Profile = Record<Characteristic, number | null>;

export const TROOP_TYPES = ['infantry', 'cavalry', 'ogre-sized', 'swarm', 'chariot', 'war-machine', 'monster'] as const;
export type TroopType = (typeof TROOP_TYPES)[number];

export const TRAITS = [
  'scouts',
  'skirmishers',
  'fast-cavalry',
  'large-target',
  'causes-fear',
  'causes-terror',
  'immune-to-psychology',
  'unbreakable',
] as const;
export type Trait = (typeof TRAITS)[number];

export const SPELL_TARGETS = ['enemy', 'friend', 'area', 'none'] as const;

export interface Spell {
  name: string;
  castingValue: number;
  /** `area` is a spell that could affect both enemies, whichever units it finds. */
  target: (typeof SPELL_TARGETS)[number];
  /** On each target. `dice` is a number or a roll: `3`, `D6`, `2D6`, `D3+1`. */
  hits?: { dice: string; strength: number; noArmourSave?: boolean };
  /** For the players to apply. */
  effect?: string;
  remainsInPlay?: boolean;
}

/** Something that fights beside a model but cannot be struck: a steed, or a chariot's crew and beasts. */
export interface Companion {
  name: string;
  /** How many go with each model. */
  count: number;
  profile: Profile;
}

/** One unit or character as it stands on the table. */
export interface ArmyUnit {
  name: string;
  /** What it scores when destroyed. */
  points: number;
  troopType: TroopType;
  character: boolean;
  /** Those that take wounds: a war machine's are its crew. */
  models: number;
  /** For each model, where the list states it; otherwise it follows from the troop type. */
  unitStrength?: number;
  profile: Profile;
  /** For cavalry the first is the steed, which gives the unit its Movement. */
  companions: Companion[];
  /** Attacks that the champion has over a trooper's. */
  championAttacks: number;
  /** Besides the hand weapon that everyone has. The first is used unless the player says otherwise. */
  weapons: MeleeWeapon[];
  missileWeapons: MissileWeapon[];
  armour: Armour[];
  /** The whole save, in place of the one that `armour` gives. */
  armourSave?: number;
  wardSave?: number;
  magicResistance: number;
  traits: Trait[];
  general: boolean;
  battleStandard: boolean;
  standard: boolean;
  musician: boolean;
  wizardLevel: number;
  /** Dispel dice that it adds without being a wizard, as a runesmith does. */
  dispelDice: number;
  dispelScrolls: number;
  spells: Spell[];
  /** For a character on a monster or chariot that scores apart: that unit's index in the army. */
  rides?: number;
}

export interface Army {
  name: string;
  points: number;
  /** Dwarfs have more dispel dice. */
  dwarfs: boolean;
  units: ArmyUnit[];
}
