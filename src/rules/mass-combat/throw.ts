import { byKind } from '../../engine/pool.js';
import { rollPool, type Procedure } from '../../engine/procedure.js';
import { mixedPool, type Symbols } from './dice.js';
import type { Throw } from './events.js';
import type { Game, Unit } from './game.js';
import { ownerOf } from './orders.js';
import { diceOf, type PoolPart } from './pools.js';

export type Step = 'attack' | 'opportunity' | 'morale' | 'siege';

/** The unit's owner throws the whole pool, the dice against him included. */
export function* throwPool(game: Game, unit: Unit, rule: string, step: Step, parts: PoolPart[]): Procedure<Throw> {
  const dice = diceOf(parts);
  const pool = mixedPool(dice, game.options.diceFaces);
  const { faces, net } = yield* rollPool({ rule, step, subject: unit.id, ...ownerOf(unit), pool });
  const shown = byKind(pool, faces).map(({ die, marks, faces: own }) => [die, own.map((face) => marks[face - 1])]);
  return {
    parts,
    pool: dice,
    faces: faces.length > 0 ? (Object.fromEntries(shown) as Throw['faces']) : null,
    net: net as Symbols,
  };
}
