import { form, whole, type Offer } from '../../../engine/forms.js';
import { once, sum, type Procedure } from '../../../engine/procedure.js';
import { illegal } from '../../../engine/refusal.js';
import { say } from '../../../engine/text.js';
import { requireInPlay, senderOf } from '../checks.js';
import { successes } from '../damage.js';
import type { Game, Pool, Side, Unit } from '../game.js';
import { inForce } from '../in-force.js';
import { withoutShared } from '../lasting.js';
import { isInPlay, sideOf, unitsOf } from '../lookup.js';
import type { Action, Referee, Scenario } from '../scenario.js';

export const MOST_DICE = 50;

/** What a side generates for a magic phase, of both kinds. Fleeing wizards generate nothing. */
function generated(game: Game, side: Side, scenario: Scenario): Pool {
  const base = scenario.baseDice(side);
  const standing = unitsOf(game, side.id).filter(({ status }) => status === 'standing');
  const dice = (kind: keyof Pool, own: (unit: Unit) => number): number =>
    Math.max(
      0,
      base[kind] +
        sum(standing.map((unit) => own(unit) + inForce(game, withoutShared(game, unit)).total(`${kind}Dice`))),
    );
  return {
    power: dice('power', ({ wizardLevel }) => wizardLevel),
    dispel: dice('dispel', ({ wizardLevel, dispelDice }) => Math.ceil(wizardLevel / 2) + dispelDice),
    ...side.declaredPool,
  };
}

function newPool(game: Game, side: Side, scenario: Scenario): Pool {
  if (!isInPlay(game, side)) return { power: 0, dispel: 0 };
  const { power, dispel } = generated(game, side, scenario);
  return side.id === game.clock.active ? { power, dispel: 0 } : { power: 0, dispel };
}

/** A side's dice in this side turn's magic phase, also when that has yet to begin. */
export function poolOf(game: Game, side: string, scenario: Scenario): Pool {
  const { phase } = game.clock;
  return phase === 'start' || phase === 'movement'
    ? newPool(game, sideOf(game, side), scenario)
    : sideOf(game, side).pool;
}

export function fillPools(referee: Referee): void {
  const { game, scenario } = referee;
  const pools = game.sides.map((side) => ({ side: side.id, ...newPool(game, side, scenario) }));
  referee.record('pools.filled', scenario.rules.pools, { pools });
}

/** A wizard dazed by a miscast recovers on a 6, as his magic phase begins. */
export function* recoverWizards(referee: Referee): Procedure {
  const rule = 'sixth.miscast';
  for (const { id, side } of unitsOf(referee.game, referee.game.clock.active ?? '').filter(({ dazed }) => dazed)) {
    yield* once(id, function* () {
      const recovered = yield* successes({ rule, step: 'recover', subject: id, side, count: 1, need: 6 });
      referee.record('wizard.changed', rule, { unit: id, changes: { dazed: recovered === 0 } });
    });
  }
}

/** It holds from the next magic phase, and from this one if no spell has been tried in it. */
export const declarePool: Action<Partial<Pool>> = {
  anytime: true,
  check(game, order, { rules }) {
    const side = senderOf(game, order);
    requireInPlay(game, side);
    if (!side.listed) return;
    const text = say(`The dice of ${side.name} come from its list.`, `Los dados de ${side.name} salen de su lista.`);
    throw illegal('side-has-a-list', text, { rule: rules.pools });
  },
  *run(referee, order) {
    const { scenario } = referee;
    const before = senderOf(referee.game, order);
    const side = before.id;
    const had = newPool(referee.game, before, scenario);
    referee.record('pool.declared', scenario.rules.pools, { side, ...order.body });
    const { game } = referee;
    if (game.clock.phase !== 'magic' || game.attempts.length > 0) return;
    // By the difference, so that dice already spent on a spell in play stay spent.
    const has = newPool(game, sideOf(game, side), scenario);
    const left = (kind: keyof Pool): number => Math.max(0, before.pool[kind] + has[kind] - had[kind]);
    referee.record('pools.filled', scenario.rules.pools, {
      pools: [{ side, power: left('power'), dispel: left('dispel') }],
    });
  },
};

export function poolOffers(game: Game, id: string, scenario: Scenario): Offer[] {
  const side = sideOf(game, id);
  if (side.listed) return [];
  return [
    {
      type: 'declare-pool',
      label: say('Declare your power and dispel dice', 'Declarar tus dados de energía y de dispersión'),
      side: id,
      schema: form({}, { power: whole(0, MOST_DICE), dispel: whole(0, MOST_DICE) }),
      body: generated(game, side, scenario),
    },
  ];
}
