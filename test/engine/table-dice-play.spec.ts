// Whole seeded battles with table dice, in which every procedure waits at every roll.
import { audit } from '../../src/engine/audit.js';
import { diceIn, readingOf, type RollRequest } from '../../src/engine/dice.js';
import type { LoggedEvent } from '../../src/engine/events.js';
import type { Offer } from '../../src/engine/forms.js';
import { luckOf, rollsMade } from '../../src/engine/luck.js';
import { Refusal } from '../../src/engine/refusal.js';
import { isRoll, requestIn } from '../../src/engine/roll-prompt.js';
import { openedLog } from '../../src/engine/secrecy.js';
import { THREE_WAY } from '../../src/rules/three-way/three-way.js';
import { host } from '../support/hosts.js';
import { expectSound, fill, randomOf, RARE, type Random } from '../support/random.js';
import { Table, times } from '../support/table.js';

const SEEDS = Array.from({ length: Number(process.env.RANDOM_BATTLES ?? 10) }, (_, seed) => seed);
const RANDOM_STEPS = 600;

function newTable(seed: number) {
  const random = randomOf(seed);
  const c = seed % 4 === 3 ? undefined : host(random, 'skaven');
  const table = new Table(
    { a: host(random, 'orc'), b: host(random, 'dwarf'), c, options: { turns: 3 } },
    null,
    `seed ${seed}`,
  );
  return { table, random: randomOf(seed) };
}

function send(table: Table, { type, form = type, side, body: offered }: Offer, { prompt: _, ...body }: any) {
  const { prompt } = offered as { prompt?: string };
  if (type === 'roll') return table.roll(side, { ...body, prompt });
  if (type === 'undo') return table.undo(side, body.action);
  if (type === 'consent-to-undo') return table.consent(side!, body.agree);
  if (type === 'finish' || type === 'abandon') return table.end(type);
  return prompt ? table.answer(side, form, body, [], { prompt }) : table.order(side, form, body);
}

/** Sends something that is on offer, if it picks anything; only an invented body may be refused. */
function playAtRandom(table: Table, random: Random, step: number, skip: string[] = []) {
  const wild = step < RANDOM_STEPS;
  const list: 'anytime' | 'moves' = wild && random(5) === 0 ? 'anytime' : 'moves';
  const offers = table.offers[list];
  const index = wild ? random(offers.length) : 0;
  const offer = offers[index]!;
  if (wild && (skip.includes(offer.type) || random(RARE[offer.type] ?? 1) > 0)) return undefined;
  const attempt = (body: object) => ({ list, index, body, events: send(table, offer, body) });
  try {
    return attempt(wild && random(3) > 0 ? fill(offer.schema, random) : offer.body);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return attempt(offer.body);
  }
}

/** The least that a player could send for these faces, or the faces. */
function typed({ marks, enough, need, watch = [] }: RollRequest, faces: number[], random: Random) {
  if (marks) return { mark: marks[faces[0]! - 1] };
  if (!enough || random(2)) return { faces };
  const reading = readingOf(faces, need);
  return Object.fromEntries([enough, ...watch].map((field) => [field, reading[field]]));
}

const freshRolls = (events: LoggedEvent[]) =>
  events.flatMap(({ rolls = [] }) => rolls).filter(({ faces, repeated }) => faces.length > 0 && !repeated);

test.each(SEEDS)('tercio.table-dice: typing what the server rolled in battle %i gives the same game', (seed) => {
  const { table: server, random } = newTable(seed);
  const { table: twin } = newTable(seed);
  const start = twin.log.length;
  twin.useDice(null, 'table');

  for (let step = 0; server.battle.status === 'active'; step++) {
    // An undo would take back a whole action in one battle, and only its last roll in the other.
    const sent = playAtRandom(server, random, step, ['undo']);
    if (!sent) continue;
    send(twin, twin.offers[sent.list][sent.index]!, sent.body);
    for (const { side, step: name, faces } of freshRolls(sent.events)) {
      const { id, ...prompt } = twin.prompts.find(isRoll)!;
      twin.roll(side, { prompt: id, step: name, ...typed(requestIn({ id, ...prompt }), faces, random) });
    }
    expect(twin.game).toEqual(server.game);
  }

  expect(twin.battle.status).toBe(server.battle.status);
  const [rolled, told] = [server, twin].map(({ log }) => {
    const { dice, successes, totals, tests } = luckOf(rollsMade(log));
    return { dice, successes, totals, tests };
  });
  expect(told).toEqual(rolled);
  // A roll costs its prompt and its answer, and at most the end of a procedure that would not have waited.
  const rolls = rollsMade(twin.log.slice(start)).length;
  expect(twin.log.length).toBeLessThanOrEqual(server.log.length + 1 + 3 * rolls);
});

test.each(SEEDS)(
  'tercio.table-dice, tercio.deadline: battle %i ends and verifies, whatever interrupts its rolls',
  (seed) => {
    const { table, random } = newTable(seed);
    table.useDice(null, 'table');
    for (let step = 0; table.battle.status === 'active'; step++) {
      expect(step).toBeLessThan(5000);
      const prompt = table.prompts.find(isRoll);
      const seat = 'abc'[random(3)]!;
      const whim = random(40);
      if (whim === 0 || step > 2 * RANDOM_STEPS) table.timeOut();
      else if (whim === 1) table.useDice(seat, table.battle.tableDice.includes(seat) ? 'server' : 'table');
      else if (prompt && random(2)) {
        const request = requestIn(prompt);
        const faces = times(request.count, 0).map(() => 1 + random(request.faceCount ?? 6));
        table.roll(prompt.side, { prompt: prompt.id, ...typed(request, faces, random) });
      } else playAtRandom(table, random, step);
    }

    const { log, battle } = table;
    expectSound(THREE_WAY, log, battle);
    const { serverDice } = audit({ ...battle, ruleset: THREE_WAY.id, log: openedLog(log, { key: 'key' }) });
    const counted = rollsMade(log).filter((roll) => !roll.typed);
    expect([serverDice, counted.reduce((total, roll) => total + diceIn(roll), 0)]).toEqual([
      battle.draws,
      battle.draws,
    ]);
  },
);
