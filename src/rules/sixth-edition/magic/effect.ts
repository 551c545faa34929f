import { rollNotation } from '../../../engine/dice-notation.js';
import { once, remember, type Procedure } from '../../../engine/procedure.js';
import type { Spell } from '../army.js';
import { canBeResolved } from '../checks.js';
import { inflict, rollDamage } from '../damage.js';
import { removeIfSlain } from '../destruction.js';
import type { Cause } from '../game.js';
import { onTable, sidesInPlay, unitOf } from '../lookup.js';
import type { Referee } from '../scenario.js';
import { bestResistance, wizardNamed, type Aim } from './aim.js';

const RULE = 'sixth.casting';

export interface MagicHits {
  /** The spell, or the miscast. */
  name: string;
  rule: string;
  side: string;
  cause: Cause;
  hits: NonNullable<Spell['hits']>;
}

export function* strikeWithMagic(
  referee: Referee,
  id: string,
  { name, rule, side, cause, hits }: MagicHits,
): Procedure {
  yield* once(`hits on ${id}`, function* () {
    const target = unitOf(referee.game, id);
    if (!onTable(target) || !canBeResolved(target)) return;
    const count = yield* rollNotation(hits.dice, { rule, step: 'hits', subject: id, side });
    const damage = yield* rollDamage(side, target, count, { strength: hits.strength, noArmourSave: hits.noArmourSave });
    referee.record('spell.hit', rule, { spell: name, target: id, ...damage });
    inflict(referee, id, damage.unsaved, side, cause);
  });
  yield* removeIfSlain(referee, id, { cause, by: [side] });
}

/** Hits on a side without a list are the players' to roll. */
function* takeEffect(referee: Referee, { side, caster, spell, targets }: Aim): Procedure {
  const { name, effect, hits } = spell;
  yield* remember('effect', () => {
    const id = `spell-${referee.game.spellsCast}`;
    const inPlay = spell.remainsInPlay ? { id, side, caster, spell, targets, fresh: true } : undefined;
    referee.record('spell.took-effect', RULE, { side, spell: name, effect, inPlay });
  });
  if (!hits) return;
  for (const { id } of referee.game.units.filter((unit) => targets.includes(unit.id))) {
    yield* strikeWithMagic(referee, id, { name, rule: RULE, side, cause: 'magic', hits });
  }
}

/** A spell that has been cast takes effect unless it is dispelled. `total` is null for irresistible force. */
export function* unleash(referee: Referee, aim: Aim, total: number | null): Procedure {
  const stopped = yield* once('dispel', function* () {
    const { game } = referee;
    const { side, caster, spell, onlyAgainst } = aim;
    const wizard = wizardNamed(game, caster);
    // The caster may have left the table while the bids were awaited.
    if (!sidesInPlay(game).includes(side) || (wizard && !onTable(wizard))) return true;
    if (total === null) return false;
    const resistance = bestResistance(game, aim);
    return yield* referee.scenario.dispel(referee, { side, spell: spell.name, total, onlyAgainst, resistance });
  });
  if (!stopped) yield* takeEffect(referee, aim);
}
