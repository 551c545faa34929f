import { netOf, type Modifier } from '../../engine/dice.js';
import { roll, sum, type Procedure } from '../../engine/procedure.js';
import type { Game, Unit } from './game.js';
import { partyOf, unitsOf } from './lookup.js';

const leads = ({ did }: Unit): boolean => !did.includes('refused-challenge');

function lender(game: Game, unit: Unit, role: 'general' | 'battleStandard'): Unit | undefined {
  return unitsOf(game, unit.side).find((each) => each[role] && each.status === 'standing' && leads(each));
}

/** The unit's own Leadership, then what a character with it or the general nearby adds to that. */
export function leadershipOf(game: Game, unit: Unit): Modifier[] {
  const own = unit.profile.leadership ?? 0;
  const general = unit.declared.nearGeneral ? lender(game, unit, 'general') : undefined;
  const leaders = [...partyOf(game, unit.id).filter(leads), ...(general ? [general] : [])];
  const best = Math.max(own, ...leaders.map(({ profile }) => profile.leadership ?? 0));
  const working = [{ source: 'leadership', value: own }];
  if (best === own) return working;
  const leader = leaders.find(({ profile }) => profile.leadership === best);
  return [...working, { source: leader?.general ? 'general' : 'character', value: best - own }];
}

export function isNearBattleStandard(game: Game, unit: Unit): boolean {
  const bearer = lender(game, unit, 'battleStandard');
  if (!bearer || game.trophies.some(({ id }) => id === bearer.id)) return false;
  return unit.declared.nearBattleStandard || partyOf(game, unit.id).includes(bearer);
}

/** Passes on 2D6 at or under the sum of the modifiers. A double 1 is no exception. */
export function* leadershipTest(unit: Unit, rule: string, step: string, modifiers: Modifier[]): Procedure<boolean> {
  const need = netOf(modifiers);
  const faces = yield* roll({
    rule,
    step,
    subject: unit.id,
    side: unit.side,
    count: 2,
    need,
    test: 'total-at-most',
    modifiers,
  });
  return sum(faces) <= need;
}
