// Plays the referee's own attack on a copy of the game, with given results in place of its dice.
import { readingOf, type RollRequest } from '../../../engine/dice.js';
import type { Question } from '../../../engine/procedure.js';
import { attack, type AttackOrder } from '../attack.js';
import type { Attack, Field } from '../events.js';
import type { Game } from '../game.js';
import { MASS_COMBAT } from '../mass-combat.js';

/** Where it stopped: at a roll with no result given, once the attack's losses are taken, or with no attack made. */
export type Rehearsal = { asked: string[] } & (
  { at: 'roll'; roll: RollRequest } | { at: 'losses'; game: Game; attack: Attack } | { at: 'end' }
);

/** A defender who has yet to choose takes no tactic, and holds his line. */
function answerTo({ type }: Question): object {
  if (type === 'declare-defence') return { tactics: [] };
  if (type === 'hold-or-scatter') return { choice: 'hold' };
  throw new Error(`The odds have no answer to ${type}`);
}

/** `results` are the net successes of each roll in turn. They come with no advantage, so nothing is bought. */
export function rehearse(before: Game, body: AttackOrder, results: number[]): Rehearsal {
  let game = before;
  let made: Attack | undefined;
  const table: Field = {
    get game() {
      return game;
    },
    record(type, _rule, data) {
      game = MASS_COMBAT.evolve(game, type, data);
      if (type === 'attack.resolved' && !(data as Attack).opportunity) made = data as Attack;
    },
  };
  const procedure = attack.run(table, { type: 'mass-attack', seat: null, body });
  const [left, asked] = [[...results], [] as string[]];
  let reply: unknown;
  for (let step = procedure.next(); !step.done; step = procedure.next(reply)) {
    const need = step.value;
    if (made) return { asked, at: 'losses', game, attack: made };
    reply = undefined;
    if (need.kind === 'ask') {
      asked.push(...need.questions.map(({ type }) => type));
      reply = need.questions.map(answerTo);
    } else if (need.kind === 'roll') {
      const successes = left.shift();
      if (successes === undefined) return { asked, at: 'roll', roll: need.request };
      reply = { ...readingOf([]), net: { successes, advantage: 0, triumphs: 0, despairs: 0 } };
    }
  }
  return { asked, at: 'end' };
}
