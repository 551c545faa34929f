// Rows 2 to 4 of the miscast table are refereed. For the rest, the player records what his book says.
import type { Prompt } from '../../../engine/events.js';
import { FLAG, form, NOTE, whole, type Offer } from '../../../engine/forms.js';
import { ask, once, remember, roll, sum, type Procedure } from '../../../engine/procedure.js';
import { illegal } from '../../../engine/refusal.js';
import { say } from '../../../engine/text.js';
import { fromInches } from '../distance.js';
import type { Game } from '../game.js';
import { onTable, sideOf, sidesFromActive, sidesInPlay } from '../lookup.js';
import { holdRollOff } from '../roll-off.js';
import type { Referee } from '../scenario.js';
import { ableWizards, intentFields, takeAim, wizardNamed, type Aim, type Intent } from './aim.js';
import { strikeWithMagic, unleash } from './effect.js';
import { endSpells } from './spells.js';

const RULE = 'sixth.miscast';

export interface MiscastRecord {
  note?: string;
  /** On the wizard. */
  hits?: { count: number; strength: number };
  losesSpell?: boolean;
  losesLevel?: boolean;
  /** For the rest of this phase. */
  stopsCasting?: boolean;
  endsPhase?: boolean;
}

export interface FreeCast extends Intent {
  decline?: boolean;
}

function* hurt(
  referee: Referee,
  side: string,
  units: (string | null | undefined)[],
  count: number,
  strength: number,
): Procedure {
  for (const id of units) {
    const hits = { dice: String(count), strength };
    if (id) yield* strikeWithMagic(referee, id, { name: 'miscast', rule: RULE, side, cause: 'mishap', hits });
  }
}

/** What else touches the wizard is for the players to report. */
function* explode(referee: Referee, { side, caster }: Aim): Procedure {
  const victims = yield* remember('victims', () => {
    const wizard = wizardNamed(referee.game, caster);
    return [wizard?.id ?? null, wizard?.rides ?? null];
  });
  yield* hurt(referee, side, victims, 1, 10);
}

function* castForFree(referee: Referee, { side: victim, spell: { castingValue: most } }: Aim): Procedure {
  const rule = referee.scenario.rules.opponent;
  const aim = yield* once('free spell', function* () {
    const opponents = sidesFromActive(referee.game).filter((side) => side !== victim);
    if (opponents.length === 0) return null;
    const side = yield* holdRollOff(referee, rule, 'miscast', opponents);
    const { game } = referee;
    if (sideOf(game, side).listed && ableWizards(game, side).length === 0) return null;
    const check = (answer: FreeCast): void => {
      if (answer.decline || takeAim(game, side, answer).spell.castingValue <= most) return;
      const text = say(
        `The free spell's casting value is ${most} at most.`,
        `La dificultad del hechizo gratuito es ${most} como mucho.`,
      );
      throw illegal('spell-too-strong', text, { rule: RULE, field: 'spell', legal: { max: most } });
    };
    const answer = yield* ask({
      type: 'cast-free-spell',
      form: 'cast-free-spell',
      rule: RULE,
      side,
      subject: side,
      data: { most },
      check,
    });
    if (answer.decline) return null;
    const chosen = takeAim(game, side, answer);
    const { caster, spell, targets } = chosen;
    endSpells(referee, (each) => each.caster === caster);
    referee.record('spell.attempted', RULE, {
      side,
      caster,
      spell,
      targets,
      dice: 0,
      total: spell.castingValue,
      outcome: 'cast',
    });
    return chosen;
  });
  if (aim) yield* unleash(referee, aim, aim.spell.castingValue);
}

function* applyTheBook(referee: Referee, { side, caster, spell }: Aim, total: number): Procedure {
  const hits = yield* once('record', function* () {
    if (!sidesInPlay(referee.game).includes(side)) return null;
    const question = {
      type: 'record-miscast',
      form: 'record-miscast',
      rule: RULE,
      side,
      subject: side,
      data: { caster, total },
    };
    const {
      note,
      endsPhase = false,
      stopsCasting = false,
      losesSpell,
      losesLevel,
      hits: suffered,
    } = yield* ask<MiscastRecord>(question);
    referee.record('miscast.recorded', RULE, {
      side,
      caster,
      note,
      endsPhase,
      stopsCasting,
      lostSpell: losesSpell ? spell.name : undefined,
    });
    const wizard = wizardNamed(referee.game, caster);
    if (losesLevel && wizard && onTable(wizard)) {
      referee.record('wizard.changed', RULE, {
        unit: caster,
        changes: { wizardLevel: Math.max(0, wizard.wizardLevel - 1) },
      });
    }
    return suffered ?? null;
  });
  if (hits) yield* hurt(referee, side, [wizardNamed(referee.game, caster)?.id], hits.count, hits.strength);
}

export function* miscast(referee: Referee, aim: Aim): Procedure {
  const { side, caster } = aim;
  const total = yield* once('miscast', function* () {
    const who = { rule: RULE, subject: caster, side };
    const row = sum(yield* roll({ ...who, step: 'miscast', count: 2 }));
    const [inches] = yield* roll({ ...who, step: 'thrown', count: row === 3 ? 1 : 0 });
    referee.record('miscast.rolled', RULE, {
      side,
      caster,
      total: row,
      thrown: inches && fromInches(inches, referee.game.options.distanceUnit),
    });
    if (row === 3 && wizardNamed(referee.game, caster))
      referee.record('wizard.changed', RULE, { unit: caster, changes: { dazed: true } });
    return row;
  });
  if (total === 2) yield* explode(referee, aim);
  if (total === 4) yield* castForFree(referee, aim);
  if (total >= 5) yield* applyTheBook(referee, aim, total);
}

export function miscastOffer(_game: Game, { type, side, data }: Prompt): Offer {
  const { total } = data as { total: number };
  const hits = form({ count: whole(1, 20), strength: whole(1, 10) });
  return {
    type,
    label: say(
      `Record what your book says for a miscast of ${total}`,
      `Anotar lo que dice tu libro para una disfunción de ${total}`,
    ),
    side,
    schema: form({}, { note: NOTE, hits, losesSpell: FLAG, losesLevel: FLAG, stopsCasting: FLAG, endsPhase: FLAG }),
    body: {},
  };
}

export function freeCastOffer(game: Game, { type, side, data }: Prompt): Offer {
  const { most } = data as { most: number };
  return {
    type,
    label: say(
      `Cast a free spell of casting value ${most} or less, or decline`,
      `Lanzar gratis un hechizo de dificultad ${most} o menos, o renunciar`,
    ),
    side,
    schema: form({}, { decline: FLAG, ...intentFields(game, side, ableWizards(game, side)) }),
    body: { decline: true },
  };
}
