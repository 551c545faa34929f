import { DICE_MODES, type DiceMode } from '../../engine/battle.js';
import { Flag, Nested, OneOf, Str, Uuid, Whole } from '../../platform/http/fields.js';
import { LIMITS } from '../../platform/limits.js';
import { RULE_SETS } from '../../rules/registry.js';
import { MOST_DICE } from '../../rules/sixth-edition/magic/pools.js';
import { VISIBILITIES, type Visibility } from '../battle.entity.js';
import { SeatDto } from './battle.dto.js';
import { ProgressDto } from './command.dto.js';
import { EventDto } from './event.dto.js';
import { GivenOptionsDto } from './options.dto.js';

export class GivenPoolDto {
  @Whole('Power dice in its own magic phase, the base included.', { optional: true, min: 0, max: MOST_DICE })
  power?: number;

  @Whole("Dispel dice in an enemy's magic phase, the base included.", { optional: true, min: 0, max: MOST_DICE })
  dispel?: number;
}

export class NewPlayerDto {
  @Str("The club's player of this name, who is added if he is new.", { optional: true })
  name?: string;

  @Uuid('A player of the club, in place of a name.', { optional: true })
  id?: string;

  @Uuid('His army list. Without one, losses are reported by name and points.', { optional: true })
  rosterId?: string;

  @OneOf(DICE_MODES, "Who rolls his dice, if not as the battle's `dice` says.", { optional: true })
  dice?: DiceMode;
}

export class NewSideDto {
  @Str("Its name, from which the side's id is made.")
  name!: string;

  @Nested(NewPlayerDto, 'One, for `three-way`. Left out, the seat is named after the side.', {
    optional: true,
    list: { min: 1, max: 9 },
  })
  players?: NewPlayerDto[];

  @Flag('It has the dispel dice of Dwarfs. A list says so by itself.', { optional: true })
  dwarfs?: boolean;

  @Nested(GivenPoolDto, 'The magic dice of a side without a list; otherwise it has the base.', { optional: true })
  pool?: GivenPoolDto;
}

export class NewBattleDto {
  @OneOf(RULE_SETS.map(({ id }) => id), 'The rules to play by.')
  ruleset!: string;

  @Str("Left out, the sides' names.", { optional: true })
  name?: string;

  @OneOf(VISIBILITIES, 'A public battle can be read without a token.', { optional: true, default: 'private' })
  visibility?: Visibility;

  @Nested(GivenOptionsDto, 'House rules.', { optional: true })
  options?: GivenOptionsDto;

  @Flag('Let in an army over the points limit.', { optional: true })
  acceptOverLimit?: boolean;

  @Str('Makes a practice battle, whose dice follow from this text. Whoever knows it can foresee them.', {
    optional: true,
  })
  practiceSeed?: string;

  @OneOf(DICE_MODES, 'With `table`, the players are told what to roll and send the result.', {
    optional: true,
    default: 'server',
  })
  dice?: DiceMode;

  @Whole('How long an awaited side may stay silent before its default is taken.', {
    optional: true,
    min: 1,
    max: LIMITS.deadlineSeconds,
  })
  deadlineSeconds?: number;

  @Nested(NewSideDto, 'Three, for `three-way`.', { list: { max: 12 } })
  sides!: NewSideDto[];
}

export class CreatedSeatDto extends SeatDto {
  @Str("The seat's token. It is not shown again.", { example: 'tercio_seat_...' })
  token!: string;

  @Uuid('The id by which the log names that token.')
  tokenId!: string;
}

export class CreatedBattleDto extends ProgressDto {
  @Uuid("The battle's id.")
  id!: string;

  @Str('It may act for any seat. It is not shown again.', { example: 'tercio_organiser_...' })
  organiserToken!: string;

  @Uuid('The id by which the log names that token.')
  organiserTokenId!: string;

  @Nested(CreatedSeatDto, 'In the order of the request.', { list: {} })
  seats!: CreatedSeatDto[];

  @Nested(EventDto, 'The first events.', { list: {} })
  events!: EventDto[];
}
