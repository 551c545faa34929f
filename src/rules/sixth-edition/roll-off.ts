import { once, type Procedure } from '../../engine/procedure.js';
import { rollOff } from '../../engine/roll-off.js';
import type { Referee } from './scenario.js';

/** A roll-off with an event of its own. `subject` tells apart several about the same thing. */
export function* holdRollOff(
  referee: Referee,
  rule: string,
  about: string,
  sides: string[],
  subject = '',
): Procedure<string> {
  return yield* once(`roll-off ${about} ${subject} ${sides.join(' ')}`, function* () {
    const side = yield* rollOff(rule, about, sides);
    if (sides.length > 1) referee.record('roll-off.won', rule, { side, about });
    return side;
  });
}
