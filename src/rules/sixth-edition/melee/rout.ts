// Flight from a lost combat or a failed test, and the pursuit by whoever was fighting the unit.
import { once, remember, type Procedure } from '../../../engine/procedure.js';
import { flee, type Run } from '../flight.js';
import type { Game, Outcome } from '../game.js';
import { distinct, idsOf, onTable, unitOf } from '../lookup.js';
import type { Referee } from '../scenario.js';
import { declarePursuits, pursue } from './pursuit.js';

const boltingIn = ({ units }: Game): string[] =>
  idsOf(units.filter(({ bolting, status }) => bolting && status === 'fleeing'));

/** Those that broke run with those that lost their nerve. Each step is finished for all before the next begins. */
export function* rout(referee: Referee, broken: string[], combats: Outcome[]): Procedure<Record<string, Run>> {
  const routs = yield* once('declare pursuits', () =>
    declarePursuits(referee, distinct([...broken, ...boltingIn(referee.game)])),
  );
  const runs: Record<string, Run> = {};
  for (const { unit } of routs) {
    const fugitive = unitOf(referee.game, unit);
    const run = yield* once(`run of ${unit}`, function* () {
      return onTable(fugitive) ? yield* flee(referee, unit, fugitive.fledFrom) : null;
    });
    if (run) runs[unit] = run;
  }
  const elsewhere = routs.filter(({ unit }) => combats.every(({ units }) => !units.includes(unit)));
  const groups = [
    ...combats.map(({ combat, units }) => ({ key: `${combat} ${units[0] ?? ''}`, units })),
    { key: 'elsewhere', units: elsewhere.map(({ unit }) => unit) },
  ];
  for (const { key, units } of groups) {
    const own = routs.filter(({ unit }) => units.includes(unit));
    if (own.length > 0) yield* once(`pursue ${key}`, () => pursue(referee, own, runs, broken));
  }
  return runs;
}

/** Runs every unit that a failed test has put to flight. `key` tells it from another in one procedure. */
export function* runAway(referee: Referee, key = 'run away'): Procedure<Record<string, Run>> {
  return yield* once(key, function* () {
    const anyone = yield* remember('anyone', () => boltingIn(referee.game).length > 0);
    return anyone ? yield* rout(referee, [], []) : {};
  });
}
