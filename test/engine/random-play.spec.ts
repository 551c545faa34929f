// Whole battles of seeded random moves, taken from what the referee offers.
import type { Offer } from '../../src/engine/forms.js';
import { awaitedSeats } from '../../src/engine/offers.js';
import { Refusal } from '../../src/engine/refusal.js';
import { THREE_WAY } from '../../src/rules/three-way/three-way.js';
import { host } from '../support/hosts.js';
import { expectSound, fill, randomOf, RARE } from '../support/random.js';
import { Table } from '../support/table.js';

const BATTLES = Number(process.env.RANDOM_BATTLES ?? 25);
const RANDOM_STEPS = 800;

function send(table: Table, offer: Offer, { prompt, ...body }: any) {
  const { type, form = type, side } = offer;
  if (type === 'undo') return table.undo(side, body.action);
  if (type === 'consent-to-undo') return table.consent(side!, body.agree);
  if (type === 'finish' || type === 'abandon') return table.end(type);
  return 'prompt' in offer.body
    ? table.answer(side, form, body, [], { prompt: prompt ?? offer.body.prompt })
    : table.order(side, form, body);
}

function play(seed: number) {
  const random = randomOf(seed);
  const options = { turns: 3, combatResult: random(2) ? ('totals' as const) : ('pairwise' as const) };
  const [a, b, c] = [host(random, 'orc'), host(random, 'dwarf'), random(4) ? host(random, 'skaven') : undefined];
  const table = new Table({ a, b, c, options }, null, `seed ${seed}`);

  for (let step = 0, reopenings = 2; ; step++) {
    if (table.battle.status !== 'active') {
      if (reopenings-- === 0) return table;
      table.reopen();
    }
    if (table.battle.status !== 'active') continue;
    expect(step).toBeLessThan(5000);
    const { moves, anytime } = table.offers;
    expect(new Set(moves.flatMap(({ side }) => side ?? []))).toEqual(
      new Set(awaitedSeats(THREE_WAY, table.battle).map(({ side }) => side)),
    );
    const wild = step < RANDOM_STEPS;
    const offers = wild && random(4) === 0 ? anytime : moves;
    const offer = wild ? offers[random(offers.length)]! : moves[0]!;
    if (wild && random(RARE[offer.type] ?? 1) > 0) continue;
    try {
      send(table, offer, wild && random(3) > 0 ? fill(offer.schema, random) : offer.body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Only an invented body may be refused, never the one offered.
      send(table, offer, offer.body);
    }
  }
}

test.each(Array.from({ length: BATTLES }, (_, seed) => seed))(
  'random battle %i ends, and its log accounts for everything',
  (seed) => {
    const { log, battle } = play(seed);
    expectSound(THREE_WAY, log, battle);
  },
);
