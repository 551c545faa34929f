import { once, type Procedure } from '../../engine/procedure.js';
import type { Cause, Game, Unit } from './game.js';
import { charactersWith, distinct, idsOf, onTable, opponentsOf, partyOf, sideOf, unitOf } from './lookup.js';
import { endSpells } from './magic/spells.js';
import type { Kill, Referee } from './scenario.js';
import { claimStandards, moveStandards, NOBODY, standardsOf, trophiesOf, type Holder } from './trophies.js';

export interface Fate {
  cause: Cause;
  by: string[];
  /** Who takes its standards, when the players have said. */
  captor?: Holder;
}

export function isMelee(cause: Cause): boolean {
  return cause === 'close-combat' || cause === 'pursuit';
}

/** In a close combat phase, every side that wounded it has a share. Nobody scores for a friend. */
export function destroyersOf(game: Game, unit: Unit, { cause, by }: Fate): string[] {
  const sides = distinct([...by, ...(isMelee(cause) ? unit.woundedBy : [])]);
  return idsOf(game.sides).filter((side) => sides.includes(side) && side !== unit.side && !sideOf(game, side).conceded);
}

export function score(referee: Referee, kill: Kill): void {
  for (const entry of referee.scenario.award(kill)) {
    referee.record('points.scored', entry.rule, { ...entry, turn: referee.game.clock.turn });
  }
}

/** Takes one unit or character off the table, and settles its points, standards and spells. */
export function* destroy(referee: Referee, id: string, fate: Fate): Procedure {
  const { game } = referee;
  const unit = unitOf(game, id);
  if (!onTable(unit)) return;
  const { cause } = fate;
  const by = destroyersOf(game, unit, fate);
  const standards = [...standardsOf(game, [unit]), ...trophiesOf(game, unit.side, [id])];
  let captor = NOBODY;
  if (isMelee(cause) && standards.length > 0) {
    const opponents = opponentsOf(game, unit).filter(({ models }) => models > 0);
    captor = fate.captor ?? (yield* claimStandards(referee, id, by, opponents));
  }

  referee.record('unit.destroyed', referee.scenario.rules.kill, {
    unit: id,
    cause,
    by,
    survivors: idsOf(charactersWith(game, id)),
  });
  score(referee, { name: unit.name, unit: id, points: unit.points, general: unit.general, by });
  moveStandards(referee, standards, captor);
  endSpells(referee, ({ caster }) => caster === id);
}

/** A unit that is run down or leaves the table takes its characters with it. */
export function* destroyWithCharacters(referee: Referee, id: string, fate: Fate): Procedure {
  const { game } = referee;
  const party = partyOf(game, id).filter(onTable);
  let { captor } = fate;
  if (!captor && isMelee(fate.cause) && standardsOf(game, party).length > 1) {
    // One claim settles the unit's standard and the battle standard in it.
    const unit = unitOf(game, id);
    captor = yield* claimStandards(referee, `party ${id}`, destroyersOf(game, unit, fate), opponentsOf(game, unit));
  }
  for (const member of party.reverse()) yield* destroy(referee, member.id, { ...fate, captor });
}

export function* removeIfSlain(referee: Referee, id: string, fate: Fate): Procedure {
  if (unitOf(referee.game, id).models === 0) yield* once(`remove ${id}`, () => destroy(referee, id, fate));
}
