import { form, whole, type Offer } from '../../../engine/forms.js';
import { once, remember, roll, sum, type Procedure } from '../../../engine/procedure.js';
import { illegal } from '../../../engine/refusal.js';
import { say } from '../../../engine/text.js';
import type { Spell } from '../army.js';
import { canBeResolved, phaseIsPast, requirePhase } from '../checks.js';
import type { CastOutcome } from '../events.js';
import type { Game, Unit } from '../game.js';
import { sideOf } from '../lookup.js';
import type { Action, Referee, Scenario } from '../scenario.js';
import { advanceTo } from '../side-turn.js';
import {
  ableWizards,
  casterId,
  hasTried,
  intentFields,
  takeAim,
  targetsFor,
  wizardNamed,
  type Aim,
  type Intent,
} from './aim.js';
import { hasPair } from './dispel.js';
import { unleash } from './effect.js';
import { miscast } from './miscast.js';
import { poolOf } from './pools.js';
import { endSpells } from './spells.js';

const RULE = 'sixth.casting';
const LEAST_TOTAL = 3;
const HIGHEST_LEVEL = 4;

export interface Cast extends Intent {
  dice: number;
}

function mostDice(game: Game, side: string, wizard: Unit | undefined, scenario: Scenario): number {
  return Math.min(poolOf(game, side, scenario).power, (wizard?.wizardLevel ?? HIGHEST_LEVEL) + 1);
}

function prepare(game: Game, body: Cast, scenario: Scenario): Aim {
  const side = game.clock.active ?? '';
  const aim = takeAim(game, side, body);
  if (hasTried(game, aim.caster, aim.spell.name)) {
    const text = say(
      'A wizard tries each spell once in a phase.',
      'Un hechicero intenta cada hechizo una vez por fase.',
    );
    throw illegal('spell-already-tried', text, { rule: RULE, field: body.spell ? 'spell.name' : 'spellName' });
  }
  const max = mostDice(game, side, wizardNamed(game, aim.caster), scenario);
  if (body.dice > max) {
    const text = say(
      `At most ${max} dice: the wizard's level plus one, and what is left in the pool.`,
      `Como mucho ${max} dados: el nivel del hechicero más uno, y lo que quede en la reserva.`,
    );
    throw illegal('not-enough-dice', text, { rule: RULE, field: 'dice', legal: { min: Math.min(1, max), max } });
  }
  return aim;
}

/** Two 1s beat two 6s. */
function outcomeOf(faces: number[], castingValue: number): CastOutcome {
  if (hasPair(faces, 1)) return 'miscast';
  if (hasPair(faces, 6)) return 'irresistible';
  return sum(faces) >= Math.max(LEAST_TOTAL, castingValue) ? 'cast' : 'failed';
}

function* attempt(referee: Referee, aim: Aim, dice: number): Procedure<{ total: number; outcome: CastOutcome }> {
  const { side, caster, spell, targets } = aim;
  const need = Math.max(LEAST_TOTAL, spell.castingValue);
  endSpells(referee, (each) => each.caster === caster);
  const faces = yield* roll({
    rule: RULE,
    step: 'cast',
    subject: caster,
    side,
    count: dice,
    need,
    test: 'total-at-least',
  });
  const [total, outcome] = [sum(faces), outcomeOf(faces, spell.castingValue)];
  referee.record('spell.attempted', RULE, { side, caster, spell, targets, dice, total, outcome });
  return { total, outcome };
}

export const cast: Action<Cast> = {
  check(game, order, scenario) {
    requirePhase(game, order, 'magic');
    prepare(game, order.body, scenario);
  },
  *run(referee, { body }) {
    // Settled first: a wizard who rallies or recovers on the way must not make the order ambiguous after the dice.
    const aim = yield* remember('aim', () => prepare(referee.game, body, referee.scenario));
    yield* advanceTo(referee, 'magic');
    const { total, outcome } = yield* once('attempt', () => attempt(referee, aim, body.dice));
    if (outcome === 'miscast') yield* miscast(referee, aim);
    else if (outcome !== 'failed') yield* unleash(referee, aim, outcome === 'irresistible' ? null : total);
  },
};

/** A spell from the wizard's list, or else a blank one for the player to fill in from his book. */
function exampleFor(game: Game, side: string, wizard: Unit | undefined): Intent {
  const caster = wizard?.id ?? casterId(side);
  const targetOf = ({ target }: Spell): string[] | undefined => {
    if (target === 'area' || target === 'none') return [];
    const found = targetsFor(game, side, target).find(({ id }) =>
      game.units.every((unit) => unit.id !== id || canBeResolved(unit)),
    );
    return found && [found.id];
  };
  const known = wizard?.spells.find((spell) => !hasTried(game, caster, spell.name) && targetOf(spell));
  if (known) return { caster, spellName: known.name, targets: targetOf(known) };
  let name = 'Spell 1';
  for (let number = 2; hasTried(game, caster, name); number++) name = `Spell ${number}`;
  return { caster: wizard?.id, spell: { name, castingValue: 7, target: 'none' } };
}

export function castOffers(game: Game, scenario: Scenario): Offer[] {
  const { active: side } = game.clock;
  if (!side || phaseIsPast(game, 'magic')) return [];
  const unlisted = hasTried(game, casterId(side), '') ? [] : [undefined];
  return (sideOf(game, side).listed ? ableWizards(game, side) : unlisted).flatMap((wizard) => {
    const dice = mostDice(game, side, wizard, scenario);
    if (dice === 0) return [];
    return {
      type: 'cast',
      label: wizard
        ? say(`Cast a spell with ${wizard.name}`, `Lanzar un hechizo con ${wizard.name}`)
        : say('Cast a spell', 'Lanzar un hechizo'),
      side,
      schema: form({ dice: whole(1, dice) }, intentFields(game, side, wizard ? [wizard] : [])),
      body: { ...exampleFor(game, side, wizard), dice },
    };
  });
}
