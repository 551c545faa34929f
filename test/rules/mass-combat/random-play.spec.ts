import { audit } from '../../../src/engine/audit.js';
import { narrate } from '../../../src/engine/narration.js';
import { refusalFrom } from '../../../src/engine/refusal.js';
import { openedLog } from '../../../src/engine/secrecy.js';
import { requestUndo } from '../../../src/engine/undo.js';
import { casualtiesView } from '../../../src/mass-combat/view.js';
import type { UnitSpec } from '../../../src/rules/mass-combat/armies.js';
import { ABILITIES, COVERS, GROUNDS } from '../../../src/rules/mass-combat/game.js';
import { MASS_COMBAT } from '../../../src/rules/mass-combat/mass-combat.js';
import { soldiersIn } from '../../../src/rules/mass-combat/soldiers.js';
import { TEMPLATE_IDS } from '../../../src/rules/mass-combat/templates.js';
import { fill, randomOf, type Random } from '../../support/random.js';
import { Field } from './field.js';

const BATTLES = Number(process.env.RANDOM_BATTLES ?? 9);
const LEFT_OUT = ['concede', 'finish', 'abandon'];
const RULE_IDS = MASS_COMBAT.rules.map(({ id }) => id);

function armyOf(random: Random): UnitSpec[] {
  const any = <T>(values: readonly T[]) => values[random(values.length)]!;
  return Array.from({ length: 1 + random(3) }, () => ({
    template: any(TEMPLATE_IDS),
    abilities: ABILITIES.filter(() => random(4) === 0),
    attacks: 1 + random(2),
    attack: { ability: 2 + random(3), proficiency: random(2) },
    presence: 4 + random(2),
    terrain: { ground: any(['open', ...GROUNDS]), elevated: random(4) === 0, cover: any(COVERS) },
  }));
}

function send(field: Field, offer: any, { prompt, ...body }: any) {
  const { type, form = type } = offer;
  if (type === 'undo') field.decide((matter) => requestUndo(matter, field.log, { seat: null }));
  else if (type === 'roll') field.type(body);
  else if (offer.body.prompt) field.answer(form, body);
  else field.order(form, body, offer.side);
}

function play(seed: number) {
  const random = randomOf(seed);
  const extras = {
    c: armyOf(random),
    allies: seed % 2 ? ['a', 'c'] : [],
    seed: String(seed),
    table: seed % 3 ? [] : ['a', 'b'],
  };
  const field = new Field(armyOf(random), armyOf(random), extras);
  for (let step = 0; field.battle.status === 'active' && step < 150; step++) {
    const { moves, anytime } = field.offers;
    const offers = random(6) > 0 ? moves : anytime.filter(({ type }) => !LEFT_OUT.includes(type));
    const offer = offers[random(2) * random(offers.length)]!;
    const refused = refusalFrom(() => send(field, offer, fill(offer.schema, random)));
    if (refused?.details.rule) expect(RULE_IDS).toContain(refused.details.rule);
    // Only an invented body may be refused, never the one offered.
    if (refused) send(field, offer, offer.body);
  }
  // Some stands, such as two Absolute Defences, end only when the game master says so.
  const lastRound = field.game.round + 15;
  for (let step = 0; field.battle.status === 'active'; step++) {
    if (step > 1500) throw new Error(`Stuck at ${JSON.stringify(field.log.slice(-3)).slice(0, 1500)}`);
    if (field.game.round === lastRound && field.game.lastRound === null) field.order('call-last-turn');
    const [first] = field.offers.moves;
    send(field, first, first!.body);
  }
  return field;
}

test.each(Array.from({ length: BATTLES }, (_, at) => at + 1))(
  'random battle %i ends with every soldier accounted for',
  (seed) => {
    const field = play(seed);
    expect(field.replayed).toEqual(field.battle);

    const undone = field.events('action.undone').map(({ action }) => action);
    const facts: any[] = field.log.filter(({ action }) => !undone.includes(action));
    for (const toll of casualtiesView(field.game).flatMap(({ units }) => units)) {
      const total = (type: string, shares: string) =>
        soldiersIn(
          facts.filter((fact) => fact.type === type && fact.data.unit === toll.id).flatMap(({ data }) => data[shares]),
        );
      expect(toll.dead).toBe(total('soldiers.fell', 'fallen') - total('soldiers.revived', 'revived') - toll.healed);
      expect(toll.dead + toll.survivors).toBe(toll.soldiers);
      expect(toll.dead).toBeGreaterThanOrEqual(0);
    }
    expect(
      field.game.units.flatMap(({ groups }) => groups).filter(({ living, count }) => living < 0 || living > count),
    ).toEqual([]);
    expect(field.log.filter(({ rule }) => rule && !RULE_IDS.includes(rule))).toEqual([]);
    expect(JSON.stringify(field.log.map((event) => narrate(MASS_COMBAT, field.game, event)))).not.toMatch(
      /undefined|null|NaN/,
    );

    const log = openedLog(field.log, { key: 'key', practiceSeed: String(seed) });
    expect(audit({ ...field.battle, ruleset: 'mass-combat', log }).serverDice).toBe(field.battle.draws);
  },
);
