import { once, roll, type Procedure } from './procedure.js';

/** Each side rolls a D6, in the order given; only those tied for highest roll again. A lone side wins unrolled. */
export function* rollOff(rule: string, step: string, sides: readonly string[]): Procedure<string> {
  return yield* once(`${rule} ${step} among ${sides.join(' ')}`, function* () {
    let rivals = [...sides];
    for (let round = 1; rivals.length > 1; round++) {
      const faces: number[] = [];
      for (const side of rivals)
        faces.push(...(yield* roll({ rule, step, subject: `${side} ${round}`, side, count: 1 })));
      rivals = rivals.filter((_, index) => faces[index] === Math.max(...faces));
    }
    const [winner] = rivals;
    if (!winner) throw new Error('A roll-off needs a side.');
    return winner;
  });
}
