// What follows the blows. Each step is finished for every combat before the next begins.
import { once, type Procedure } from '../../../engine/procedure.js';
import { flee } from '../flight.js';
import type { BreakTest } from '../game.js';
import { isNearBattleStandard, leadershipOf, leadershipTest } from '../leadership.js';
import { onTable, unitOf } from '../lookup.js';
import type { Action, Referee } from '../scenario.js';
import { declarePursuits, pursue } from './pursuit.js';

const RULE = 'sixth.break-test';

function* takeBreakTest(referee: Referee, test: BreakTest): Procedure<boolean> {
  const { game } = referee;
  const unit = unitOf(game, test.unit);
  if (unit.status !== 'standing') return false;
  const modifiers = [...leadershipOf(game, unit), { source: 'lost-combat', value: -test.margin }];
  const holds =
    !test.terrified &&
    ((yield* leadershipTest(unit, RULE, 'break-test', modifiers)) ||
      (isNearBattleStandard(game, unit) && (yield* leadershipTest(unit, RULE, 'battle-standard-re-roll', modifiers))));
  referee.record('break.tested', RULE, { ...test, broke: !holds });
  return !holds;
}

export const aftermath: Action<object> = {
  *run(referee) {
    const combats = referee.game.aftermath;
    const broken: string[] = [];
    for (const test of combats.flatMap(({ tests }) => tests)) {
      if (yield* once(`break ${test.unit}`, () => takeBreakTest(referee, test))) broken.push(test.unit);
    }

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
