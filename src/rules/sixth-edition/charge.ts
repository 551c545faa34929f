import { choiceQuestion, choose } from '../../engine/choice.js';
import { DISTANCE, form, listOf, oneOf, pick, type Offer } from '../../engine/forms.js';
import { askAll, once, remember, type Procedure } from '../../engine/procedure.js';
import { illegal, notNow, notYours } from '../../engine/refusal.js';
import { say, type Text } from '../../engine/text.js';
import {
  livingUnit,
  partyCanBeResolved,
  phaseIsPast,
  refuseFor,
  requirePartyProfiles,
  requirePhase,
  requireSeatOf,
} from './checks.js';
import { destroyWithCharacters } from './destruction.js';
import { fromInches } from './distance.js';
import { flee } from './flight.js';
import { has, movementOf } from './formation.js';
import { ARCS, type Arc, type Game, type Unit } from './game.js';
import { distinct, enemiesOf, idsOf, isEngaged, onTable, unitOf, unitsOf } from './lookup.js';
import { makeContact } from './melee/contact.js';
import type { Action, Referee } from './scenario.js';
import { advanceTo } from './side-turn.js';

const RULE = 'sixth.charge';

export const REACTIONS = ['hold', 'flee'] as const;
type Reaction = (typeof REACTIONS)[number];

export interface Charge {
  unit: string;
  target: string;
  arc?: Arc;
  /** Left out, the target is within reach where it stands. */
  distance?: number;
  /** The organiser can give the target's answer with the charge. */
  reaction?: Reaction;
}

function reachOf(game: Game, unit: Unit): number | null {
  const movement = movementOf(unit);
  return movement === null ? null : 2 * fromInches(movement, game.options.distanceUnit);
}

function whyCannotCharge(game: Game, unit: Unit): Text | undefined {
  const { name } = unit;
  if (unit.joined)
    return say(
      `${name} is with a unit: charge with that, or leave it first.`,
      `${name} va con una unidad: carga con ella o sal antes de ella.`,
    );
  if (unit.status === 'fleeing') return say(`${name} is fleeing.`, `${name} está huyendo.`);
  if (isEngaged(game, unit)) return say(`${name} is already in combat.`, `${name} ya está en combate.`);
  if (unit.did.includes('charged')) return say(`${name} has already charged.`, `${name} ya ha cargado.`);
  return undefined;
}

const chargesAreClosed = (game: Game, side: string): boolean =>
  unitsOf(game, side).some(({ did }) => did.includes('tried-to-rally'));

function reactionsOf(game: Game, target: Unit): Reaction[] {
  if (target.status === 'fleeing') return ['flee'];
  return isEngaged(game, target) || has(target, 'unbreakable', 'immune-to-psychology') ? ['hold'] : ['hold', 'flee'];
}

function* gatherReactions(referee: Referee, charges: Charge[]): Procedure<[string, Reaction][]> {
  const { game } = referee;
  const live = charges.filter(({ unit, target }) => onTable(unitOf(game, unit)) && onTable(unitOf(game, target)));
  const targets = distinct(live.map(({ target }) => target)).map((id) => {
    const target = unitOf(game, id);
    const against = live.filter((charge) => charge.target === id);
    const choices = reactionsOf(game, target);
    const settled = choices.length === 1 ? choices[0] : against.find(({ reaction }) => reaction)?.reaction;
    const data = { unit: id, chargers: against.map(({ unit }) => unit) };
    return {
      id,
      settled,
      question: choiceQuestion({ type: 'charge-reaction', rule: RULE, side: target.side, subject: id, choices, data }),
    };
  });
  const open = targets.filter(({ settled }) => !settled);
  const answers = yield* askAll(open.map(({ question }) => question));
  return targets.map((target) => [target.id, target.settled ?? answers[open.indexOf(target)]?.choice ?? 'hold']);
}

/** `fled` is how far the target ran, if it did. */
function* moveCharger(
  referee: Referee,
  { unit: id, target, arc = 'front', distance }: Charge,
  fled?: number,
): Procedure {
  const { game } = referee;
  const unit = unitOf(game, id);
  if (unit.status !== 'standing') return;
  const reach = reachOf(game, unit);
  const status = unitOf(game, target).status;
  let reaches = status === (fled === undefined ? 'standing' : 'fleeing');
  if (reaches && distance !== undefined && reach !== null) reaches = distance + (fled ?? 0) <= reach;
  else if (reaches && fled !== undefined) {
    const choices = ['falls-short', 'catches'] as const;
    const data = { unit: id, target, fled, reach };
    reaches =
      (yield* choose({ type: 'charge-reach', rule: RULE, side: unit.side, subject: id, choices, data })) === 'catches';
  }

  if (!reaches) referee.record('charge.failed', RULE, { unit: id, target });
  else if (fled === undefined) makeContact(referee, RULE, { unit: id, target, arc, waits: false }, true);
  else yield* destroyWithCharacters(referee, target, { cause: 'charge', by: [unit.side] });
}

export const charge: Action<{ charges: Charge[] }> = {
  check(game, order) {
    const active = requirePhase(game, order, 'movement');
    if (chargesAreClosed(game, active)) {
      throw notNow(
        'charges-closed',
        say('Charges are declared before rally tests.', 'Las cargas se declaran antes de reagrupar.'),
        { rule: RULE },
      );
    }
    order.body.charges.forEach((each, index, all) => {
      const at = (name: string): { rule: string; field: string } => ({ rule: RULE, field: `charges.${index}.${name}` });
      const unit = livingUnit(game, each.unit, at('unit').field);
      const target = livingUnit(game, each.target, at('target').field);
      requireSeatOf(game, order, unit.side);
      if (unit.side !== active)
        throw illegal(
          'not-its-turn',
          say(`It is not the turn of ${unit.name}.`, `No es el turno de ${unit.name}.`),
          at('unit'),
        );
      refuseFor(whyCannotCharge(game, unit), 'cannot-charge', at('unit'));
      if (all.findIndex((other) => other.unit === each.unit) < index) {
        throw illegal(
          'cannot-charge',
          say(`${unit.name} can charge only once.`, `${unit.name} solo puede cargar una vez.`),
          at('unit'),
        );
      }
      const enemies = enemiesOf(game, active);
      if (!enemies.includes(target)) {
        const text = say(
          `${target.name} is a friend, or within a unit.`,
          `${target.name} es de tu bando o va dentro de una unidad.`,
        );
        throw illegal('illegal-target', text, { ...at('target'), legal: idsOf(enemies) });
      }
      requirePartyProfiles(game, unit, at('unit').field);
      requirePartyProfiles(game, target, at('target').field);
      if (!each.reaction) return;
      if (order.seat) {
        const text = say(
          `Leave the reaction out: ${target.name} will be asked.`,
          `No indiques la reacción: se le preguntará a ${target.name}.`,
        );
        throw notYours(text, at('reaction'));
      }
      const legal = reactionsOf(game, target).filter((one) =>
        all.every((other) => other.target !== target.id || (other.reaction ?? one) === one),
      );
      if (!legal.includes(each.reaction)) {
        const text = say(`${target.name} cannot react that way.`, `${target.name} no puede reaccionar así.`);
        throw illegal('illegal-choice', text, { ...at('reaction'), legal });
      }
    });
  },

  *run(referee, { body: { charges } }) {
    yield* advanceTo(referee, 'movement');
    yield* remember('declare', () => {
      for (const { unit, target, arc = 'front', distance } of charges) {
        referee.record('charge.declared', RULE, {
          unit,
          target,
          arc,
          distance,
          reach: reachOf(referee.game, unitOf(referee.game, unit)),
        });
      }
    });
    for (const [target, reaction] of yield* once('reactions', () => gatherReactions(referee, charges))) {
      const flees = reaction === 'flee' && onTable(unitOf(referee.game, target));
      const fled = flees ? (yield* flee(referee, target, referee.game.clock.active)).distance : undefined;
      for (const each of charges.filter((one) => one.target === target)) {
        yield* once(`charge ${each.unit}`, () => moveCharger(referee, each, fled));
      }
    }
  },
};

export function chargeOffers(game: Game): Offer[] {
  const { active } = game.clock;
  if (!active || phaseIsPast(game, 'movement') || chargesAreClosed(game, active)) return [];
  const chargers = unitsOf(game, active).filter(
    (unit) => !whyCannotCharge(game, unit) && partyCanBeResolved(game, unit),
  );
  const targets = enemiesOf(game, active).filter((unit) => partyCanBeResolved(game, unit));
  const [[unit], [target]] = [chargers, targets];
  if (!unit || !target) return [];
  const one = form({ unit: pick(chargers), target: pick(targets) }, { arc: oneOf(ARCS), distance: DISTANCE });
  return [
    {
      type: 'charge',
      label: say('Declare charges', 'Declarar cargas'),
      side: active,
      schema: form({ charges: listOf(one, 1, chargers.length) }),
      body: { charges: [{ unit: unit.id, target: target.id }] },
    },
  ];
}
