// Whole battles of seeded random moves, taken from what the referee offers.
import fc from 'fast-check';
import { fold } from '../../src/engine/battle.js';
import type { Offer } from '../../src/engine/forms.js';
import { narrate } from '../../src/engine/narration.js';
import { awaitedSides } from '../../src/engine/offers.js';
import { Refusal } from '../../src/engine/refusal.js';
import { THREE_WAY } from '../../src/rules/three-way/three-way.js';
import { hero, SOLDIER, Table, troops } from '../support/table.js';

const BATTLES = Number(process.env.RANDOM_BATTLES ?? 25);
const RULE_IDS = new Set(THREE_WAY.rules.map(({ id }) => id));

const army = () => [
  hero('lord', { general: true, profile: { attacks: 3, strength: 5, leadership: 9 } }),
  hero('bearer', { battleStandard: true, magicResistance: 1 }),
  hero('mage', {
    wizardLevel: 3,
    dispelScrolls: 1,
    spells: [
      { name: 'Bolt', castingValue: 5, target: 'enemy', hits: { dice: '2D6', strength: 4 } },
      { name: 'Shell', castingValue: 4, target: 'friend', remainsInPlay: true },
      { name: 'Gale', castingValue: 6, target: 'area', hits: { dice: 'D3', strength: 3 } },
    ],
  }),
  hero('rider', { rides: 4, profile: { attacks: 2 } }),
  troops('beast', {
    models: 1,
    troopType: 'monster',
    traits: ['causes-terror'],
    profile: { wounds: 4, attacks: 3, strength: 5 },
  }),
  troops('spears', { models: 16, standard: true, musician: true, weapons: ['spear'], armour: ['shield'], points: 145 }),
  troops('bows', { models: 6, standard: true, missileWeapons: ['bow'], traits: ['scouts'] }),
  troops('horse', {
    models: 5,
    troopType: 'cavalry',
    standard: true,
    weapons: ['lance'],
    companions: [{ name: 'steed', count: 1, profile: { ...SOLDIER, movement: 8 } }],
  }),
];

type Random = (below: number) => number;

/** Any value that a schema allows, which the rules may still refuse. */
function fill(schema: any, random: Random): any {
  if (schema.enum) return schema.enum[random(schema.enum.length)];
  if (schema.type === 'boolean') return random(2) === 0;
  if (schema.type === 'string') return schema.pattern ? 'D6' : `Name ${random(3)}`;
  if (schema.type === 'array')
    return Array.from({ length: (schema.minItems ?? 0) + random(2) }, () => fill(schema.items, random));
  if (schema.type !== 'object') return Math.max(schema.minimum, Math.min(schema.maximum, random(7)));
  const fields = Object.entries(schema.properties).filter(
    ([name]) => schema.required.includes(name) || random(3) === 0,
  );
  return Object.fromEntries(fields.map(([name, field]) => [name, fill(field, random)]));
}

function send(table: Table, offer: Offer, { prompt, ...body }: any) {
  const { type, form = type, side } = offer;
  if (type === 'undo') return table.undo(side, body.action);
  if (type === 'consent-to-undo') return table.consent(side!, body.agree);
  if (type === 'finish' || type === 'abandon') return table.end(type);
  return 'prompt' in offer.body
    ? table.answer(side, form, body, [], { prompt: prompt ?? offer.body.prompt })
    : table.order(side, form, body);
}

const RARE: Record<string, number> = {
  concede: 40,
  finish: 30,
  abandon: 30,
  'report-kill': 3,
  'end-turn': 3,
  'begin-phase': 3,
};

function play(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
  let drawn = 0;
  const random: Random = (below) => numbers[drawn++ % numbers.length]! % below;
  const options = { turns: 3, combatResult: random(2) ? ('totals' as const) : ('pairwise' as const) };
  const table = new Table({ a: army(), b: army(), c: random(4) ? army() : undefined, options }, null, `seed ${seed}`);

  for (let step = 0, reopenings = 2; ; step++) {
    if (table.battle.status !== 'active') {
      if (reopenings-- === 0) return table;
      table.reopen();
    }
    if (table.battle.status !== 'active') continue;
    expect(step).toBeLessThan(5000);
    const { moves, anytime } = table.offers;
    expect(new Set(moves.flatMap(({ side }) => side ?? []))).toEqual(new Set(awaitedSides(THREE_WAY, table.battle)));
    const offers = step < 600 && random(4) === 0 ? anytime : moves;
    const offer = step < 600 ? offers[random(offers.length)]! : moves[0]!;
    if (step < 600 && random(RARE[offer.type] ?? 1) > 0) continue;
    try {
      send(table, offer, step < 600 && random(3) > 0 ? fill(offer.schema, random) : offer.body);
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
    const { log, battle, game } = play(seed);

    expect(fold(THREE_WAY, JSON.parse(JSON.stringify(log)))).toEqual(battle);
    expect(log.map(({ seq }) => seq)).toEqual(log.map((_, index) => index + 1));
    const drawn = new Set(log.flatMap(({ rolls = [] }) => rolls.flatMap(({ draws }) => draws)));
    expect(drawn.size).toBe(battle.draws);
    const rules = log.flatMap(({ rule, rolls = [] }) => [...(rule ? [rule] : []), ...rolls.map((roll) => roll.rule)]);
    expect(rules.filter((rule) => !RULE_IDS.has(rule))).toEqual([]);
    const sentences = log.flatMap((event) => Object.values(narrate(THREE_WAY, game, event)));
    expect(sentences.filter((sentence) => /undefined|NaN|\[object/.test(sentence))).toEqual([]);

    for (const { pool } of game.sides) expect(Math.min(pool.power, pool.dispel)).toBeGreaterThanOrEqual(0);
    for (const unit of game.units) {
      expect(unit.models > 0).toBe(unit.status !== 'destroyed');
      const scored = game.ledger
        .filter((entry) => entry.unit === unit.id)
        .reduce((total, { points }) => total + points, 0);
      expect(unit.status === 'destroyed' ? [0, unit.points + (unit.general ? 100 : 0)] : [0]).toContain(scored);
    }
  },
);
