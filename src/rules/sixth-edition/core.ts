// The core rules as one piece, for a scenario to build on.
import type { Prompt } from '../../engine/events.js';
import { form, pick, type Offer } from '../../engine/forms.js';
import type { Command, Offers, Table } from '../../engine/rule-set.js';
import { say, type Text } from '../../engine/text.js';
import { adjust, adjustmentOffer } from './adjustment.js';
import { charge, chargeOffers } from './charge.js';
import { declarationOffers, declare } from './declarations.js';
import { rallyOffers } from './flight.js';
import type { Game } from './game.js';
import { distinct, sidesInPlay, unitOf } from './lookup.js';
import { cast, castOffers } from './magic/cast.js';
import { dispelOffer } from './magic/dispel.js';
import { freeCastOffer, miscastOffer } from './magic/miscast.js';
import { declarePool, poolOffers } from './magic/pools.js';
import { endSpell, endSpellOffers } from './magic/remains-in-play.js';
import { aftermath } from './melee/aftermath.js';
import { REFUSE } from './melee/challenge.js';
import { unfoughtCombats } from './melee/combats.js';
import { contactOffers, engage, separate } from './melee/contact.js';
import { fight, fightOffers } from './melee/fight.js';
import { pursuitOffer } from './melee/pursuit.js';
import { splitOffer } from './melee/split.js';
import { killOffers, reportKill } from './reports/kills.js';
import { reportStandard, standardOffers } from './reports/standards.js';
import { reportWounds, woundOffers } from './reports/wounds.js';
import type { Action, Referee, Scenario } from './scenario.js';
import { shoot, shootingOffers } from './shooting.js';
import { beginPhase, endSideTurn, endSideTurnOffers, phaseOffers, rally, sidesInCharge } from './side-turn.js';

export const CORE_ACTIONS = {
  declare,
  charge,
  rally,
  cast,
  shoot,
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
        ...castOffers(game, scenario),
        ...shootingOffers(game),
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

export type PromptOffer = (game: Game, prompt: Prompt) => Offer;

export function choiceOffer(
  { type, side, data }: Prompt,
  label: Text,
  nameOf: (choice: string) => string | Text,
): Offer {
  const { choices } = data as { choices: string[] };
  const schema = form({ choice: pick(choices.map((id) => ({ id, name: nameOf(id) }))) });
  return { type, label, side, schema, body: { choice: choices[0] } };
}

const CHOICE_NAMES: Record<string, Text> = {
  hold: say('Hold', 'Mantener la posición'),
  flee: say('Flee', 'Huir'),
  'falls-short': say('It falls short', 'No llega'),
  catches: say('It catches them', 'Los alcanza'),
  [REFUSE]: say('Refuse', 'Rechazar'),
};

function coreChoice(label: (game: Game, data: Record<string, string>) => Text): PromptOffer {
  return (game, prompt) =>
    choiceOffer(
      prompt,
      label(game, prompt.data as Record<string, string>),
      (choice) => CHOICE_NAMES[choice] ?? unitOf(game, choice).name,
    );
}

export const CORE_PROMPTS: Record<string, PromptOffer> = {
  'charge-reaction': coreChoice((game, { unit = '' }) => {
    const { name } = unitOf(game, unit);
    return say(`${name} is charged: hold or flee`, `Cargan contra ${name}: mantener la posición o huir`);
  }),
  'charge-reach': coreChoice((game, { unit = '', target = '', fled = '' }) => {
    const [charger, quarry, far] = [
      unitOf(game, unit).name,
      unitOf(game, target).name,
      `${fled} ${game.options.distanceUnit}`,
    ];
    return say(
      `${quarry} fled ${far}: does ${charger} still reach?`,
      `${quarry} ha huido ${far}: ¿llega aún ${charger}?`,
    );
  }),
  'answer-challenge': coreChoice((game, { challenger = '' }) => {
    const { name } = unitOf(game, challenger);
    return say(`Who accepts the challenge of ${name}?`, `¿Quién acepta el desafío de ${name}?`);
  }),
  'send-to-the-back': coreChoice(() =>
    say('Send a character who refused to the back', 'Mandar a la última fila a un personaje que rechazó el desafío'),
  ),
  'split-attacks': splitOffer,
  pursue: pursuitOffer,
  dispel: dispelOffer,
  'dispel-in-play': dispelOffer,
  'record-miscast': miscastOffer,
  'cast-free-spell': freeCastOffer,
};
