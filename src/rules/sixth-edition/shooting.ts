import { netOf, type Modifier } from '../../engine/dice.js';
import { DISTANCE, FLAG, form, oneOf, pick, whole, type Offer } from '../../engine/forms.js';
import { impossible, once, type Procedure } from '../../engine/procedure.js';
import { illegal } from '../../engine/refusal.js';
import { say, type Text } from '../../engine/text.js';
import {
  canBeResolved,
  livingUnit,
  phaseIsPast,
  refuseFor,
  requirePhase,
  requireProfile,
  requireSeatOf,
} from './checks.js';
import { inflict, rollDamage, successes } from './damage.js';
import { removeIfSlain } from './destruction.js';
import { fromInches } from './distance.js';
import { MISSILE_PROFILES, type MissileWeapon } from './equipment.js';
import { has, shapeOf } from './formation.js';
import type { Game, Unit } from './game.js';
import { enemiesOf, idsOf, isEngaged, unitsOf } from './lookup.js';
import type { Action, Referee } from './scenario.js';
import { advanceTo } from './side-turn.js';

const RULE = 'sixth.shooting';

export const COVER = ['none', 'soft', 'hard'] as const;

export interface Shot {
  unit: string;
  target: string;
  weapon?: MissileWeapon;
  models?: number;
  /** Either the distance, or just whether it is beyond half range. */
  distance?: number;
  longRange?: boolean;
  moved?: boolean;
  cover?: (typeof COVER)[number];
  multipleShots?: boolean;
}

interface Volley {
  unit: Unit;
  target: Unit;
  weapon: MissileWeapon;
  shots: number;
  modifiers: Modifier[];
}

function whyCannotShoot(game: Game, unit: Unit): Text | undefined {
  const { name, did, profile } = unit;
  if (unit.missileWeapons.length === 0 || !profile.ballisticSkill) {
    return say(
      `${name} has no missile weapon that is refereed: report its wounds.`,
      `${name} no tiene un arma de proyectiles que se arbitre: anota sus heridas.`,
    );
  }
  if (unit.status === 'fleeing') return say(`${name} is fleeing.`, `${name} está huyendo.`);
  if (isEngaged(game, unit)) return say(`${name} is in combat.`, `${name} está en combate.`);
  if (did.includes('shot')) return say(`${name} has already shot.`, `${name} ya ha disparado.`);
  if (did.includes('charged') || did.includes('tried-to-rally')) {
    return say(`${name} charged or rallied in this turn.`, `${name} ha cargado o se ha reagrupado este turno.`);
  }
  return undefined;
}

const targetsFor = (game: Game, side: string): Unit[] =>
  enemiesOf(game, side).filter((enemy) => !isEngaged(game, enemy));

/** The front rank, and a second from a hill. Skirmishers have no ranks to stand in their way. */
function mostShooters(game: Game, unit: Unit): number {
  if (has(unit, 'skirmishers')) return unit.models;
  const { frontRank, width } = shapeOf(game, unit);
  return Math.min(unit.models, Math.max(1, frontRank + (unit.declared.highGround ? width : 0)));
}

function plan(game: Game, shot: Shot): Volley {
  const unit = livingUnit(game, shot.unit, 'unit');
  const target = livingUnit(game, shot.target, 'target');
  const refuse = (code: string, field: string, text: Text, legal?: unknown): Error =>
    illegal(code, text, { rule: RULE, field, legal });
  if (unit.side !== game.clock.active)
    throw refuse('not-its-turn', 'unit', say(`It is not the turn of ${unit.name}.`, `No es el turno de ${unit.name}.`));
  refuseFor(whyCannotShoot(game, unit), 'cannot-shoot', { rule: RULE, field: 'unit' });
  const targets = targetsFor(game, unit.side);
  if (!targets.includes(target)) {
    const text = say(
      `${target.name} is a friend, in combat, or within a unit.`,
      `${target.name} es de tu bando, está en combate o va dentro de una unidad.`,
    );
    throw refuse('illegal-target', 'target', text, idsOf(targets));
  }
  requireProfile(target, 'target');

  const weapon = shot.weapon ?? unit.missileWeapons[0];
  if (!weapon || !unit.missileWeapons.includes(weapon)) {
    throw refuse(
      'no-such-weapon',
      'weapon',
      say(`${unit.name} has no such weapon.`, `${unit.name} no tiene esa arma.`),
      unit.missileWeapons,
    );
  }
  const { range: inches, thrown, moveOrFire, twiceAtShortRange } = MISSILE_PROFILES[weapon];
  const { distanceUnit } = game.options;
  const range = fromInches(inches, distanceUnit);
  if ((shot.distance ?? 0) > range) {
    throw refuse(
      'out-of-range',
      'distance',
      say(`The range is ${range} ${distanceUnit}.`, `El alcance es de ${range} ${distanceUnit}.`),
      { max: range },
    );
  }
  if (shot.moved && moveOrFire)
    throw refuse(
      'move-or-fire',
      'moved',
      say('This weapon cannot move and fire.', 'Esta arma no permite mover y disparar.'),
    );
  const longRange = shot.distance === undefined ? Boolean(shot.longRange) : shot.distance > range / 2;
  if (shot.multipleShots && (longRange || !twiceAtShortRange)) {
    throw refuse(
      'single-shot',
      'multipleShots',
      say('Only a sling shoots twice, within half range.', 'Solo la honda dispara dos veces, a corto alcance.'),
    );
  }
  const max = mostShooters(game, unit);
  const models = shot.models ?? max;
  if (models > max) {
    const text = say(
      `At most ${max} can shoot. Declare a wider frontage, or high ground.`,
      `Pueden disparar ${max} como mucho. Declara un frente más ancho o posición elevada.`,
    );
    throw refuse('too-many-models', 'models', text, { min: 1, max });
  }

  const small = has(target, 'skirmishers') || target.character;
  const modifiers: [string, number, boolean | undefined][] = [
    ['ballistic-skill', unit.profile.ballisticSkill ?? 0, true],
    ['large-target', 1, has(target, 'large-target')],
    ['moved', -1, shot.moved && !thrown],
    ['long-range', -1, longRange && !thrown],
    ['lone-character-or-skirmishers', -1, small],
    ['soft-cover', -1, shot.cover === 'soft'],
    ['hard-cover', -2, shot.cover === 'hard'],
    ['multiple-shots', -1, shot.multipleShots],
  ];
  const applying = modifiers.filter(([, , applies]) => applies).map(([source, value]) => ({ source, value }));
  return { unit, target, weapon, shots: models * (shot.multipleShots ? 2 : 1), modifiers: applying };
}

/** A 1 always misses. For 7, 8 or 9, each 6 is rolled again for 4+, 5+ or 6. */
function* rollToHit({ unit, shots, modifiers }: Volley): Procedure<number> {
  const need = 7 - netOf(modifiers);
  const who = { rule: RULE, subject: unit.id, side: unit.side };
  if (need >= 10) return yield* impossible({ ...who, step: 'to-hit', need, modifiers });
  const hits = yield* successes({
    ...who,
    step: 'to-hit',
    count: shots,
    need: Math.min(6, Math.max(2, need)),
    modifiers,
  });
  return need <= 6 ? hits : yield* successes({ ...who, step: 'to-hit-again', count: hits, need: need - 3 });
}

function* fire(referee: Referee, volley: Volley): Procedure {
  const { unit, target, weapon, shots } = volley;
  const { strength, thrown, armourPiercing } = MISSILE_PROFILES[weapon];
  const blow = { strength: strength + (thrown ? (unit.profile.strength ?? 0) : 0), armourPiercing };
  const damage = yield* rollDamage(unit.side, target, yield* rollToHit(volley), blow);
  referee.record('volley.shot', RULE, { unit: unit.id, target: target.id, weapon, shots, ...damage });
  inflict(referee, target.id, damage.unsaved, unit.side, 'shooting');
}

export const shoot: Action<Shot> = {
  check(game, order) {
    requirePhase(game, order, 'shooting');
    requireSeatOf(game, order, livingUnit(game, order.body.unit, 'unit').side);
    plan(game, order.body);
  },
  *run(referee, { body }) {
    yield* advanceTo(referee, 'shooting');
    yield* once('volley', () => fire(referee, plan(referee.game, body)));
    yield* removeIfSlain(referee, body.target, { cause: 'shooting', by: [referee.game.clock.active ?? ''] });
  },
};

export function shootingOffers(game: Game): Offer[] {
  const { active } = game.clock;
  if (!active || phaseIsPast(game, 'shooting')) return [];
  const targets = targetsFor(game, active).filter(canBeResolved);
  const [target] = targets;
  if (!target) return [];
  return unitsOf(game, active)
    .filter((unit) => !whyCannotShoot(game, unit))
    .map((unit) => ({
      type: 'shoot',
      label: say(`Shoot with ${unit.name}`, `Disparar con ${unit.name}`),
      side: active,
      schema: form(
        { unit: pick([unit]), target: pick(targets) },
        {
          weapon: oneOf(unit.missileWeapons),
          models: whole(1, mostShooters(game, unit)),
          distance: DISTANCE,
          longRange: FLAG,
          moved: FLAG,
          cover: oneOf(COVER),
          ...(unit.missileWeapons.some((weapon) => MISSILE_PROFILES[weapon].twiceAtShortRange) && {
            multipleShots: FLAG,
          }),
        },
      ),
      body: { unit: unit.id, target: target.id },
    }));
}
