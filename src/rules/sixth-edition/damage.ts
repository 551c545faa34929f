import type { RollRequest } from '../../engine/dice.js';
import { impossible, roll, type Procedure } from '../../engine/procedure.js';
import { armourSave, toWound, type Blow } from './charts.js';
import type { Damage } from './events.js';
import { woundsLeft } from './formation.js';
import type { Cause, Unit } from './game.js';
import { unitOf } from './lookup.js';
import type { Referee } from './scenario.js';

export function* successes(request: RollRequest & { need: number }): Procedure<number> {
  const faces = yield* roll({ ...request, test: 'each-at-least' });
  return faces.filter((face) => face >= request.need).length;
}

/** Rolls to wound, then the armour save, then the ward save. `side` dealt the hits. */
export function* rollDamage(side: string, target: Unit, hits: number, blow: Blow): Procedure<Damage> {
  const { strength, weapon } = blow;
  const subject = target.id;
  const toughness = target.profile.toughness ?? 0;
  const need = toWound(strength, toughness);
  const modifiers = [
    { source: 'strength', value: strength - (weapon?.value ?? 0) },
    ...(weapon ? [weapon] : []),
    { source: 'toughness', value: -toughness },
  ];
  const wounding = { rule: 'sixth.to-wound', step: 'to-wound', subject, side, modifiers };
  const wounds = yield* need ? successes({ ...wounding, count: hits, need }) : impossible({ ...wounding, need: 7 });

  let unsaved = wounds;
  const saver = { subject, side: target.side };
  const armour = armourSave(target, blow);
  if (armour)
    unsaved -= yield* successes({
      rule: 'sixth.armour-save',
      step: 'armour-save',
      ...saver,
      count: unsaved,
      ...armour,
    });
  if (target.wardSave !== undefined && target.wardSave <= 6) {
    const ward = Math.max(2, target.wardSave);
    unsaved -= yield* successes({ rule: 'sixth.ward-save', step: 'ward-save', ...saver, count: unsaved, need: ward });
  }
  return { hits, strength, wounds, unsaved };
}

/** Removes whole models and carries the rest. Gives the wounds that found a model to land on. */
export function inflict(referee: Referee, id: string, unsaved: number, by: string | null, cause: Cause): number {
  const unit = unitOf(referee.game, id);
  const wounds = Math.min(unsaved, woundsLeft(unit));
  if (wounds === 0) return 0;
  const each = unit.profile.wounds ?? 1;
  const lost = unit.woundsLost + wounds;
  const models = unit.models - Math.floor(lost / each);
  referee.record('unit.wounded', 'sixth.casualties', { unit: id, wounds, by, cause, models, woundsLost: lost % each });
  return wounds;
}
