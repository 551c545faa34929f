// Whole nine-seat battles of seeded random moves, with the server's dice and with typed ones.
import type { Offer } from '../../src/engine/forms.js';
import { isFor } from '../../src/engine/holds.js';
import { awaitedSeats } from '../../src/engine/offers.js';
import { Refusal } from '../../src/engine/refusal.js';
import { isRoll, requestIn } from '../../src/engine/roll-prompt.js';
import { KARAK } from '../../src/rules/karak-eight-peaks/karak.js';
import type { Trait } from '../../src/rules/sixth-edition/traits.js';
import { Hall, type FactionSpec } from '../support/hall.js';
import { host } from '../support/hosts.js';
import { expectSound, fill, randomOf, RARE, type Random } from '../support/random.js';
import { times } from '../support/table.js';

const BATTLES = Number(process.env.RANDOM_BATTLES ?? 3);
const RANDOM_STEPS = 900;
const RARER: Record<string, number> = {
  ...RARE,
  concede: 200,
  finish: 100,
  abandon: 100,
  coup: 1,
  'place-rest': 1,
  place: 3,
};

function faction(random: Random, people: Trait, listed: boolean): FactionSpec {
  const eventRolls = random(5);
  const players = times(3, 0).map(() => ({
    campaignPoints: eventRolls,
    // The rider and his beast keep their places, which `rides` counts on.
    units: listed ? host(random, people).filter((_, index) => index < 6 || random(2)) : undefined,
  }));
  for (const unit of players.flatMap(({ units = [] }) => units)) unit.listedAs = unit.general ? 'lord' : 'core';
  return { players, eventRolls };
}

function send(hall: Hall, seat: string | null, offer: Offer, { prompt: _, rosterId, entry, ...body }: any) {
  const { type, form = type } = offer;
  const { prompt } = offer.body as { prompt?: string };
  if (type === 'roll') return hall.roll(seat, { ...body, prompt });
  if (type === 'undo') return hall.undo(seat, body.action);
  if (type === 'consent-to-undo') return hall.consent(seat!, body.agree);
  if (type === 'finish' || type === 'abandon') return hall.end(type);
  return prompt ? hall.answer(seat, form, body, [], { prompt }) : hall.order(seat, form, body);
}

function play(seed: number, typed: boolean) {
  const random = randomOf(seed);
  const unlisted = random(10);
  const hall = new Hall(
    {
      options: { turns: 2, subterfuges: random(2) ? 'any' : 'one-kind', darkness: random(2) ? 'on' : 'off' },
      dwarfs: faction(random, 'dwarf', unlisted !== 0),
      skaven: faction(random, 'skaven', unlisted !== 1),
      greenskins: faction(random, 'orc', unlisted !== 2),
    },
    null,
    `seed ${seed}`,
  );
  if (typed) hall.useDice(null, 'table');

  for (let step = 0; hall.battle.status === 'active'; step++) {
    expect(step).toBeLessThan(8000);
    const { moves, anytime } = hall.offers;
    const movers = hall.seats.filter((seat) => moves.some((move) => isFor(seat, move)));
    expect(movers).toEqual(awaitedSeats(KARAK, hall.battle));
    const wild = step < RANDOM_STEPS * (typed ? 2 : 1);
    const offers = wild && random(5) === 0 ? anytime : moves;
    const offer = wild ? offers[random(offers.length)]! : moves[0]!;
    if (wild && random(RARER[offer.type] ?? 1) > 0) continue;
    const seats = hall.seats.filter((each) => isFor(each, offer));
    const seat = seats[random(seats.length || 1)]?.id ?? null;
    const prompt = hall.prompts.find(({ id }) => id === (offer.body as { prompt?: string }).prompt);
    if (prompt && isRoll(prompt)) {
      const { count, faceCount = 6, marks } = requestIn(prompt);
      const faces = times(count, 0).map(() => 1 + random(faceCount));
      send(hall, seat, offer, marks ? { mark: marks[faces[0]! - 1] } : { faces });
      continue;
    }
    try {
      send(hall, seat, offer, wild && random(3) > 0 ? fill(offer.schema, random) : offer.body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Only an invented body may be refused, never the one offered.
      send(hall, seat, offer, offer.body);
    }
    for (const { id, pool } of hall.game.sides) {
      const shares = hall.game.players.filter(({ side }) => side === id);
      expect(shares.every(({ power, base }) => base >= 0 && base <= power)).toBe(true);
      expect(shares.reduce((total, { power }) => total + power, 0)).toBeLessThanOrEqual(pool.power);
    }
  }
  return hall;
}

describe.each([
  ["the server's dice", false],
  ['typed dice', true],
])('karak.factions: with %s', (_, typed) => {
  test.each(Array.from({ length: BATTLES }, (_, seed) => seed))(
    'random battle %i ends, and its log accounts for everything',
    (seed) => {
      const { log, battle } = play(seed, typed);
      expectSound(KARAK, log, battle);
    },
  );
});
