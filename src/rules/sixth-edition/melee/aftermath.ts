// What follows the blows. Each step is finished for every combat before the next begins.
import type { Modifier } from '../../../engine/dice.js';
import { once, remember, type Procedure } from '../../../engine/procedure.js';
import { flee } from '../flight.js';
import type { BreakTest, Game } from '../game.js';
import { isNearBattleStandard, leadershipOf, leadershipTest } from '../leadership.js';
import { idsOf, onTable, partyOf, unitOf } from '../lookup.js';
import type { Action, Referee } from '../scenario.js';
import { declarePursuits, pursue } from './pursuit.js';

const RULE = 'sixth.break-test';

/** What a unit can count on in its test. */
interface Nerve {
  test: BreakTest;
  modifiers: Modifier[];
  reRoll: boolean;
}

function nerveOf(game: Game, test: BreakTest): Nerve {
  const unit = unitOf(game, test.unit);
  const modifiers = [...leadershipOf(game, unit), { source: 'lost-combat', value: -test.margin }];
  return { test, modifiers, reRoll: isNearBattleStandard(game, unit) };
}

/** Gives those that broke: the unit and its characters, or nobody. */
function* takeBreakTest(referee: Referee, { test, modifiers, reRoll }: Nerve): Procedure<string[]> {
  const unit = unitOf(referee.game, test.unit);
  if (unit.status !== 'standing') return [];
  const holds =
    !test.terrified &&
    ((yield* leadershipTest(unit, RULE, 'break-test', modifiers)) ||
      (reRoll && (yield* leadershipTest(unit, RULE, 'battle-standard-re-roll', modifiers))));
  referee.record('break.tested', RULE, { ...test, broke: !holds });
  return holds ? [] : idsOf(partyOf(referee.game, unit.id));
}

export const aftermath: Action<object> = {
  *run(referee) {
    const combats = referee.game.aftermath;
    // The tests are simultaneous: a general or battle standard that breaks in one still serves in the others.
    const nerves = yield* remember('nerves', () =>
      combats.flatMap(({ tests }) => tests).map((test) => nerveOf(referee.game, test)),
    );
    const broken: string[] = [];
    for (const nerve of nerves)
      broken.push(...(yield* once(`break ${nerve.test.unit}`, () => takeBreakTest(referee, nerve))));

    const routs = yield* once('declare pursuits', () => declarePursuits(referee, broken));
    const fled: Record<string, number> = {};
    for (const { unit } of routs) {
      const fugitive = unitOf(referee.game, unit);
      if (onTable(fugitive)) fled[unit] = (yield* flee(referee, unit, fugitive.fledFrom)).total;
    }
    for (const { combat, units } of combats) {
      const own = routs.filter(({ unit }) => units.includes(unit));
      yield* once(`pursue ${combat} ${units[0] ?? ''}`, () => pursue(referee, own, fled));
    }
    referee.record('combats.settled', referee.scenario.rules.pursuitOrder, {});
  },
};
