import { illegal } from '../../engine/refusal.js';
import { slugOf } from '../../engine/slug.js';
import { say } from '../../engine/text.js';
import type { Army, MiscastRow, Spell } from '../sixth-edition/army.js';
import type { EnteredUnit } from '../sixth-edition/events.js';
import type { Options, Pool } from '../sixth-edition/game.js';
import { idsOf } from '../sixth-edition/lookup.js';
import type { Referee } from '../sixth-edition/scenario.js';
import { DEFAULT_OPTIONS } from './options.js';

const RULE = 'three-way.armies';

export interface Entrant {
  id: string;
  name: string;
  /** One for each player; `undefined` for a player without a list. */
  armies: (Army | undefined)[];
  /** For a side without a list. */
  dwarfs?: boolean;
  pool?: Partial<Pool>;
  /** In place of the battle's. */
  miscastTable?: MiscastRow[];
}

export interface Setup {
  options?: Partial<Options>;
  /** The organiser lets armies over the limit in. */
  acceptOverLimit?: boolean;
  sides: Entrant[];
  /** The club's. */
  spells?: Spell[];
  miscastTable?: MiscastRow[];
}

function checkMiscasts(rows: MiscastRow[] | undefined, field: string): void {
  const totals = (rows ?? []).flatMap((row) => row.totals);
  const twice = totals.find((total, index) => totals.indexOf(total) < index);
  if (twice === undefined) return;
  const text = say(`Two rows are for a total of ${twice}.`, `Hay dos filas para un total de ${twice}.`);
  throw illegal('rows-overlap', text, { rule: 'sixth.miscast', field });
}

function check({ sides, acceptOverLimit, miscastTable }: Setup, { pointsLimit }: Options): void {
  checkMiscasts(miscastTable, 'miscastTable');
  sides.forEach((side, index) => checkMiscasts(side.miscastTable, `sides.${index}.miscastTable`));
  if (sides.length !== 3) {
    throw illegal('wrong-side-count', say('The battle needs three sides.', 'La batalla necesita tres bandos.'), {
      rule: RULE,
      field: 'sides',
    });
  }
  sides.forEach(({ name, armies, pool }, index) => {
    const field = `sides.${index}.players`;
    if (armies.length !== 1) {
      throw illegal(
        'wrong-player-count',
        say('Each side is one player with one army.', 'Cada bando es un jugador con un ejército.'),
        { rule: RULE, field },
      );
    }
    const [army] = armies;
    if (army && pool) {
      const text = say(`The dice of ${name} come from its list.`, `Los dados de ${name} salen de su lista.`);
      throw illegal('side-has-a-list', text, { rule: 'three-way.magic-pools', field: `sides.${index}.pool` });
    }
    if (!army || army.points <= pointsLimit || acceptOverLimit) return;
    const text = say(
      `${name} has ${army.points} points and the limit is ${pointsLimit}. Raise options.pointsLimit, or set acceptOverLimit.`,
      `${name} tiene ${army.points} puntos y el límite es ${pointsLimit}. Sube options.pointsLimit o activa acceptOverLimit.`,
    );
    throw illegal('over-points-limit', text, { rule: RULE, field: `${field}.0.rosterId`, legal: { max: pointsLimit } });
  });
}

function enter(referee: Referee, side: string, { name, points, units }: Army): void {
  const { game } = referee;
  const taken = [...idsOf(game.sides), ...idsOf(game.units)];
  const ids: string[] = [];
  for (const unit of units) ids.push(slugOf(`${side.slice(0, 20)} ${unit.name}`, side, [...taken, ...ids]));
  const entered = units.map(({ dispelScrolls, spells, items, rides, ...unit }, index): EnteredUnit => ({
    ...unit,
    id: ids[index] as string,
    rides: rides === undefined ? null : (ids[rides] ?? null),
  }));
  const kits = units.map(({ dispelScrolls, spells, items }) => {
    const bound = (items ?? []).flatMap(({ spell }) => (spell ? { ...spell, bound: true } : []));
    return { dispelScrolls, spells: [...spells, ...bound], items };
  });
  const overLimit = points > game.options.pointsLimit;
  referee.record(
    'army.entered',
    RULE,
    { side, name, points, overLimit, units: entered },
    { audience: [side], data: { kits } },
  );
}

export function setUp(referee: Referee, setup: Setup): void {
  const fleeDice = setup.options?.distanceUnit ?? DEFAULT_OPTIONS.distanceUnit;
  const options = { ...DEFAULT_OPTIONS, fleeDice, ...setup.options };
  check(setup, options);
  const sides = setup.sides.map(
    ({ id, name, armies: [army], dwarfs, pool = {}, miscastTable = setup.miscastTable }) => ({
      id,
      name,
      listed: army !== undefined,
      dwarfs: dwarfs ?? army?.dwarfs ?? false,
      declaredPool: pool,
      miscastTable,
    }),
  );
  referee.record('game.set-up', RULE, { options, sides, spells: setup.spells });
  for (const { id, armies } of setup.sides) if (armies[0]) enter(referee, id, armies[0]);
}
