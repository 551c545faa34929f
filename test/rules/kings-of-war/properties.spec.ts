import fc from 'fast-check';
import { fold } from '../../../src/engine/battle.js';
import { narrate } from '../../../src/engine/narration.js';
import { offersIn } from '../../../src/engine/offers.js';
import { answerPrompt } from '../../../src/engine/referee.js';
import { refusalFrom } from '../../../src/engine/refusal.js';
import { answerRolls } from '../../../src/engine/table-dice.js';
import { requestUndo } from '../../../src/engine/undo.js';
import { unitOf } from '../../../src/rules/kings-of-war/game.js';
import type { Pose } from '../../../src/rules/kings-of-war/geometry/plane.js';
import { KINGS_OF_WAR } from '../../../src/rules/kings-of-war/kings-of-war.js';
import { fieldFrom, type GivenUnit } from '../../../src/rules/kings-of-war/layout.js';
import { SPECIAL_RULES, UNIT_TYPES } from '../../../src/rules/kings-of-war/troops.js';
import type { Clash, WhatIf } from '../../../src/rules/kings-of-war/what-if.js';
import { fill, randomOf, type Random } from '../../support/random.js';
import { apart, faultsIn, foot, horse, layoutOf, refused, Table, tryCharge, unit, type Spec } from './table.js';

const LAYOUTS = Number(process.env.RANDOM_LAYOUTS ?? 200);
const BATTLES = Number(process.env.RANDOM_BATTLES ?? 8);

/** A crowded 36" square, in which the horse looks roughly at the foot. */
function randomSpec(random: Random): Spec {
  const real = (low: number, high: number) => low + (random(1e6) / 1e6) * (high - low);
  const anywhere = () => ({ x: real(1, 35), y: real(1, 35), facing: real(0, 360) });
  const troops = (id: string, at: Pose, plain = false): GivenUnit => ({
    ...unit(id, at.x, at.y, at.facing, { base: undefined, speed: 3 + random(6), thunderousCharge: random(2) }),
    type: plain ? 'infantry' : UNIT_TYPES[random(UNIT_TYPES.length)],
    rules: SPECIAL_RULES.filter(() => random(8) === 0),
    ...(random(3) === 0 && { ranged: 4, range: 18 }),
  });
  const [x, y] = [real(6, 30), real(3, 14)];
  let spec: Spec = {
    options: { edition: random(2) ? '2' : '3', boltsAndHammers: random(2) ? 'on' : 'off' },
    table: { width: 36, depth: 36 },
    terrain: [],
    a: [{ ...troops('horse', { x, y, facing: real(-35, 35) }, true), speed: 7 + random(3) }],
    b: [troops('foot', { x: x + real(-3, 3), y: y + real(11, 17), facing: real(0, 360) }, true)],
  };
  for (let extra = 0; extra < 14; extra++) {
    const kind = (['blocking', 'difficult', 'hill', 'obstacle'] as const)[random(4)]!;
    const side = random(3) ? 'b' : 'a';
    const next =
      extra < 3
        ? { terrain: [...spec.terrain!, { kind, rectangle: { ...anywhere(), width: real(1, 6), depth: real(1, 6) } }] }
        : { [side]: [...spec[side], troops(`unit-${extra}`, anywhere())] };
    if (!refusalFrom(() => fieldFrom(layoutOf({ ...spec, ...next })))) spec = { ...spec, ...next };
  }
  return spec;
}

function mapped(spec: Spec, move: (pose: Pose) => Pose): Spec {
  const units = (side: GivenUnit[]) => side.map((each) => ({ ...each, at: move(each.at!) }));
  const terrain = spec.terrain?.map((piece) => ({
    ...piece,
    rectangle: { ...piece.rectangle!, ...move({ facing: 0, ...piece.rectangle! }) },
  }));
  return { ...spec, a: units(spec.a), b: units(spec.b), terrain };
}

/** Clockwise about one point, which is carried to another. */
const turned =
  (degrees: number, about: number, to = about) =>
  ({ x, y, facing }: Pose): Pose => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    const [dx, dy] = [x - about, y - about];
    return { x: to + dx * cos + dy * sin, y: to - dx * sin + dy * cos, facing: facing + degrees };
  };

const mirrored = ({ x, y, facing }: Pose): Pose => ({ x: 36 - x, y, facing: -facing });
const VAST = { width: 200, depth: 200 };

/** All that a charge comes to, with its places put through `move`. */
function outcomeOf(spec: Spec, move = (pose: Pose) => pose) {
  let answer!: WhatIf;
  const refusal = refused(() => (answer = tryCharge(spec)));
  if (refusal) return refusal.code;
  const round = (value: number) => Math.round(value * 1e4) + 0;
  const place = (pose: Pose) => {
    const { x, y, facing } = move(pose);
    return [x, y, Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)].map(round);
  };
  const clash = ({ charge, assault, routed }: Clash) => [charge.target, place(charge.to), assault.dice, routed];
  const { hold, bar, flee } = answer;
  const faces = flee?.faces.map(({ ending: { to, through, stopped }, caught, escape }) => ({
    ending: [place(to), through, stopped],
    caught: caught && clash(caught),
    redirects: escape?.redirects.map(clash),
  }));
  return { hold: clash(hold), bar, faces };
}

// One stream repeats after a few dozen layouts, so each batch has its own.
const streams = Array.from({ length: LAYOUTS / 40 }, (_, seed) => randomOf(seed));
const specs = streams.flatMap((random) => Array.from({ length: 40 }, () => randomSpec(random)));

test('no charge or flight leaves units overlapping, off the table, or a runner within 1" of another enemy', () => {
  const seen = new Set<string>();
  for (const spec of specs.filter((each) => !refused(() => tryCharge(each)))) {
    const friends = spec.b.map(({ id }) => id!);
    const willing = tryCharge(spec);
    const asked = willing.flee?.faces.some(({ ending }) => ending.through.length > 0);
    for (const { hold, flee } of [willing, ...(asked ? [tryCharge(spec, friends)] : [])]) {
      expect(faultsIn(hold.scene.field)).toEqual([]);
      expect(apart(unitOf(hold.scene.field, 'horse'), unitOf(hold.scene.field, 'foot'))).toBeLessThan(1e-6);
      for (const { scene, ending, caught } of flee?.faces ?? []) {
        const runner = unitOf(scene.field, 'foot');
        const enemies = scene.field.units.filter(({ side, id }) => side === 'a' && id !== 'horse');
        expect(faultsIn(scene.field)).toEqual([]);
        expect(Math.min(...enemies.map((enemy) => apart(runner, enemy)))).toBeGreaterThan(1 - 1e-6);
        seen.add(ending.stopped?.why ?? (ending.through.length > 0 ? 'through' : caught ? 'caught' : 'free'));
      }
    }
  }
  // Or the layouts would prove little.
  expect(seen.size).toBe(8);
});

test('turning or mirroring the whole table changes no outcome', () => {
  for (const [index, spec] of specs.slice(0, LAYOUTS / 4).entries()) {
    for (const move of [mirrored, turned(90 * (1 + (index % 3)), 18)])
      expect(outcomeOf(mapped(spec, move))).toEqual(outcomeOf(spec, move));
    // The edges cannot turn by an odd angle, so they are put out of reach.
    const open = { ...mapped(spec, turned(0, 18, 100)), table: VAST };
    const odd = turned(index * 7.31, 100);
    expect(outcomeOf(mapped(open, odd))).toEqual(outcomeOf(open, odd));
  }
});

describe('at odd angles', () => {
  const atAnyAngle = (check: (turn: (spec: Spec) => Spec, degrees: number) => void) =>
    fc.assert(
      fc.property(fc.noBias(fc.integer({ min: 0, max: 359_999 })), (thousandths) => {
        const degrees = thousandths / 1000;
        check((spec) => ({ ...mapped(spec, turned(degrees, 24, 100)), table: VAST }), degrees);
      }),
      { seed: 6, numRuns: 30 },
    );

  test('kow.move: exactly 1" from an enemy is legal, ahead or alongside, and less is not', () => {
    atAnyAngle((turn) => {
      const advance = (enemy: GivenUnit) =>
        refused(() => new Table(turn({ a: [horse()], b: [enemy] })).order('horse', 'advance'))?.code;
      expect([advance(foot(9)), advance(foot(8.9999))]).toEqual([undefined, 'too-close']);
      expect([advance(unit('foot', 41, 14, 0)), advance(unit('foot', 40.9999, 14, 0))]).toEqual([
        undefined,
        'too-close',
      ]);
    });
  });

  test.each(['2', '3'] as const)(
    'kow.charge and kow.caught: exactly in reach is in reach, in edition %s',
    (edition) => {
      atAnyAngle((turn) => {
        const from = (gap: number) =>
          tryCharge(turn({ a: [horse()], b: [foot(gap, { speed: 4 })], options: { edition } }));
        expect([refused(() => from(16)), refused(() => from(16.0001))?.code]).toEqual([undefined, 'out-of-reach']);
        expect([from(8).bar, from(8.0001).bar]).toEqual(['reached', undefined]);
        expect([from(9).flee!.escape, from(9.0001).flee!.escape]).toEqual([3 / 6, 4 / 6]);
      });
    },
  );

  test('kow.flee-blocked and kow.flee-through-friend: exactly 1" short of a slanted unit, or beyond it', () => {
    atAnyAngle((turn, degrees) => {
      const other = unit('other', 37, 30, degrees * 3.7);
      const gaps = [
        tryCharge(turn({ a: [horse(), other], b: [foot(12)] })),
        tryCharge(turn({ a: [horse()], b: [foot(12), other] })),
        tryCharge(turn({ a: [horse()], b: [foot(12), other] }), ['other']),
      ].map(({ flee }) => {
        const { field } = flee!.faces[0]!.scene;
        return apart(unitOf(field, 'foot'), unitOf(field, 'other'));
      });
      expect(gaps).toEqual([1, 1, 1].map((gap) => expect.closeTo(gap, 7)));
    });
  });
});

test.each(Array.from({ length: BATTLES }, (_, seed) => seed))('random battle %d is sound, and ends', (seed) => {
  const random = randomOf(seed);
  const spec = randomSpec(random);
  const options = { ...spec.options, turns: 3, activation: seed % 4 === 3 ? 'alternate' : 'bag' } as const;
  const table = new Table({ ...spec, options }, [], `seed ${seed}`, seed % 2 ? ['a', 'b'] : []);
  const send = ({ type, form = type, side }: any, { prompt, ...body }: any) => {
    if (form === 'roll') {
      const { count, marks } = table.prompt.data;
      const faces = Array.from({ length: count }, () => 1 + random(6));
      const thrown = marks ? { mark: marks[random(marks.length)] } : { faces };
      return table.decide([], (matter) => answerRolls(matter, { seat: null, ...thrown }));
    }
    if (form === 'choose')
      return table.decide([], (matter) => answerPrompt(matter, { form, seat: null, answer: body }));
    return table.send(form, body, [], side);
  };

  for (let step = 0; table.battle.status === 'active'; step++) {
    expect(step).toBeLessThan(2000);
    const before = table.game.units;
    const { moves } = offersIn(KINGS_OF_WAR, table.battle);
    const attacks = moves.filter(({ type }) => /charge|shoot/.test(type));
    const pool = attacks.length > 0 && random(3) > 0 ? attacks : moves;
    const offer = pool[random(pool.length)]!;
    // Only an invented body may be refused, never the one offered.
    if (refusalFrom(() => send(offer, fill(offer.schema, random)))) send(offer, offer.body);
    if (table.game.units.some(({ at }, index) => at !== before[index]!.at)) expect(faultsIn(table.game)).toEqual([]);
    if (random(25) === 0)
      refusalFrom(() => table.decide([], (matter) => requestUndo(matter, table.log, { seat: null })));
  }

  const known = KINGS_OF_WAR.rules.map(({ id }) => id);
  expect(fold(KINGS_OF_WAR, table.log)).toEqual(table.battle);
  expect(table.log.filter(({ rule, type }) => (rule && !known.includes(rule)) || type === 'action.cancelled')).toEqual(
    [],
  );
  const sentences = table.log.flatMap((event) => Object.values(narrate(KINGS_OF_WAR, table.game, event)));
  expect(sentences.filter((sentence) => /undefined|NaN|\[object/.test(sentence))).toEqual([]);
});
