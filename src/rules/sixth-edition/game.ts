// The state of a Warhammer battle. Only `evolve` changes it.
import type { ArmyUnit, DistanceUnit, Spell } from './army.js';
import type { MeleeWeapon } from './equipment.js';

export const PHASES = ['start', 'movement', 'magic', 'shooting', 'close-combat'] as const;
export type Phase = (typeof PHASES)[number];

export const STAGES = ['zones', 'deployment', 'scouts', 'turn-order', 'side-turns', 'between-turns'] as const;
export type Stage = (typeof STAGES)[number];

export const ARCS = ['front', 'flank', 'rear'] as const;
export type Arc = (typeof ARCS)[number];

export const UNIT_STATUSES = ['standing', 'fleeing', 'destroyed', 'withdrawn'] as const;
export type UnitStatus = (typeof UNIT_STATUSES)[number];

export const CAUSES = ['close-combat', 'pursuit', 'shooting', 'magic', 'charge', 'fled-off-table', 'mishap'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Options {
  pointsLimit: number;
  turns: number;
  distanceUnit: DistanceUnit;
  fleeDice: DistanceUnit;
  combatResult: 'totals' | 'pairwise';
  forcedDoubleTurn: 'forbid' | 'allow';
}

export interface Pool {
  power: number;
  dispel: number;
}

export interface Side {
  id: string;
  name: string;
  /** Whether it entered with a list. */
  listed: boolean;
  dwarfs: boolean;
  conceded: boolean;
  zone: number | null;
  pool: Pool;
  /** A side without a list says what its pools are. */
  declaredPool: Partial<Pool>;
  /** The names of the losses reported for a side without a list. */
  losses: { name: string; general: boolean }[];
}

export interface Share {
  target: string;
  attacks: number;
}

/** What only the table can tell, and the owner's standing choices. Remembered until declared again. */
export interface Declared {
  /** Models in the front rank, characters included. `null` is five. */
  frontage: number | null;
  /** Rank and file in base contact. `null` is all those on the faces that are engaged. */
  fighting: number | null;
  nearGeneral: boolean;
  nearBattleStandard: boolean;
  highGround: boolean;
  weapon: MeleeWeapon;
  /** It issues a challenge in its next round. */
  challenge: boolean;
  split: Share[] | null;
}

/** What a unit has done in this side turn. */
export type Deed = 'charged' | 'was-charged' | 'fled' | 'tried-to-rally' | 'shot' | 'fought' | 'refused-challenge';

export interface Unit extends Omit<ArmyUnit, 'rides'> {
  id: string;
  side: string;
  startingModels: number;
  /** On the model that is next to fall. */
  woundsLost: number;
  status: UnitStatus;
  deployed: boolean;
  /** The unit that a character is with, or rides. */
  joined: string | null;
  rides: string | null;
  declared: Declared;
  did: Deed[];
  /** The side that made it flee. */
  fledFrom: string | null;
  charging: boolean;
  roundsFought: number;
  wonLastRound: boolean;
  /** It pursued in the latest close combat phase. */
  pursued: boolean;
  /** The sides that wounded it in this close combat phase. */
  woundedBy: string[];
  /** A miscast keeps it from casting. */
  dazed: boolean;
}

/** `unit`'s front touches `target`'s `arc`. */
export interface Contact {
  id: number;
  unit: string;
  target: string;
  arc: Arc;
  /** Made in pursuit or after its blows, so not fought until the next close combat phase. */
  waits: boolean;
}

export interface BreakTest {
  unit: string;
  margin: number;
  beatenBy: string;
  /** Beaten by a stronger enemy that it fears: it breaks without a roll. */
  terrified: boolean;
}

export interface SpellInPlay {
  id: string;
  side: string;
  caster: string;
  spell: Spell;
  targets: string[];
  /** Cast in this side turn. */
  fresh: boolean;
}

/** A standard that has left its bearer. It has the id of the unit that bore it. */
export interface Trophy {
  id: string;
  name: string;
  owner: string;
  /** `null` when it is lost to all. */
  heldBy: string | null;
  /** A unit's id, or a name for a side without a list. */
  carrier: string | null;
}

export interface Entry {
  side: string;
  points: number;
  rule: string;
  turn: number;
  /** What it is for, in the players' words. */
  reason: string;
  unit?: string;
}

export interface Standing {
  side: string;
  total: number;
  place: number;
}

export interface Clock {
  stage: Stage;
  turn: number;
  lastTurn: number;
  order: string[];
  /** Those still to play in this turn. */
  toPlay: string[];
  /** The sides that have played a whole side turn, the most recent last. */
  played: string[];
  active: string | null;
  phase: Phase | null;
  /** The active side has ended its turn; the combats left are being fought. */
  ending: boolean;
}

export interface Game {
  options: Options;
  clock: Clock;
  /** Reopened after its natural end, for corrections. */
  heldOpen: boolean;
  sides: Side[];
  units: Unit[];
  deployment: { nextFrom: number; handedOver: string[] };
  contacts: Contact[];
  contactsMade: number;
  duels: [string, string][];
  /** Combats whose blows are struck and whose break tests are to come. */
  aftermath: { combat: string; units: string[]; tests: BreakTest[] }[];
  /** The spells tried in this magic phase. */
  attempts: { caster: string; spell: string }[];
  spellsCast: number;
  spellsInPlay: SpellInPlay[];
  trophies: Trophy[];
  alliances: [string, string][];
  ledger: Entry[];
  /** What was scored at the end, and the places: kept as facts. */
  result: { entries: Entry[]; standings: Standing[] } | null;
}

export const BLANK_GAME: Game = {
  options: {
    pointsLimit: 0,
    turns: 0,
    distanceUnit: 'cm',
    fleeDice: 'cm',
    combatResult: 'totals',
    forcedDoubleTurn: 'forbid',
  },
  clock: {
    stage: 'zones',
    turn: 0,
    lastTurn: 0,
    order: [],
    toPlay: [],
    played: [],
    active: null,
    phase: null,
    ending: false,
  },
  heldOpen: false,
  sides: [],
  units: [],
  deployment: { nextFrom: 1, handedOver: [] },
  contacts: [],
  contactsMade: 0,
  duels: [],
  aftermath: [],
  attempts: [],
  spellsCast: 0,
  spellsInPlay: [],
  trophies: [],
  alliances: [],
  ledger: [],
  result: null,
};
