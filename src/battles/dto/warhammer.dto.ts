import { PickType } from '@nestjs/swagger';
import { SpellDto } from '../../magic/spell.dto.js';
import { Flag, Nested, Num, OneOf, Str, Whole } from '../../platform/http/fields.js';
import { RosterCompanionDto } from '../../rosters/dto/roster.dto.js';
import { ProfileDto, TroopsDetailsDto } from '../../rosters/dto/troops.dto.js';
import {
  PHASES,
  STAGES,
  UNIT_STATUSES,
  type Phase,
  type Stage,
  type UnitStatus,
} from '../../rules/sixth-edition/game.js';
import { DeclaredDto } from './declaration.dto.js';
import { OptionsDto } from './options.dto.js';

export class UnitDto extends PickType(TroopsDetailsDto, [
  'troopType',
  'character',
  'championAttacks',
  'weapons',
  'missileWeapons',
  'armour',
  'traits',
  'battleStandard',
  'standard',
  'musician',
  'wizardLevel',
  'dispelDice',
]) {
  @Str('The slug that requests name it by.', { example: 'wardens-toll-guard' })
  id!: string;

  @Str("Its side's id.", { example: 'wardens' })
  side!: string;

  @Str("The player's own name for it, or the list's.", { example: 'Toll Guard' })
  name!: string;

  @Num('What it scores when destroyed.', { example: 205 })
  points!: number;

  @OneOf(UNIT_STATUSES, '`withdrawn` is a unit of a side that conceded.')
  status!: UnitStatus;

  @Flag('It has been placed.')
  deployed!: boolean;

  @Flag('It is in close combat.')
  engaged!: boolean;

  @Flag('It is the general.')
  general!: boolean;

  @Whole('Models left.', { example: 17 })
  models!: number;

  @Whole('Models at the start.', { example: 20 })
  startingModels!: number;

  @Whole('On the model that is next to fall.')
  woundsLost!: number;

  @Whole('Of the whole unit, without its characters.', { example: 17 })
  unitStrength!: number;

  @Whole('Its rank bonus, if nothing disrupts it.', { example: 2 })
  ranks!: number;

  @Num("Its Movement, or its steed's, in the battle's unit of distance.", { nullable: true, example: 10 })
  move!: number | null;

  @Nested(ProfileDto, 'Its characteristics.')
  profile!: ProfileDto;

  @Nested(RosterCompanionDto, 'Steeds and crew.', { list: {} })
  companions!: RosterCompanionDto[];

  @Whole('A stated save, in place of the one that `armour` gives; 7 is none.', { optional: true })
  armourSave?: number;

  @Whole('The roll needed; 7 is none.', { optional: true })
  wardSave?: number;

  @Whole('Extra dispel dice against spells that affect it.')
  magicResistance!: number;

  @Str('The unit that a character is with.', { nullable: true })
  joined!: string | null;

  @Str('The monster or chariot that it rides.', { nullable: true })
  rides!: string | null;

  @Flag('A miscast keeps it from casting.', { example: false })
  dazed!: boolean;

  @Nested(DeclaredDto, 'What the players have declared.')
  declared!: DeclaredDto;

  @Whole('Shown to its own side and the organiser.', { optional: true })
  dispelScrolls?: number;

  @Nested(SpellDto, 'Shown to its own side and the organiser.', { optional: true, list: {} })
  spells?: SpellDto[];
}

export class SideDto {
  @Str('Its id.', { example: 'wardens' })
  id!: string;

  @Str('Its name.', { example: 'Wardens' })
  name!: string;

  @Flag('It entered with a list.')
  listed!: boolean;

  @Flag('It has the dispel dice of Dwarfs.', { example: false })
  dwarfs!: boolean;

  @Flag('It has conceded.', { example: false })
  conceded!: boolean;

  @Flag('It has neither conceded nor been wiped out.')
  inPlay!: boolean;

  @Whole('Its deployment zone.', { nullable: true, min: 1, max: 3 })
  zone!: number | null;

  @Str('The sides that it has a recorded alliance with.', { list: {} })
  allies!: string[];
}

export class WarhammerDto {
  @Nested(OptionsDto, 'The options in force.')
  options!: OptionsDto;

  @OneOf(STAGES, 'Where the battle is.')
  stage!: Stage;

  @Whole('The turn after which it ends.', { example: 8 })
  lastTurn!: number;

  @Str("This turn's order of sides.", { list: {} })
  order!: string[];

  @Str('The side whose side turn it is.', { nullable: true })
  activeSide!: string | null;

  @OneOf(PHASES, 'The phase of that side turn.', { nullable: true })
  phase!: Phase | null;

  @Nested(SideDto, 'In the order in which they were entered.', { list: {} })
  sides!: SideDto[];

  @Nested(UnitDto, 'Every unit and character, the destroyed too.', { list: {} })
  units!: UnitDto[];
}
