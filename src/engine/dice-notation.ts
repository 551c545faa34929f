import { certain, convolve, diceTotal, mapped, repeated, type Distribution } from './distribution.js';
import { roll, rollTotal, sum, type Procedure } from './procedure.js';
import type { RollRequest } from './dice.js';

/** `3`, `D6`, `2D6`, `D3+1`. */
export const DICE_NOTATION = /^(?:([1-9]\d?)|([1-9])?[dD]([36])(?:\+(\d))?)$/;

/** A D3 is a D6 halved, rounding up, as on the table. */
const halved = (face: number): number => Math.ceil(face / 2);

function parse(notation: string): { fixed: number; count: number; sides?: string; plus: number } {
  const match = DICE_NOTATION.exec(notation);
  if (!match) throw new Error(`Not dice notation: ${notation}`);
  const [, fixed = '0', count = '1', sides, plus = '0'] = match;
  return { fixed: Number(fixed), count: Number(count), sides, plus: Number(plus) };
}

export function* rollNotation(notation: string, request: Omit<RollRequest, 'count'>): Procedure<number> {
  const { fixed, count, sides, plus } = parse(notation);
  if (fixed) return fixed;
  const dice = { ...request, count };
  if (sides === '6') return (yield* rollTotal(dice)).total + plus;
  return sum((yield* roll(dice)).map(halved)) + plus;
}

/** The same roll for each of several things, all thrown at once. */
export function* rollEach(notation: string, times: number, request: Omit<RollRequest, 'count'>): Procedure<number[]> {
  const { fixed, count, sides, plus } = parse(notation);
  const faces = yield* roll({ ...request, count: fixed ? 0 : count * times });
  const values = sides === '3' ? faces.map(halved) : faces;
  return Array.from({ length: times }, (_, at) => fixed || sum(values.slice(at * count, (at + 1) * count)) + plus);
}

export function notationOdds(notation: string): Distribution {
  const { fixed, count, sides, plus } = parse(notation);
  if (fixed) return certain(fixed);
  return convolve(certain(plus), repeated(sides === '3' ? mapped(diceTotal(1), halved) : diceTotal(1), count));
}
