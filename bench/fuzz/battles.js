// Seeded random battles of every rule set, in this process. The players and their checks are in test/support.
import { setImmediate } from 'node:timers/promises';
import { support } from './support.js';

const MOST_FAILURES = 10;

const count = (number) => number.toLocaleString('en');

export async function drill({ quick, progress }) {
  const { MATCHES, playRandomBattle } = await support('random-battles');
  const battles = quick ? 20 : 1000;
  const totals = Object.keys(MATCHES).map((ruleset) => ({ ruleset, steps: 0, events: 0, undos: 0 }));
  const failures = [];

  for (let seed = 0; seed < battles && failures.length < MOST_FAILURES; seed++) {
    for (const total of totals) {
      try {
        const played = playRandomBattle(total.ruleset, seed);
        for (const [name, amount] of Object.entries(played)) total[name] += amount;
      } catch (error) {
        const again = `RANDOM_SEED=${seed} npm test -- engine/random-play -t ${total.ruleset}`;
        failures.push(again);
        console.error(`  ${total.ruleset}, seed ${seed}: ${error.stack.slice(0, 2000)}`);
      }
    }
    progress(`${seed + 1} of ${battles} battles of each rule set`);
    // Or Ctrl-C would wait for the last battle.
    await setImmediate();
  }

  if (failures.length > 0) throw new Error(`Random battles failed. To play them again:\n${failures.join('\n')}`);
  const each = totals.map(
    ({ ruleset, steps, events, undos }) =>
      `${ruleset} ${count(steps)} moves, ${count(events)} events, ${count(undos)} undos`,
  );
  return `${count(battles)} battles of each rule set finished, and each log folds to its live state (${each.join('; ')})`;
}
