import { choose } from '../../../engine/choice.js';
import { once, remember, type Procedure } from '../../../engine/procedure.js';
import type { Game, Unit } from '../game.js';
import { idsOf, onTable, sidesFromActive, unitOf } from '../lookup.js';
import type { Referee } from '../scenario.js';
import { duelOpponent, targetsOf } from './split.js';

const RULE = 'sixth.challenges';
export const REFUSE = 'refuse';

const rivalsOf = (game: Game, id: string): Unit[] =>
  targetsOf(game, unitOf(game, id)).filter(({ character }) => character);

/** One challenge in a combat, from the first side in turn order that wants one. */
function issue(referee: Referee, ids: string[]): string | null {
  const { game } = referee;
  if (ids.some((id) => duelOpponent(game, id))) return null;
  const willing = ids
    .map((id) => unitOf(game, id))
    .filter((unit) => onTable(unit) && unit.declared.challenge && rivalsOf(game, unit.id).length > 0);
  const [challenger] = sidesFromActive(game).flatMap((side) => willing.filter((unit) => unit.side === side));
  if (challenger) referee.record('challenge.issued', referee.scenario.rules.fight, { unit: challenger.id });
  return challenger?.id ?? null;
}

export function* offerChallenge(referee: Referee, units: string[]): Procedure {
  const challenger = yield* remember('issue', () => issue(referee, units));
  if (!challenger || !onTable(unitOf(referee.game, challenger))) return;
  const data = { challenger };

  for (const side of sidesFromActive(referee.game)) {
    const choice = yield* once(`reply ${side}`, function* () {
      const own = rivalsOf(referee.game, challenger).filter((rival) => rival.side === side);
      // A character with no ranks to hide in cannot refuse.
      const canRefuse = own.every(({ joined, rides }) => joined && !rides);
      const choices = [...idsOf(own), ...(canRefuse ? [REFUSE] : [])];
      return yield* choose({ type: 'answer-challenge', rule: RULE, side, subject: side, choices, data });
    });
    if (choice === REFUSE) continue;
    referee.record('challenge.accepted', RULE, { unit: choice, challenger });
    return;
  }

  const choices = idsOf(rivalsOf(referee.game, challenger));
  if (choices.length === 0) return;
  const { side } = unitOf(referee.game, challenger);
  const unit = yield* choose({ type: 'send-to-the-back', rule: RULE, side, subject: challenger, choices, data });
  referee.record('challenge.refused', RULE, { unit });
}
