import { DICE_NOTATION } from '../engine/dice-notation.js';
import { Flag, Nested, OneOf, Str, Whole } from '../platform/http/fields.js';
import { SPELL_TARGETS, type Spell } from '../rules/sixth-edition/army.js';

export class SpellHitsDto {
  @Str('How many: `3`, `D6`, `2D6` or `D3+1`.', { pattern: DICE_NOTATION, example: 'D6' })
  dice!: string;

  @Whole('Their Strength.', { min: 1, max: 10, example: 4 })
  strength!: number;

  @Flag('Armour does not save against them.', { optional: true })
  noArmourSave?: boolean;
}

export class SpellDto implements Spell {
  @Str('Its name.', { example: 'Cinder Dart' })
  name!: string;

  @Whole('The total needed to cast it.', { min: 1, max: 30, example: 6 })
  castingValue!: number;

  @OneOf(SPELL_TARGETS, 'What it is cast on. `area` could affect either enemy, whichever units it finds.')
  target!: Spell['target'];

  @Nested(SpellHitsDto, 'The hits on each target.', { optional: true })
  hits?: SpellHitsDto;

  @Str('What else it does, for the players to apply.', { optional: true, max: 500 })
  effect?: string;

  @Flag('It lasts until it is dispelled or ended.', { optional: true })
  remainsInPlay?: boolean;
}
