// Plain questions about the game. None of them is a rule.
import type { Contact, Game, Side, Unit } from './game.js';

export function unitOf(game: Game, id: string): Unit {
  const unit = game.units.find((each) => each.id === id);
  if (!unit) throw new Error(`No unit ${id}`);
  return unit;
}

export function sideOf(game: Game, id: string): Side {
  const side = game.sides.find((each) => each.id === id);
  if (!side) throw new Error(`No side ${id}`);
  return side;
}

/** Units still to be deployed count. */
export function onTable({ status }: Unit): boolean {
  return status === 'standing' || status === 'fleeing';
}

export function unitsOf(game: Game, side: string): Unit[] {
  return game.units.filter((unit) => unit.side === side && onTable(unit));
}

/** The unit that a character is with; for anything else, itself. */
export function hostOf(game: Game, unit: Unit): Unit {
  return unit.joined ? unitOf(game, unit.joined) : unit;
}

export function charactersWith(game: Game, host: string): Unit[] {
  return game.units.filter((unit) => unit.joined === host && onTable(unit));
}

/** A unit and the characters that are with it. */
export function partyOf(game: Game, host: string): Unit[] {
  return [unitOf(game, host), ...charactersWith(game, host)];
}

/** The enemy units that a unit, or the one that it is with, touches. */
export function opponentsOf(game: Game, unit: Unit, contacts = game.contacts): Unit[] {
  const host = unit.joined ?? unit.id;
  const ids = contacts.flatMap((each) =>
    each.unit === host ? [each.target] : each.target === host ? [each.unit] : [],
  );
  return distinct(ids).map((id) => unitOf(game, id));
}

/** Contact made too late for this close combat phase is left out. */
export function contactsToFight({ contacts }: Game): Contact[] {
  return contacts.filter(({ waits }) => !waits);
}

export function isEngaged(game: Game, unit: Unit): boolean {
  return opponentsOf(game, unit).length > 0;
}

/** A side without a list counts as having units. */
export function isInPlay(game: Game, side: Side): boolean {
  return !side.conceded && (!side.listed || unitsOf(game, side.id).length > 0);
}

export function sidesInPlay(game: Game): string[] {
  return idsOf(game.sides.filter((side) => isInPlay(game, side)));
}

/** The sides in play, in this turn's order, starting with the active one. */
export function sidesFromActive(game: Game): string[] {
  const { order, toPlay, active } = game.clock;
  const inPlay = sidesInPlay(game);
  return distinct([active ?? '', ...toPlay, ...order, ...inPlay]).filter((side) => inPlay.includes(side));
}

/** What can be charged or shot at: enemies that are not within another unit. */
export function enemiesOf(game: Game, side: string): Unit[] {
  return game.units.filter((unit) => unit.side !== side && onTable(unit) && !unit.joined);
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}
