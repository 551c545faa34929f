import { roll, sum, type Procedure } from './procedure.js';
import type { RollRequest } from './dice.js';

/** `3`, `D6`, `2D6`, `D3+1`. */
export const DICE_NOTATION = /^(?:([1-9]\d?)|([1-9])?[dD]([36])(?:\+(\d))?)$/;

/** A D3 is a D6 halved, rounding up, as on the table. */
export function* rollNotation(notation: string, request: Omit<RollRequest, 'count'>): Procedure<number> {
  const match = DICE_NOTATION.exec(notation);
  if (!match) throw new Error(`Not dice notation: ${notation}`);
  const [, fixed, count = '1', sides, plus = '0'] = match;
  if (fixed) return Number(fixed);
  const faces = yield* roll({ ...request, count: Number(count) });
  return sum(faces.map((face) => (sides === '3' ? Math.ceil(face / 2) : face))) + Number(plus);
}
