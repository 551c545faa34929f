import type { Comparison } from '../events.js';
import { has } from '../formation.js';
import type { BreakTest, Game, Unit } from '../game.js';
import { contactsToFight, distinct, opponentsOf } from '../lookup.js';
import type { Referee } from '../scenario.js';
import { survivorsOf, type Field } from './scores.js';

const causesFear = (unit: Unit): boolean => has(unit, 'causes-fear', 'causes-terror');

function isTerrified(game: Game, unit: Unit, { winner, scores }: Comparison): boolean {
  if (causesFear(unit) || has(unit, 'immune-to-psychology')) return false;
  const [stronger, weaker] = scores[0].side === winner ? scores : [scores[1], scores[0]];
  return (
    stronger.unitStrength > weaker.unitStrength &&
    opponentsOf(game, unit, contactsToFight(game)).some((enemy) => enemy.side === winner && causesFear(enemy))
  );
}

function defeatsOf(side: string, comparisons: Comparison[]): Comparison[] {
  return comparisons.filter(
    ({ winner, scores }) => winner !== null && winner !== side && scores.some((score) => score.side === side),
  );
}

/** One test for each unit of a side that lost to anyone, at the side's worst margin. */
function breakTestOf(game: Game, unit: Unit, comparisons: Comparison[]): BreakTest[] {
  const defeats = defeatsOf(unit.side, comparisons).filter(({ margin }) => margin > 0);
  const [worst] = defeats.toSorted((a, b) => b.margin - a.margin);
  if (!worst?.winner || unit.joined || has(unit, 'unbreakable')) return [];
  const feared = defeats.find((defeat) => isTerrified(game, unit, defeat))?.winner;
  return [{ unit: unit.id, margin: worst.margin, beatenBy: feared ?? worst.winner, terrified: Boolean(feared) }];
}

export function declareResult(referee: Referee, combat: string, field: Field): void {
  const { game, scenario } = referee;
  const comparisons = scenario.compare(game, field);
  const winners = distinct(comparisons.flatMap(({ winner }) => winner ?? [])).filter(
    (side) => defeatsOf(side, comparisons).length === 0,
  );
  const tests = survivorsOf(game, field.blocks).flatMap((unit) => breakTestOf(game, unit, comparisons));
  const units = field.blocks.flatMap(({ members }) => members);
  referee.record('combat.resolved', scenario.rules.result, { combat, units, comparisons, winners, tests });
}
