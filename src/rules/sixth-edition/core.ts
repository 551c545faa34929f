// The core rules as one piece, for a scenario to build on.
import type { Command, Offers, Table } from '../../engine/rule-set.js';
import { adjust, adjustmentOffer } from './adjustment.js';
import { charge, chargeOffers } from './charge.js';
import { declarationOffers, declare } from './declarations.js';
import { rallyOffers } from './flight.js';
import type { Game } from './game.js';
import { distinct, sidesInPlay } from './lookup.js';
import { boundSpellOffers, cast, castOffers } from './magic/cast.js';
import { declarePool, poolOffers } from './magic/pools.js';
import { endSpell, endSpellOffers } from './magic/remains-in-play.js';
import { aftermath } from './melee/aftermath.js';
import { unfoughtCombats } from './melee/combats.js';
import { contactOffers, engage, separate } from './melee/contact.js';
import { fight, fightOffers } from './melee/fight.js';
import { killOffers, reportKill } from './reports/kills.js';
import { reportStandard, standardOffers } from './reports/standards.js';
import { reportWounds, woundOffers } from './reports/wounds.js';
import type { Action, Referee, Scenario } from './scenario.js';
import { artilleryOffers, fire } from './shooting/artillery.js';
import { shoot, shootingOffers } from './shooting/shoot.js';
import { move, moveOffers } from './moves.js';
import { beginPhase, endSideTurn, endSideTurnOffers, phaseOffers, rally, sidesInCharge } from './side-turn.js';

export const CORE_ACTIONS = {
  declare,
  charge,
  rally,
  cast,
  move,
  shoot,
  fire,
  fight,
  aftermath,
  engage,
  separate,
  adjust,
  'begin-phase': beginPhase,
  'end-turn': endSideTurn,
  'end-spell': endSpell,
  'declare-pool': declarePool,
  'report-kill': reportKill,
  'report-wounds': reportWounds,
  'report-standard': reportStandard,
} satisfies Record<string, Action>;

export function refereeAt(table: Table<Game>, scenario: Scenario): Referee {
  return {
    scenario,
    get game() {
      return table.game;
    },
    record: (type, rule, data, secret) => table.record(type, rule, data, secret),
  };
}

export function commandsOf(actions: Record<string, Action>, scenario: Scenario): Record<string, Command<Game>> {
  const bind = (action: Action): Command<Game> => ({
    anytime: action.anytime,
    check: (game, order) => action.check?.(game, order, scenario),
    run: (table, order) => action.run(refereeAt(table, scenario), order),
  });
  return Object.fromEntries(Object.entries(actions).map(([type, action]) => [type, bind(action)]));
}

export function sidesInSideTurn(game: Game): string[] {
  const fighting = game.clock.phase === 'close-combat' && !game.heldOpen ? unfoughtCombats(game) : [];
  return distinct([...sidesInCharge(game), ...fighting.flatMap(({ sides }) => sides)]);
}

/** Ending the turn comes first: it takes the tests and fights the combats that are left, and so always moves on. */
export function coreOffers(game: Game, promptsOpen: boolean, scenario: Scenario): Offers {
  const sides = sidesInPlay(game);
  const playing = !promptsOpen && sidesInCharge(game).length > 0;
  const moves = playing
    ? [
        ...endSideTurnOffers(game),
        ...chargeOffers(game),
        ...rallyOffers(game),
        ...moveOffers(game),
        ...castOffers(game, scenario),
        ...boundSpellOffers(game),
        ...shootingOffers(game),
        ...artilleryOffers(game),
        ...fightOffers(game),
        ...phaseOffers(game),
      ]
    : [];
  const anytime = sides.flatMap((side) => [
    ...declarationOffers(game, side),
    ...(promptsOpen ? [] : contactOffers(game, side)),
    ...poolOffers(game, side, scenario),
    ...endSpellOffers(game, side),
    ...woundOffers(game, side),
    ...killOffers(game, side),
    ...standardOffers(game, side),
  ]);
  return { moves, anytime: [...anytime, adjustmentOffer(game)] };
}
