// From the positions after the blows to the result of the combat. The referee judges one of each kind.
import type { Events } from '../../../events.js';
import type { Game } from '../../../game.js';
import { resolve } from '../../../melee/result.js';
import type { Field } from '../../../melee/scores.js';
import { has } from '../../../traits.js';
import { Sandbox, type Rulebook } from '../sandbox.js';
import { noDice, type Budget } from './coverage.js';
import type { Spread } from './exchange.js';
import { leadsIn, type Leads } from './leads.js';
import type { Fighter, Position } from './positions.js';
import { addTo, cached } from './ways.js';

export interface Verdict {
  chance: number;
  /** One of the positions that lead to it, and its wounds. */
  position: Position;
  field: Field;
  result: Events['combat.resolved'];
  /** The chance of this verdict with each unit in each state: who has wounded it decides who scores for it. */
  fighters: Map<Fighter, number>;
}

function judge(book: Rulebook, game: Game, field: Field): Events['combat.resolved'] {
  // Only the event is wanted, and not the game after it.
  const unchanging = { ...book, rules: { ...book.rules, evolve: (same: Game) => same } };
  const sandbox = new Sandbox(unchanging, game, noDice('special-rule'));
  sandbox.play(resolve(sandbox, '', field));
  return sandbox.told('combat.resolved')[0] as Events['combat.resolved'];
}

export function verdictsOf(book: Rulebook, field: Field, spread: Spread, leads: Leads, budget: Budget): Verdict[] {
  const standings = new Map<string, { bonuses: number; verdicts: Map<number, Verdict> }>();
  const kinds = new Map<string, Map<number, Verdict>>();
  for (const [position, chances] of spread) {
    const { scene, fighters, game } = position;
    const standing = cached(standings, `${scene.id} ${fighters.map(({ unit }) => unit.models).join()}`, () => {
      budget.spend('position', 5 * fighters.length);
      const comparisons = book.scenario.compare(game, field);
      // Apart from the scores, numbers matter only to those who fear the stronger side.
      const stronger = fighters.some(({ unit }) => has(unit, 'causes-fear', 'causes-terror'))
        ? comparisons.map(({ scores: [first, second] }) => Math.sign(first.unitStrength - second.unitStrength))
        : [];
      const verdicts = cached(kinds, `${scene.id} ${stronger.join()}`, () => new Map<number, Verdict>());
      return { bonuses: leadsIn(comparisons), verdicts };
    });
    budget.spend('sum', chances.size * fighters.length);
    for (const [wounds, chance] of chances) {
      const verdict = cached(standing.verdicts, standing.bonuses + wounds, (): Verdict => {
        budget.spend('procedure');
        const fought = { ...field, tallies: leads.talliesFor(wounds) };
        return { chance: 0, position, field: fought, result: judge(book, game, fought), fighters: new Map() };
      });
      verdict.chance += chance;
      for (const fighter of fighters) addTo(verdict.fighters, fighter, chance);
    }
  }
  return [...kinds.values()].flatMap((verdicts) => [...verdicts.values()]);
}
