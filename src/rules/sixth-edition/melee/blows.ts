import { once, remember, type Procedure } from '../../../engine/procedure.js';
import { toHitInMelee } from '../charts.js';
import { inflict, rollDamage, successes } from '../damage.js';
import { removeIfSlain } from '../destruction.js';
import type { Share } from '../game.js';
import { distinct, onTable, sidesFromActive, unitOf } from '../lookup.js';
import { rollForPrecedence } from '../roll-off.js';
import type { Referee } from '../scenario.js';
import type { Tally } from './scores.js';
import { apportion, duelOpponent, sharesOf } from './split.js';
import { attacksOf, strikersOf, wielded, type Striker } from './strikers.js';

const MOST_OVERKILL = 5;

interface Plan extends Striker {
  split: Share[] | null;
  /** Whom it fights in a challenge, even after he has fallen. */
  rival?: string;
}

function attacksLeft({ game }: Referee, striker: Striker): number {
  const unit = unitOf(game, striker.unit);
  return onTable(unit) ? attacksOf(striker, unit.models) : 0;
}

function* strikeAt(referee: Referee, striker: Plan, { target: id, attacks }: Share): Procedure<Tally> {
  const { unit, side, name, weaponSkill, strength, weapon } = striker;
  const target = unitOf(referee.game, id);
  const defence = target.profile.weaponSkill ?? 0;
  const modifiers = [
    { source: 'weapon-skill', value: weaponSkill },
    { source: 'enemy-weapon-skill', value: -defence },
  ];
  const need = toHitInMelee(weaponSkill, defence);
  const hits = yield* successes({
    rule: 'sixth.to-hit',
    step: 'to-hit',
    subject: unit,
    side,
    count: attacks,
    need,
    modifiers,
  });
  const damage = yield* rollDamage(side, target, hits, { strength, weapon, targetWields: wielded(target) });
  referee.record('blows.struck', referee.scenario.rules.fight, { unit, striker: name, target: id, attacks, ...damage });
  const wounds = inflict(referee, id, damage.unsaved, side, 'close-combat');
  const overkill = striker.rival ? Math.min(MOST_OVERKILL, damage.unsaved - wounds) : 0;
  return { by: side, against: target.side, wounds, overkill };
}

function* strike(referee: Referee, striker: Plan): Procedure<Tally[]> {
  const shares = yield* remember('shares', () => {
    const { game } = referee;
    if (striker.rival && !duelOpponent(game, striker.unit)) return [];
    return apportion(attacksLeft(referee, striker), sharesOf(game, unitOf(game, striker.unit), striker.split));
  });
  const tallies: Tally[] = [];
  for (const share of shares) {
    tallies.push(yield* once(`at ${share.target}`, () => strikeAt(referee, striker, share)));
    yield* removeIfSlain(referee, share.target, { cause: 'close-combat', by: [striker.side] });
  }
  return tallies;
}

/** Blows are never simultaneous: among equals last round's winner goes first, and the dice settle the rest. */
function* breakTie(referee: Referee, tied: Plan[]): Procedure<string[]> {
  const able = tied.filter((striker) => attacksLeft(referee, striker) > 0);
  const won = (side: string): boolean =>
    able.some((each) => each.side === side && unitOf(referee.game, each.unit).wonLastRound);
  const sides = sidesFromActive(referee.game).filter((side) => able.some((each) => each.side === side));
  const order: string[] = [];
  for (const rivals of [sides.filter(won), sides.filter((side) => !won(side))]) {
    order.push(...(yield* rollForPrecedence(referee, 'sixth.strike-order', 'strike-order', rivals)));
  }
  return order;
}

export function* exchangeBlows(referee: Referee, units: string[]): Procedure<Tally[]> {
  const plans = yield* remember('strikers', (): Plan[] => {
    const { game } = referee;
    return units
      .map((id) => unitOf(game, id))
      .flatMap((unit) =>
        strikersOf(game, unit).map((each) => ({
          ...each,
          split: unit.declared.split,
          rival: duelOpponent(game, unit.id),
        })),
      );
  });
  const tallies: Tally[] = [];
  for (const precedence of distinct(plans.map((plan) => plan.precedence)).sort((a, b) => b - a)) {
    const tied = plans.filter((plan) => plan.precedence === precedence);
    for (const side of yield* once(`order ${precedence}`, () => breakTie(referee, tied))) {
      for (const striker of tied.filter((plan) => plan.side === side)) {
        tallies.push(...(yield* once(`strike ${striker.key}`, () => strike(referee, striker))));
      }
    }
  }
  return tallies;
}
