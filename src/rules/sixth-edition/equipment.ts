export const MELEE_WEAPONS = [
  'hand-weapon',
  'two-hand-weapons',
  'great-weapon',
  'flail',
  'morning-star',
  'halberd',
  'spear',
  'lance',
  'choppa',
] as const;
export type MeleeWeapon = (typeof MELEE_WEAPONS)[number];

/** The circumstances that a weapon's effect can depend on. */
export interface Circumstances {
  mounted: boolean;
  charging: boolean;
  firstRound: boolean;
}

/** It applies when every circumstance named in `when` is as named. */
export interface WeaponEffect {
  when?: Partial<Circumstances>;
  strength?: number;
  attacks?: number;
  ranks?: number;
  strikesLast?: boolean;
  twoHanded?: boolean;
  /** An extra armour point when it is used with a shield. */
  parries?: boolean;
}

const MELEE_EFFECTS: Record<MeleeWeapon, WeaponEffect[]> = {
  'hand-weapon': [{ when: { mounted: false }, parries: true }],
  'two-hand-weapons': [{ when: { mounted: false }, attacks: 1, twoHanded: true }],
  'great-weapon': [
    { strength: 2, twoHanded: true },
    { when: { charging: false }, strikesLast: true },
  ],
  flail: [{ twoHanded: true }, { when: { firstRound: true }, strength: 2 }],
  'morning-star': [{ when: { firstRound: true }, strength: 1 }],
  halberd: [{ strength: 1, twoHanded: true }],
  spear: [
    { when: { mounted: false, charging: false }, ranks: 1 },
    { when: { mounted: true, charging: true }, strength: 1 },
  ],
  lance: [{ when: { charging: true }, strength: 2 }],
  choppa: [{ when: { mounted: false, charging: true, firstRound: true }, strength: 1 }],
};

export function effectOf(weapon: MeleeWeapon, now: Circumstances): WeaponEffect {
  const applies = ({ when = {} }: WeaponEffect): boolean =>
    Object.entries(when).every(([name, value]) => now[name as keyof Circumstances] === value);
  return MELEE_EFFECTS[weapon].filter(applies).reduce((all, effect) => ({ ...all, ...effect }), {});
}

export const MISSILE_WEAPONS = [
  'short-bow',
  'bow',
  'longbow',
  'crossbow',
  'handgun',
  'pistol',
  'sling',
  'javelin',
  'throwing-axe',
] as const;
export type MissileWeapon = (typeof MISSILE_WEAPONS)[number];

export interface MissileProfile {
  /** In inches. */
  range: number;
  /** For a thrown weapon, what it adds to the thrower's. */
  strength: number;
  thrown?: boolean;
  moveOrFire?: boolean;
  armourPiercing?: boolean;
  /** It shoots twice within half range. */
  twiceAtShortRange?: boolean;
}

export const MISSILE_PROFILES: Record<MissileWeapon, MissileProfile> = {
  'short-bow': { range: 16, strength: 3 },
  bow: { range: 24, strength: 3 },
  longbow: { range: 30, strength: 3 },
  crossbow: { range: 30, strength: 4, moveOrFire: true },
  handgun: { range: 24, strength: 4, moveOrFire: true, armourPiercing: true },
  pistol: { range: 8, strength: 4, armourPiercing: true },
  sling: { range: 18, strength: 3, twiceAtShortRange: true },
  javelin: { range: 8, strength: 0, thrown: true },
  'throwing-axe': { range: 8, strength: 1, thrown: true },
};

export const MACHINES = ['bolt-thrower', 'cannon', 'great-cannon', 'stone-thrower'] as const;
export type Machine = (typeof MACHINES)[number];

export const ARMOUR = ['light', 'heavy', 'gromril', 'shield', 'barding'] as const;
export type Armour = (typeof ARMOUR)[number];

export const ARMOUR_POINTS: Record<Armour, number> = { light: 1, heavy: 2, gromril: 3, shield: 1, barding: 1 };
