// Who casts what at whom: the part of a casting that is settled before any die.
import { DICE_NOTATION } from '../../../engine/dice-notation.js';
import { FLAG, form, listOf, NAME, NOTE, oneOf, pick, whole, type Named, type Schema } from '../../../engine/forms.js';
import { illegal } from '../../../engine/refusal.js';
import { say, type Text } from '../../../engine/text.js';
import { SPELL_TARGETS, type Spell } from '../army.js';
import { livingUnit, refuseFor, requireProfile } from '../checks.js';
import type { Game, Unit } from '../game.js';
import { distinct, hostOf, idsOf, isInPlay, onTable, partyOf, sideOf, unitsOf } from '../lookup.js';
import type { Casting } from '../scenario.js';

const RULE = 'sixth.casting';

export interface Intent {
  /** A wizard's id; for a side without a list, any name. */
  caster?: string;
  /** The spell as data, or the name of one in the wizard's list. */
  spell?: Spell;
  spellName?: string;
  /** Units, or a side's id for the troops of a side without a list. */
  targets?: string[];
  /** The magic resistance of those troops. */
  resistance?: number;
}

export interface Aim extends Pick<Casting, 'side' | 'onlyAgainst'> {
  caster: string;
  spell: Spell;
  targets: string[];
  declaredResistance: number;
}

const sameName = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export function hasTried({ attempts }: Game, caster: string, spell: string): boolean {
  return attempts.some((each) => each.caster === caster && sameName(each.spell, spell));
}

function whyCannotCast(game: Game, { id, name, wizardLevel, status, dazed }: Unit): Text | undefined {
  if (wizardLevel === 0) return say(`${name} is not a wizard.`, `${name} no es un hechicero.`);
  if (status === 'fleeing') return say(`${name} is fleeing.`, `${name} está huyendo.`);
  if (dazed)
    return say(
      `${name} cannot cast until he rolls a 6 as his magic phase begins.`,
      `${name} no puede lanzar hechizos hasta sacar un 6 al empezar su fase de magia.`,
    );
  return hasTried(game, id, '')
    ? say(`${name} can cast no more in this phase.`, `${name} no puede lanzar más hechizos en esta fase.`)
    : undefined;
}

export function ableWizards(game: Game, side: string): Unit[] {
  return unitsOf(game, side).filter((unit) => !whyCannotCast(game, unit));
}

export function wizardNamed(game: Game, id: string): Unit | undefined {
  return game.units.find((unit) => unit.id === id);
}

/** A name in a side without a list is prefixed with the side, so that it is never taken for a unit. */
export function casterId(side: string, name = 'Wizard'): string {
  return `${side}: ${name}`;
}

function casterOf(game: Game, side: string, named: string | undefined): { caster: string; known: Spell[] } {
  if (!sideOf(game, side).listed) {
    const caster = casterId(side, named);
    if (!hasTried(game, caster, '')) return { caster, known: [] };
    throw illegal(
      'cannot-cast',
      say('That wizard can cast no more in this phase.', 'Ese hechicero no puede lanzar más hechizos en esta fase.'),
      { rule: RULE, field: 'caster' },
    );
  }
  const able = ableWizards(game, side);
  const details = { rule: RULE, field: 'caster', legal: idsOf(able) };
  const wizard = named === undefined ? able.find(() => able.length === 1) : livingUnit(game, named, 'caster');
  if (wizard?.side !== side)
    throw illegal('cannot-cast', say('Name one of your own wizards.', 'Indica uno de tus hechiceros.'), details);
  refuseFor(whyCannotCast(game, wizard), 'cannot-cast', details);
  return { caster: wizard.id, known: wizard.spells };
}

function spellOf({ spell, spellName }: Intent, known: Spell[]): Spell {
  const found = spell ?? known.find(({ name }) => sameName(name, spellName ?? ''));
  if (found && !(spell && spellName)) return found;
  const text = say(
    "Give either the spell, or the name of one in the wizard's list.",
    'Indica el hechizo, o bien el nombre de uno de la lista del hechicero.',
  );
  throw illegal('unknown-spell', text, { rule: RULE, field: 'spellName', legal: known.map(({ name }) => name) });
}

/** What a spell of this kind can be cast on. */
export function targetsFor(game: Game, side: string, kind: Spell['target']): (Named & { side: string })[] {
  const unlisted = game.sides
    .filter((each) => !each.listed && isInPlay(game, each))
    .map(({ id, name }) => ({ id, name, side: id }));
  const fits = {
    enemy: (of: string) => of !== side,
    friend: (of: string) => of === side,
    area: () => true,
    none: () => false,
  }[kind];
  return [...game.units.filter(onTable), ...unlisted].filter((target) => fits(target.side));
}

/** A character's resistance shields the unit that he is with, and the unit's shields him. */
function resistanceOf(game: Game, id: string, declared: number): number {
  const unit = game.units.find((each) => each.id === id);
  return unit
    ? Math.max(...partyOf(game, hostOf(game, unit).id).map(({ magicResistance }) => magicResistance))
    : declared;
}

export function takeAim(game: Game, side: string, intent: Intent): Aim {
  const { caster, known } = casterOf(game, side, intent.caster);
  const spell = spellOf(intent, known);
  const { targets = [] } = intent;
  const legal = targetsFor(game, side, spell.target);
  const affected = legal.filter(({ id }) => targets.includes(id));
  const needsTarget = spell.target === 'enemy' || spell.target === 'friend';
  if (affected.length < targets.length || (needsTarget && targets.length === 0)) {
    const text = say(
      `Those are not targets for ${spell.name} (${spell.target}).`,
      `Esos no son objetivos para ${spell.name} (${spell.target}).`,
    );
    throw illegal('illegal-target', text, { rule: RULE, field: 'targets', legal: idsOf(legal) });
  }
  if (spell.hits)
    for (const unit of game.units.filter(({ id }) => targets.includes(id))) requireProfile(unit, 'targets');

  const [only, ...others] = distinct(affected.map((target) => target.side));
  const onlyAgainst = spell.target === 'enemy' && others.length === 0 ? (only ?? null) : null;
  return { side, caster, spell, targets, onlyAgainst, declaredResistance: intent.resistance ?? 0 };
}

/** Among the enemies that the spell affects and that are still there. */
export function bestResistance(game: Game, { side, targets, declaredResistance }: Aim): Casting['resistance'] {
  const enemies = targetsFor(game, side, 'enemy')
    .filter(({ id }) => targets.includes(id))
    .map((target) => ({ side: target.side, dice: resistanceOf(game, target.id, declaredResistance) }));
  const dice = Math.max(0, ...enemies.map((enemy) => enemy.dice));
  const best = enemies.filter((enemy) => dice > 0 && enemy.dice === dice);
  return { dice, sides: distinct(best.map((enemy) => enemy.side)) };
}

const SPELL_SCHEMA = form(
  { name: NAME, castingValue: whole(1, 30), target: oneOf(SPELL_TARGETS) },
  {
    hits: form(
      { dice: { type: 'string', pattern: DICE_NOTATION.source }, strength: whole(1, 10) },
      { noArmourSave: FLAG },
    ),
    effect: NOTE,
    remainsInPlay: FLAG,
  },
);

/** The fields of an `Intent`, for a form. */
export function intentFields(game: Game, side: string, wizards: Unit[]): Record<string, Schema> {
  const known = distinct(wizards.flatMap(({ spells }) => spells.map(({ name }) => name)));
  return {
    caster: wizards.length > 0 ? pick(wizards) : NAME,
    spell: SPELL_SCHEMA,
    ...(known.length > 0 && { spellName: oneOf(known) }),
    targets: listOf(pick(targetsFor(game, side, 'area')), 0),
    resistance: whole(0, 6),
  };
}
