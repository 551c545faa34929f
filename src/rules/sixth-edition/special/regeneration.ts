import { once, remember, rollSuccesses, sum, type Procedure } from '../../../engine/procedure.js';
import { say } from '../../../engine/text.js';
import type { Cause, Game, Harm } from '../game.js';
import { onTable, unitOf } from '../lookup.js';
import type { Tally } from '../melee/scores.js';
import type { Referee } from '../scenario.js';
import { whenHas } from '../traits.js';
import type { SpecialRule } from './rule.js';

const id = 'sixth.regeneration';

/** A unit's open wounds from one side and cause, which are rolled for together. */
interface Batch extends Pick<Harm, 'cause' | 'by'> {
  unit: string;
  wounds: number;
}

function batchesIn(game: Game, causes: Cause[]): Batch[] {
  return game.units.flatMap(({ id: unit, harm }) =>
    harm.flatMap(({ cause, by }, index) => {
      const alike = (each: Harm): boolean => each.cause === cause && each.by === by;
      const wounds = sum(harm.filter(alike).map(({ regenerable }) => regenerable));
      return wounds > 0 && causes.includes(cause) && harm.findIndex(alike) === index ? { unit, cause, by, wounds } : [];
    }),
  );
}

/** Gives how many were undone. */
function* mend(referee: Referee, batch: Batch): Procedure<number> {
  const unit = unitOf(referee.game, batch.unit);
  if (!onTable(unit)) return 0;
  const dice = { rule: id, step: 'regenerate', subject: unit.id, side: unit.side, count: batch.wounds, need: 4 };
  const { successes: wounds } = yield* rollSuccesses(dice);
  const each = unit.profile.wounds ?? 1;
  const left = unit.models * each - unit.woundsLost + wounds;
  const models = Math.ceil(left / each);
  referee.record('wounds.regenerated', id, {
    ...batch,
    rolled: batch.wounds,
    wounds,
    models,
    woundsLost: models * each - left,
  });
  return wounds;
}

function* regenerate(referee: Referee, causes: Cause[]): Procedure<Batch[]> {
  const undone: Batch[] = [];
  for (const batch of yield* remember('wounds', () => batchesIn(referee.game, causes))) {
    const wounds = yield* once(`${batch.unit} ${batch.cause} ${batch.by ?? ''}`, () => mend(referee, batch));
    undone.push({ ...batch, wounds });
  }
  return undone;
}

/** There is no overkill on one who gets up again. */
function withoutUndone(game: Game, tallies: Tally[], undone: Batch[]): Tally[] {
  const rose = (target: string): boolean =>
    undone.some(({ unit }) => unit === target) && unitOf(game, target).models > 0;
  return [
    ...tallies.map((tally) => (rose(tally.target) ? { ...tally, overkill: 0 } : tally)),
    ...undone.map(({ unit, by, wounds }) => ({
      by: by ?? '',
      against: unitOf(game, unit).side,
      target: unit,
      wounds: -wounds,
      overkill: 0,
    })),
  ];
}

export const REGENERATION: SpecialRule = {
  id,
  summary: say(
    "After all the phase's attacks each wound is undone on 4+. Models return, and those wounds count for neither result nor panic. Not against fire or a killing blow.",
    'Tras todos los ataques de la fase, cada herida se anula con 4+. Las miniaturas vuelven, y esas heridas no cuentan para el resultado ni el pánico. No vale contra fuego ni golpe letal.',
  ),
  ruling: say(
    'Fire stops it for the wounds that it causes. Wounds that the players report are taken to be final.',
    'El fuego solo la impide para las heridas que causa. Las heridas que anotan los jugadores se toman como definitivas.',
  ),
  effects: whenHas(['regeneration'], { regenerates: true }),
  on: {
    *afterBlows(referee, { units, tallies }) {
      const undone = yield* regenerate(referee, ['close-combat']);
      return undone.length > 0 ? { units, tallies: withoutUndone(referee.game, tallies, undone) } : undefined;
    },
    *attacksEnd(referee, { causes }) {
      yield* regenerate(referee, causes);
    },
  },
};
