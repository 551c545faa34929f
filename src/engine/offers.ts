import { openPrompts, type Battle } from './battle.js';
import { FLAG, form, oneOf, whole, type Offer } from './forms.js';
import type { Seat } from './events.js';
import { EVERYTHING, heldIn, isFor } from './holds.js';
import { isRoll, rollOffer } from './roll-prompt.js';
import type { Offers, RuleSet } from './rule-set.js';
import { say } from './text.js';
import { termFor } from './vocabulary.js';

function promptOffers<Game>(rules: RuleSet<Game>, battle: Battle<Game>): Offer[] {
  return openPrompts(battle).map((prompt) => {
    const offer = isRoll(prompt) ? rollOffer(rules, battle.game, prompt) : rules.offerFor(battle.game, prompt);
    const properties = { prompt: oneOf([prompt.id]), ...(offer.schema.properties as object) };
    return {
      ...offer,
      form: prompt.form,
      seat: prompt.seat,
      schema: { ...offer.schema, required: ['prompt', ...(offer.schema.required as string[])], properties },
      body: { prompt: prompt.id, ...offer.body },
    };
  });
}

function undoOffers<Game>(rules: RuleSet<Game>, { undoRequest, lastAction, game }: Battle<Game>): Offer[] {
  const consents = (undoRequest?.needs ?? []).map((side): Offer => {
    const action = undoRequest?.action ?? 0;
    return {
      type: 'consent-to-undo',
      label: say(`Agree to undo action ${action}, or refuse`, `Aceptar o rechazar que se deshaga la acción ${action}`),
      side,
      schema: form({ agree: FLAG }, { action: whole(action, action) }),
      body: { agree: true, action },
    };
  });
  if (!lastAction) return consents;
  const { action, command } = lastAction;
  const { en, es } = termFor(rules.vocabulary?.actions, command);
  const sides = rules.sidesWithASay(game);
  const undos = [...(sides.length > 1 ? sides : []), null].map((side) => ({
    type: 'undo',
    label: say(`Undo action ${action} (${en})`, `Deshacer la acción ${action} (${es})`),
    side,
    schema: form({}, { action: whole(1, action) }),
    body: { action },
  }));
  return [...consents, ...undos];
}

const FINISH: Offer = {
  type: 'finish',
  label: say('Finish the battle', 'Terminar la batalla'),
  side: null,
  schema: form({}, { when: oneOf(['now', 'after-this-turn']) }),
  body: { when: 'now' },
};

const ABANDON: Offer = {
  type: 'abandon',
  label: say('Abandon the battle, with no result', 'Abandonar la batalla, sin resultado'),
  side: null,
  schema: form({}),
  body: {},
};

/** All that anyone may do now. */
export function offersIn<Game>(rules: RuleSet<Game>, battle: Battle<Game>): Offers {
  if (battle.status !== 'active') return { moves: [], anytime: [] };
  const prompts = promptOffers(rules, battle);
  const { moves, anytime } = rules.offers(battle.game, heldIn(rules, battle));
  const all = [...prompts, ...moves];
  const optional = [...anytime, ...undoOffers(rules, battle)];
  // A battle reopened for corrections has no move left but to finish again.
  return all.length > 0
    ? { moves: all, anytime: [...optional, FINISH, ABANDON] }
    : { moves: [FINISH], anytime: [...optional, ABANDON] };
}

/** The seats that the battle waits for; none when it waits for the organiser or is over. */
export function awaitedSeats<Game>(rules: RuleSet<Game>, battle: Battle<Game>): Seat[] {
  const { status, seats, game } = battle;
  if (status !== 'active') return [];
  const prompts = openPrompts(battle);
  const held = heldIn(rules, battle);
  const [sides, named] = held.includes(EVERYTHING)
    ? [[], []]
    : [rules.sidesToMove(game), rules.seatsToMove?.(game, held)];
  const hasMove = ({ id, side }: Seat): boolean => named?.includes(id) ?? sides.some((each) => each === side);
  return seats.filter((seat) => hasMove(seat) || prompts.some((prompt) => isFor(seat, prompt)));
}
