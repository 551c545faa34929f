import type { RollRequest } from '../../engine/dice.js';
import { roll, type Procedure } from '../../engine/procedure.js';

/** One die with a face for each, in the order given. */
export function* pickAtRandom<Lot>(
  lots: readonly Lot[],
  request: Omit<RollRequest, 'count' | 'faceCount'>,
): Procedure<Lot> {
  const [face = 1] = yield* roll({ ...request, count: lots.length > 1 ? 1 : 0, faceCount: lots.length });
  return lots[face - 1] as Lot;
}
